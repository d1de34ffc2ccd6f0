"""Where a character stands."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import Card, Field, Menu, Option, fields
from bot.cards.character import Means
from bot.cards.decisions import WITHDRAW
from rules.settings import Activity

MAX_LISTED = 10


def character(name: str, means: Means, activities: Sequence[Activity], next_downtime: str, unable: str | None) -> Card:
    if unable:
        can = f"Takes no actions: {unable.lower()}."
    elif means.actions == 0:
        can = "No action left in this downtime."
    elif activities:
        *others, last = (f"`/{activity}`" for activity in activities)
        can = f"You can {' or '.join(filter(None, (', '.join(others), last)))}."
    else:
        can = "Nothing that takes an action is switched on in this campaign."
    return Card(text.plain(name), text.lines(can, next_downtime), means.fields())


def nobody(next_downtime: str, *, is_dm: bool) -> Card:
    if is_dm:
        hint = "`/status character:` shows where anyone stands."
        return Card("You run this campaign", text.lines(hint, next_downtime))
    return Card("You have no character in play", text.lines("Try `/gather`: it asks for a name.", next_downtime))


def next_downtime(day: int | None) -> str:
    return f"The next downtime opens on day {day}." if day else "The DM opens each downtime."


def waiting_on_dms(card: Card, requests: Sequence[tuple[int, str, bool]]) -> Card:
    """Each request is an id, a title, and whether it can be withdrawn."""
    card = _waiting(card, "Waiting on the DM", [title for _, title, _ in requests])
    options = tuple(Option(title, str(decision_id)) for decision_id, title, can in requests[:MAX_LISTED] if can)
    return card.adding(Menu("Withdraw a request", WITHDRAW, options)) if options else card


def waiting_on_player(card: Card, titles: Sequence[str]) -> Card:
    return _waiting(card, "Waiting on the player", titles)


def _waiting(card: Card, heading: str, titles: Sequence[str]) -> Card:
    listed = text.bullets(map(text.plain, titles[:MAX_LISTED]))
    return card.adding(*fields(Field(heading, text.lines(listed, "…and more." if titles[MAX_LISTED:] else None))))
