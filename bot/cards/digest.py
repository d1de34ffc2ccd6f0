"""One short message in the place of many cards, with a way to read each of them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import text
from bot.cards.card import MAX_SIZE, Address, Button, Card, Style, Tone
from bot.cards.decisions import INBOX, go_through_button
from bot.cards.paging import Page, paged

DIGEST = "digest"

MAX_CARDS = 5  # Each may need a row of buttons.
MAX_LINES = 20
MAX_LINE = 200


def folded(cards: Sequence[Card], notice_id: int, campaign_id: int) -> tuple[Card, ...]:
    """The cards themselves, if they fit in one message."""
    if len(cards) <= 2 or (len(cards) <= MAX_CARDS and sum(card.size for card in cards) <= MAX_SIZE):
        return tuple(cards)
    asks = any(card.key or any(button.address.verb == INBOX for button in card.buttons) for card in cards)
    gists = [text.clip(card.gist or card.title or card.body, MAX_LINE) for card in cards]
    digest = Card(
        "What has happened",
        text.listed(gists, MAX_LINES),
        tone=Tone.DM if any(card.tone is Tone.DM for card in cards) else Tone.PLAIN,
        buttons=(Button("Read in full", Address(DIGEST, notice_id, "1:"), Style.MAIN),),
        footer=cards[-1].footer,
    )
    return (digest.adding(go_through_button(campaign_id) if asks else None),)


def page(cards: Sequence[Card], notice_id: int, number: int) -> Card:
    card = paged(cards[number - 1], Page([], number, number < len(cards)), DIGEST, notice_id)
    return replace(card, footer=f"{number} of {len(cards)}", key=None)
