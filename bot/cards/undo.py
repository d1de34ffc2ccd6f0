"""Undo: what would revert, and the corrections that follow."""

from collections.abc import Sequence
from typing import Any

from bot.cards import log, text
from bot.cards.card import Address, Button, Card, Field, Style, Tone, fields

UNDO = "undo"

MAX_LINES = 25

OVERTAKEN = Card("", "More has happened since you looked, so nothing was undone. Look again.", tone=Tone.MIXED)


def removed(label: str) -> str:
    return f"{text.plain(label)} goes"


def restored(label: str) -> str:
    return f"{text.plain(label)} comes back"


def reverted(label: str, columns: Sequence[tuple[str, Any, Any]]) -> str:
    return f"{text.plain(label)}: {', '.join(_column(*column) for column in columns)}"


def preview(entries: Sequence[log.Entry], changes: Sequence[str], seen: Sequence[str], arg: str) -> Card:
    first, *later = entries
    confirm = f"Confirm: undo all {len(entries)}" if later else "Confirm"
    return Card(
        f"Undo action {first.number}?",
        log.line(first),
        fields(
            Field("Later actions depend on it, and go too", "\n".join(map(log.line, later))),
            Field("What reverts", _listed(changes)),
            _already_seen(seen),
        ),
        Tone.DM,
        (Button(confirm, Address(UNDO, first.id, arg), Style.DANGER),),
    )


def done(person: str, entries: Sequence[log.Entry], seen: Sequence[str]) -> Card:
    return Card(
        f"Undone: {text.counted(len(entries), 'action')}",
        text.lines(f"By {text.plain(person)}. The log keeps both entries.", *map(log.line, entries)),
        fields(_already_seen(seen)),
        Tone.DONE,
    )


def sighting(person: str, channel_id: int | None, title: str) -> str:
    return f"{text.channel(channel_id) if channel_id else text.plain(person)}: {title}"


def correction(titles: Sequence[str]) -> Card:
    body = text.lines("Please disregard:", _listed(titles), "`/status` shows where things stand.")
    return Card("The DM took something back", body, tone=Tone.MIXED)


def _already_seen(seen: Sequence[str]) -> Field:
    return Field("Players may have read this, and get a correction", _listed(seen))


def _listed(items: Sequence[str]) -> str:
    return text.listed(list(dict.fromkeys(items)), MAX_LINES)


def _column(caption: str, now: Any, before: Any) -> str:
    shown = [_value(value) for value in (now, before)]
    return f"{caption} as before" if None in shown else f"{caption} {shown[0]} → {shown[1]}"


def _value(value: Any) -> str | None:
    """None for a value that is too long or too intricate to show."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, str) and 0 < len(value) <= 60 and not value.startswith("{"):
        return text.plain(value)
    return "none" if value is None else None
