"""The one error that the rules raise."""


class RuleError(Exception):
    """The rules cannot accept something. The message is plain text, written for the player."""
