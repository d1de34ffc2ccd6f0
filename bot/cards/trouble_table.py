"""A DM's own tables of troubles."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Form, Menu, Option, Style, TextBox, Tone
from rules.names import MAX_NAME
from rules.ruleset import Effect, Troubles

NEW = "new-table"
OPEN = "table"
EDIT = "edit-table"
SAVE = "save-table"
DELETE = "delete-table"

USUAL = "The usual table"
FROM_USUAL = "usual"
BOXES = {"rows": "A line for each row, as players will read it", "more": "More rows, if those did not fit"}

_EXAMPLE = "Dogs: The kennels are loose at night. [suspicion]"
_EFFECTS = {
    Effect.HOOK: "something for you to bring into play (the default)",
    Effect.LASTING: "stays until you clear it",
    Effect.EXPENSE: "coins are owed before the next attempt",
    Effect.SUSPICION: "the next trouble ends the operation",
    Effect.QUANDARY: "you word a choice, and the operation waits",
    Effect.RIVAL: "you pick each further trouble",
    Effect.BLACKMAIL: "a demand at each game session",
    Effect.FROZEN_OUT: "the operation is over",
    Effect.COVER_BLOWN: "it is over, with a confrontation",
}


def overview(campaign_id: int, tables: Sequence[tuple[int, str]]) -> Card:
    options = tuple(Option(name, str(table_id)) for table_id, name in tables)
    return Card(
        "Trouble tables",
        f"Write one for a kind of job, and pick it when you set a tracker. Paste a line for each row:\n`{_EXAMPLE}`\n"
        "Rows can be numbered, and `1-3` takes three sides of the die. **The player is shown the row that comes up**, "
        "so keep your secrets out of it.",
        (Field("Effects", text.bullets(f"`[{effect}]` {words}" for effect, words in _EFFECTS.items())),),
        Tone.DM,
        (
            Button("Write", Address(NEW, campaign_id), Style.MAIN),
            Button("Start from the usual table", Address(NEW, campaign_id, FROM_USUAL)),
        ),
    ).adding(Menu("See or edit one of yours", OPEN, options) if options else None)


def form(campaign_id: int, arg: str, name: str, typed: Sequence[str]) -> Form:
    boxes = (
        TextBox(box, BOXES[box], 4000, _EXAMPLE if box == "rows" else "", value, long=True, required=box == "rows")
        for box, value in zip_longest(BOXES, typed, fillvalue="")
    )
    title = TextBox("name", "For what kind of job?", MAX_NAME, "Burglary", name)
    return Form("A trouble table", Address(SAVE, campaign_id, arg), (title, *boxes))


def table(table_id: int, name: str, rows: Troubles) -> Card:
    lines = []
    for row, group in groupby(enumerate(rows, 1), key=lambda numbered: numbered[1]):
        first, *rest = (number for number, _ in group)
        sides = f"{first}–{rest[-1]}" if rest else str(first)
        lines.append(f"**{sides} · {text.plain(row.name)}** `[{row.effect}]` {text.plain(row.text)}".rstrip())
    buttons = (Button("Edit", Address(EDIT, table_id)), Button("Delete", Address(DELETE, table_id), Style.DANGER))
    return Card(f"Troubles for {text.plain(name)}: d{len(rows)}", "\n".join(lines), tone=Tone.DM, buttons=buttons)


def deleted(name: str, trackers: int) -> Card:
    body = f"Trackers that used it ({trackers}) have the usual table now. `/dm undo` takes this back."
    return Card(f"Deleted: troubles for {text.plain(name)}", body, tone=Tone.DONE)
