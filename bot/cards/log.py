"""The DMs' log."""

import re
from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Menu, Option, Tone, fields
from bot.cards.paging import Page, paged

LOG = "log"
ENTRY = "entry"
PREVIEW_UNDO = "preview-undo"


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    number: int
    person: str
    at: int
    day: int
    summary: str
    dice: tuple[tuple[int, int], ...]
    undone: bool
    undoable: bool


def line(entry: Entry) -> str:
    labels = re.search(r"( \[(Done by|Rolled at) [^\n]*\.\])?$", entry.summary)
    words, tail = (entry.summary[: labels.start()], labels[0]) if labels else (entry.summary, "")
    summary = text.plain(text.clip(words, 200) + text.clip(tail, 200))
    said = f"~~{summary}~~ (undone)" if entry.undone else summary
    return f"**{entry.number}** · Day {entry.day} · {text.plain(entry.person)}: {said}"


def log(campaign_id: int, page: Page[Entry], query: str) -> Card:
    options = tuple(Option(f"{entry.number}: {entry.summary}", str(entry.id)) for entry in page.items)
    menus = (Menu("See one with its dice, or undo it", ENTRY, options),) if options else ()
    card = Card(
        "The log, newest first", "\n".join(map(line, page.items)) or "No action fits.", tone=Tone.DM, menus=menus
    )
    return paged(card, page, LOG, campaign_id, query)


def in_full(entry: Entry) -> Card:
    return Card(
        f"Action {entry.number}{' (undone)' if entry.undone else ''}",
        text.plain(entry.summary),
        fields(
            Field("By", f"{text.plain(entry.person)}, on day {entry.day}, <t:{entry.at}:f>"),
            Field("Dice, in order", ", ".join(f"d{sides} [{face}]" for sides, face in entry.dice)),
        ),
        Tone.DM,
        (Button("Undo", Address(PREVIEW_UNDO, entry.id)),) if entry.undoable else (),
    )
