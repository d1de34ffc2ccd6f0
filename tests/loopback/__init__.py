"""Just enough of Discord, on 127.0.0.1, for the real process to log in to and serve."""
