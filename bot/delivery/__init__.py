"""The courier that sends notices, and the timer."""
