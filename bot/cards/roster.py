"""The preview of an uploaded roster."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import Card, Field, Tone, fields

MAX_LINES = 60


def preview(new: Sequence[str], changed: Sequence[str], same: int, strangers: int, ignored: Sequence[str]) -> Card:
    claiming = "I know a player once they have done something here. They can `/character claim`, or you can `/dm hand`."
    return Card(
        "Apply this roster?",
        f"{len(new)} new, {len(changed)} changed, and {same} unchanged.",
        fields(
            Field("New", text.listed(new, MAX_LINES)),
            Field("Changed", text.listed(changed, MAX_LINES)),
            Field(f"{text.counted(strangers, 'row')} with a player whom I do not know", claiming if strangers else ""),
            Field("Ignored", text.plain(", ".join(ignored))),
        ),
        Tone.DM,
    )


def line(name: str, parts: Sequence[str]) -> str:
    return f"{text.bold(name)}: {text.plain('; '.join(parts))}"
