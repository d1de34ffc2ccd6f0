"""Finding what the DM has prepared, and importing more."""

from collections.abc import Mapping, Sequence

from bot.cards import clocks, rumors, text
from bot.cards.card import MAX_OPTIONS, Card, Field, Menu, Option, Tone, fields
from bot.cards.contract import board
from bot.cards.spy import trackers
from rules.prep_file import Prep

MAX_LINES = 10
MAX_QUOTED = 80


def shelf(
    find: str, running: Sequence[Option], prepared: Sequence[Option], stock: Sequence[Option], places: Sequence[Option]
) -> Card:
    sections = (
        ("Under way", clocks.OPEN, running),
        ("Clocks", trackers.OPEN, prepared),
        ("Rumors", rumors.OPEN, stock),
        ("Settlements", board.SETTLEMENT, places),
    )
    nothing = (
        "Nothing has those words in its title."
        if find
        else "`/prep clock`, `/prep rumor` and `/prep import` fill this."
    )
    more = (
        "There are more than the menus hold. `find` narrows them."
        if any(each[MAX_OPTIONS:] for *_, each in sections)
        else ""
    )
    card = Card("What you have prepared", more if running or prepared or stock or places else nothing, tone=Tone.DM)
    for name, verb, options in sections:
        if shown := tuple(options[:MAX_OPTIONS]):
            lines = [f"{text.bold(each.label)}: {text.plain(each.hint)}" for each in shown]
            card = card.adding(Field(name, text.listed(lines, MAX_LINES)), Menu(f"{name}: open one", verb, shown))
    return card


def imported(prep: Prep, replaced: int, stocked: Mapping[str, int]) -> Card:
    lengths = {title: len(ticks) for title, ticks in prep.clocks.items()}
    left_out = text.bullets(text.plain(text.clip(line, MAX_QUOTED)) for line in prep.preamble)
    return Card(
        "Imported",
        text.lines(
            f"It replaced {text.counted(replaced, 'clock')} of the same title." if replaced else None,
            "`/prep list` opens any of it, and `/dm undo` takes it all back.",
        ),
        fields(
            Field("Clocks", _counts(lengths, "tick")),
            Field("Rumors", _counts(stocked, "new rumor")),
            Field("Left out, with no # heading above", left_out),
        ),
        Tone.DM,
    )


def _counts(counts: Mapping[str, int], noun: str) -> str:
    return text.listed(
        [f"{text.bold(title)}: {text.counted(count, noun)}" for title, count in counts.items()], MAX_LINES
    )
