"""What all features stand on: actions, notices, decisions, conditions, the calendar and undo."""
