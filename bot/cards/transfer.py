"""A campaign's data going out, coming in, and being deleted."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import StringIO
from typing import Any

from bot.cards import text
from bot.cards.card import Address, Button, Card, File, Form, Style, TextBox, Tone
from rules.names import MAX_NAME
from rules.sheet import ABILITIES, spell, value_of
from rules.spreadsheet import as_cell

ERASE = "erase"
DELETE = "delete-campaign"

Rows = Mapping[str, Sequence[Mapping[str, Any]]]


def spreadsheets(rows: Rows) -> dict[str, bytes]:
    """characters.csv is also a roster that can be uploaded."""
    names = {row["id"]: row["name"] for table in ("member", "character") for row in rows[table]}

    def simple(table: str, whose: str, *columns: str) -> Iterator[Sequence[object]]:
        yield ["Character" if whose == "character_id" else "By", *(each.capitalize() for each in columns)]
        yield from ([names[row[whose]], *(row[each] for each in columns)] for row in rows[table])

    sheets = {
        "characters": _characters(rows, names),
        "ledger": simple("ledger_line", "character_id", "day", "unit", "amount", "reason"),
        "clues": simple("clue", "character_id", "day", "title", "provenance", "text", "slant", "truth"),
        "relations": simple("relation", "character_id", "name", "ticks"),
        "log": simple("log_entry", "member_id", "number", "day", "kind", "summary", "undone"),
    }
    return {f"spreadsheets/{name}.csv": _csv(lines) for name, lines in sheets.items()}


def exported(data: bytes) -> Card:
    body = "It holds every secret, so keep it from the players. `/campaign import` restores it, and it has CSVs inside."
    return Card("The whole campaign", body, tone=Tone.DM, file=File("campaign.zip", data))


def imported(name: str, characters: int) -> Card:
    body = "You are its only DM. A player is sent nothing until they use a command here, such as `/status`."
    return Card(f"{text.plain(name)} is restored, with {text.counted(characters, 'character')}", body, tone=Tone.GOOD)


def deletion_form(campaign_id: int, name: str) -> Form:
    box = TextBox("name", "Type its name. This cannot be undone", MAX_NAME, f"{name} (/campaign export keeps a copy)")
    return Form("Delete the campaign", Address(DELETE, campaign_id), (box,))


def my_data(data: bytes, campaigns: int) -> Card:
    body = f"You are known in {text.counted(campaigns, 'campaign')}. The DMs' secrets are left out."
    return Card("What is held about you", body, file=File("my-data.json", data))


def confirm_erasure(member_id: int, campaigns: Sequence[str]) -> Card:
    return Card(
        "Erase what is held about you?",
        text.lines(
            "Your Discord id, your name and your stored messages go, for good, from:",
            text.listed([*map(text.plain, campaigns)], 30),
            "Your characters stay with their campaigns, with no player. You stop being a DM anywhere.",
        ),
        tone=Tone.BAD,
        buttons=(Button("Confirm", Address(ERASE, member_id), Style.DANGER),),
    )


def _characters(rows: Rows, names: Mapping[int, str]) -> Iterator[Sequence[object]]:
    yield [
        "Name",
        "Player",
        "Class",
        "Gold",
        *ABILITIES,
        "HP",
        "Race",
        "Skills",
        "Adventure XP",
        "Contract XP",
        "Retired",
    ]
    for row in rows["character"]:
        sheet = row["sheet"]
        yield [
            *(
                row["name"],
                names[row["member_id"]],
                None if sheet.classes is None else spell(sheet.classes, "/"),
                row["purse"],
            ),
            *(value_of(sheet.abilities, each) for each in ABILITIES),
            *(
                sheet.hp,
                sheet.race,
                spell(sheet.skills) if sheet.skills else None,
                row["xp"],
                row["contract_xp"],
                row["retired"],
            ),
        ]


def _csv(lines: Iterable[Sequence[object]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    csv.writer(file := StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_cell, line) for line in lines)
    return file.getvalue().encode("utf-8-sig")
