"""A question's clock as the DMs see it: setting it, writing its ticks, and changing it."""

from collections.abc import Sequence

from bot.cards import clocks, journal, text
from bot.cards.card import (
    Address,
    Button,
    Card,
    Dial,
    Field,
    Form,
    Option,
    Picker,
    Segment,
    Style,
    TextBox,
    Tone,
    fields,
)
from bot.cards.character import who_input
from bot.cards.clocks import Known
from bot.cards.decisions import Choices, prompt
from rules import clock_text
from rules.clock import MAX_CLUE, Tick, Ticks
from rules.spy import Scheme

ASK_CHANGE = "ask-clock"
CHANGE = "change-clock"

MARKS = "`[wall: what it takes]` stands before the tick, `[branch: A question?]` opens with it, and `[false]` is a lie."
LINES_HINT = "A line for each tick, or ? to write it later. [wall: a tome] [branch: Why?] [false]"


def title(name: str, question: str) -> str:
    return f"{name} takes up a question: {question}"


def to_set(heading: str, scheme: Scheme, choices: Choices, *others: Button | None, any_written: bool) -> Card:
    return Card(
        text.plain(heading),
        f"**Sources:** {text.plain(scheme.plan)}" if scheme.plan else "",
        (prompt("It needs a clock", text.lines("Players see its clues, but not its length.", MARKS)),),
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
        listing(ticks, known.done),
        fields(
            Field("Worked by", text.plain(known.who + (f", on {known.target}" if known.target else ""))),
            Field("They see", str(known)),
            Field("Held", text.counted(known.held, "tick") if known.held else ""),
        ),
        Tone.DM,
        dial=whole_dial(ticks, known.done),
    ).adding(
        button("Edit", "edit", form=True, style=Style.MAIN),
        button("Lift the wall", "lift") if walled else button("Tick", "tick"),
        button("Untick", "untick") if known.done or known.held else None,
        None if known.length else button("Reveal the length", "reveal"),
        None if known.target else button("Add a character", "add", form=True),
        button("Close", "close", style=Style.DANGER),
    )


def edit_form(operation_id: int, arg: str, rest: Ticks) -> Form:
    lines = clock_text.spell(clock_text.as_layers(rest))
    box = TextBox("ticks", "The ticks still to come, in order", MAX_CLUE, LINES_HINT, lines, long=True)
    return Form("Edit the clock", Address(CHANGE, operation_id, arg), (box,))


def add_form(operation_id: int, arg: str, names: Sequence[str]) -> Form:
    who = who_input("Who joins? Earlier clues are not shared", names)
    return Form("Add a character", Address(CHANGE, operation_id, arg), (who,))


def whole_dial(ticks: Ticks, done: int) -> Dial:
    segments = tuple(
        Segment(at < done, bool(tick.wall), bool(tick.branch), tick.false) for at, tick in enumerate(ticks)
    )
    marks = (
        f" {words} {at}."
        for at, each in enumerate(segments, 1)
        for words, there in (("A wall before", each.wall), ("A branch at", each.branch), ("False at", each.false))
        if there
    )
    return Dial(segments, f"A clock with {done} of {len(ticks)} ticks filled.{''.join(marks)}")


def listing(ticks: Ticks, done: int) -> str:
    return "\n".join(_entry(number, tick, reached=number <= done) for number, tick in enumerate(ticks, 1))


def sent(known: Known, ticks: Ticks, step: int, clue_id: int | None) -> Card:
    tick = ticks[step - 1]
    return Card(
        f"Tick {step} of {len(ticks)}: {text.plain(known.question)}",
        text.lines(f"To {text.plain(known.who)}", _entry(step, tick, reached=True)),
        tone=Tone.DM,
        dial=whole_dial(ticks, step),
    ).adding(journal.correct_button(clue_id) if clue_id else None, clocks.open_button(known.id))


def tick_title(name: str, question: str) -> str:
    return f"{name} gains a tick: {question}"


def to_write(heading: str, ticks: Ticks, step: int, choices: Choices) -> Card:
    ask = "What is the answer?" if step == len(ticks) else "What do they learn?"
    if ticks[step - 1].false:
        ask = "This is your false tick. It waits for you as the one before it did."
    return Card(
        text.plain(heading),
        f"Tick {step} of {len(ticks)}.",
        fields(last_clue(ticks, step), prompt("To write", ask)),
        Tone.DM,
        (choices.ask("Write", "write", Style.MAIN),),
        dial=whole_dial(ticks, step),
    )


def last_clue(ticks: Ticks, step: int) -> Field | None:
    """What came before this step, for a DM who wrote it weeks ago."""
    before = ticks[step - 2] if step > 1 else Tick()
    return prompt("The clue before", _entry(step - 1, before, reached=True)) if before.text else None


def source_title(name: str, question: str) -> str:
    return f"{name} offers a source: {question}"


def source_offered(heading: str, wall: str, source: str, choices: Choices) -> Card:
    body = text.lines(f"**The wall:** {text.plain(wall)}", f"**The source:** {text.plain(source)}")
    buttons = (choices.tap("Approve", "approve", Style.MAIN), choices.ask("Refuse", "refuse"))
    return Card(text.plain(heading), body, (prompt("Does it get past?", "If so, the wall falls."),), Tone.DM, buttons)


def _entry(number: int, tick: Tick, *, reached: bool) -> str:
    words = text.plain(text.clip(tick.text, journal.EXCERPT)) if tick.text else "*Asked for when reached*"
    lie = "🟪 *False:* " if tick.false else ""
    return text.lines(
        tick.wall and f"🟧 *Wall: {text.plain(tick.wall)}*",
        f"{'●' if reached else '○'} **{number}** · {lie}{'*Tells nothing*' if tick.silent else words}",
        tick.branch and f"🟢 *Branch: {text.plain(tick.branch)}*",
    )
