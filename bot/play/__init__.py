"""Use cases: load, ask the rules, record, and address notices."""
