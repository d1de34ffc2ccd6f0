"""Saying no. A refusal rolls the whole action back."""

from bot.cards.card import Button, Card


class Refusal(Exception):
    """The message is Markdown for whoever asked, and says what to do instead."""

    def __init__(self, reason: str, *buttons: Button) -> None:
        super().__init__(reason)
        self.buttons = buttons
        self.postscript: tuple[Card, ...] = ()


def unavailable() -> Refusal:
    """One answer for "gone" and for "not yours", so that neither gives the other away."""
    return Refusal("That is not available to you any more. `/status` shows where things stand.")


def stale() -> Refusal:
    return Refusal("Somebody changed this while your form was open, so nothing was saved. Open it again.")
