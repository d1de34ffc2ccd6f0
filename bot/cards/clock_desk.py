"""Setting a question's clock, and changing one that is under way. All of it is for the DMs."""

from collections.abc import Sequence

from bot.cards import clocks, text
from bot.cards.card import MAX_OPTIONS, Address, Button, Card, Field, Form, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.clocks import Known
from bot.cards.decisions import Choices, prompt
from rules import clock_text
from rules.clock import MAX_CLUE, Ticks
from rules.names import MAX_NAME
from rules.spy import Scheme

ASK_CHANGE = "ask-clock"
CHANGE = "change-clock"

LINES_HINT = "A line for each tick, or ? to write it later. [wall: a tome] [branch: Why?] [false]"


def title(name: str, question: str) -> str:
    return f"{name} takes up a question: {question}"


def to_set(heading: str, scheme: Scheme, choices: Choices, *others: Button | None, any_written: bool) -> Card:
    return Card(
        text.plain(heading),
        f"**Sources:** {text.plain(scheme.plan)}" if scheme.plan else "",
        (prompt("It needs a clock", text.lines("Players see its clues, but not its length.", clocks.MARKS)),),
        Tone.DM,
        (choices.ask("Approve", "approve", Style.MAIN),),
    ).adding(choices.ask("Use a clock", "attach") if any_written else None, *others)


def clock_form(ticks: Ticks, choices: Choices) -> Form:
    return choices.form(
        "The clock",
        "approve",
        TextBox("ticks", "Its ticks", MAX_CLUE, LINES_HINT, clock_text.spell(ticks), long=True, required=False),
        TextBox("steps", "How many ticks?", 2, "Blank counts the lines", required=False),
    )


def join_form(running: Sequence[Known], choices: Choices) -> Form:
    options = tuple(Option(each.question, str(each.id), each.who) for each in running)
    return choices.form("Join a question", "join", Picker("operation", "Earlier clues are not shared", options))


def under_way(known: Known, ticks: Ticks, stamp: str) -> Card:
    def button(label: str, change: str, *, form: bool = False, style: Style = Style.OTHER) -> Button:
        return Button(label, Address(ASK_CHANGE if form else CHANGE, known.id, f"{change}:{stamp}"), style)

    walled = any(tick.wall for tick in ticks[known.done :][:1])
    return Card(
        text.plain(known.question),
        clocks.listing(ticks, known.done),
        fields(
            Field("Worked by", text.plain(known.who + (f", on {known.target}" if known.target else ""))),
            Field("They see", str(known)),
            Field("Held", text.counted(known.held, "tick") if known.held else ""),
        ),
        Tone.DM,
        dial=clocks.whole_dial(ticks, known.done),
    ).adding(
        button("Edit", "edit", form=True, style=Style.MAIN),
        button("Lift the wall", "lift") if walled else button("Tick", "tick"),
        button("Untick", "untick") if known.done else None,
        button("Hide the length", "hide") if known.length else button("Reveal the length", "reveal"),
        None if known.target else button("Add a character", "add", form=True),
        button("Close", "close", style=Style.DANGER),
    )


def edit_form(operation_id: int, arg: str, rest: Ticks) -> Form:
    box = TextBox("ticks", "The ticks still to come, in order", MAX_CLUE, LINES_HINT, clock_text.spell(rest), long=True)
    return Form("Edit the clock", Address(CHANGE, operation_id, arg), (box,))


def add_form(operation_id: int, arg: str, names: Sequence[str]) -> Form:
    label, options = "Who joins? Earlier clues are not shared", tuple(Option(name, name) for name in names)
    who = TextBox("who", label, MAX_NAME) if names[MAX_OPTIONS:] else Picker("who", label, options)
    return Form("Add a character", Address(CHANGE, operation_id, arg), (who,))
