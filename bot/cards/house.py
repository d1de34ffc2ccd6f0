"""House rules."""

from collections.abc import Sequence
from typing import Any

from bot.cards import text
from bot.cards.card import Card, Field, File, Tone, fields

MAX_LINES = 60


def changes(differences: Sequence[tuple[str, Any, Any]]) -> str:
    return text.listed([f"{text.bold(key)}: {_value(old)} → {_value(new)}" for key, old, new in differences], MAX_LINES)


def ruleset(toml: str, own: str) -> Card:
    body = "Change what you like, and give the file to `/campaign rules`. It can hold only what differs."
    return Card(
        "The campaign's rules",
        body,
        fields(Field("Your house rules", own)),
        Tone.DM,
        file=File("rules.toml", toml.encode()),
    )


def preview(listed: str) -> Card:
    return Card("Change the rules?", text.lines(listed, "Past results stay as they are."), tone=Tone.DM)


def _value(value: Any) -> str:
    return "nothing" if value is None else text.plain(text.clip(str(value), 80))
