"""Logging a game session."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import MAX_OPTIONS, Address, Card, Field, Form, Option, Picker, TextBox, Tone, fields

SESSION = "session"

_PICKERS = 2  # A form has room for these, a box for the rest, the XP and the coins.


def form(campaign_id: int, number: int, characters: Sequence[tuple[int, str]], coin: str) -> Form:
    options = [Option(name, str(character_id)) for character_id, name in characters]
    groups = [tuple(options[at : at + MAX_OPTIONS]) for at in range(0, len(options), MAX_OPTIONS)]
    pickers = [
        Picker(f"who{at or ''}", "Who else?" if at else "Who came?", group, many=True, required=len(groups) == 1)
        for at, group in enumerate(groups[:_PICKERS])
    ]
    others = [TextBox("others", "Anyone not listed", 1000, "Put ; between names", required=False)]
    return Form(
        f"Game session {number}",
        Address(SESSION, campaign_id, str(number)),
        (
            *pickers,
            *(others if groups[_PICKERS:] else []),
            TextBox("xp", "XP for each", 15, required=False),
            TextBox("gold", f"Coins for each ({coin})", 15, required=False),
        ),
    )


def logged(number: int, names: Sequence[str], parts: str, due: Sequence[str]) -> Card:
    return Card(
        f"Game session {number} is logged",
        "`/dm undo` takes this back. `/dm advance` moves the calendar.",
        fields(
            Field("Who came", ", ".join(map(text.plain, names))),
            Field("Each gets", text.plain(parts)),
            Field("Falls due", text.bullets(map(text.plain, due))),
        ),
        Tone.DONE,
    )
