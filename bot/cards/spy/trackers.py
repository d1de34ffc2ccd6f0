"""Writing a tracker, or picking one that is written. All of it is for the DMs."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import clock_desk, text
from bot.cards.card import MAX_OPTIONS, Address, Button, Card, Field, Form, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.decisions import Choices
from bot.cards.trouble_table import USUAL
from rules import clock, clock_text
from rules.clock import MAX_CLUE, Shape, Ticks
from rules.clock_text import UNWRITTEN
from rules.spy import MAX_TARGET

OPEN = "prepared"
EDIT = "edit-clock"
SAVE = "save-clock"

_SHAPES = (
    Option("A clue at each step", Shape.LAYERS),
    Option("One payoff at the end", Shape.PAYOFF),
    Option("A deed at the end", Shape.OUTCOME, "Such as sabotage, or a killing"),
)
_UNUSED = (
    Field("Marks that a line can have", clock_desk.MARKS),
    Field("Next", "It is offered to you when somebody spies on this target or researches this question."),
)
_IN_USE = (Field("In use", "A step that any spy has reached (●) stays as it is."),)


@dataclass(frozen=True, slots=True)
class Tracker:
    title: str
    ticks: Ticks = ()
    surcharge: int = 0
    id: int = 0
    reached: int | None = None  # The furthest step that any spy has got to. None until one uses it.


def buttons(label: str, choices: Choices, *, any_written: bool) -> list[Button]:
    use = [choices.ask("Use a tracker", "attach")] if any_written else []
    return [choices.ask(label, "approve", Style.MAIN), *use]


def form(target: str, tables: Sequence[tuple[int, str]], choices: Choices) -> Form:
    options = tuple(Option(name, str(table_id)) for table_id, name in tables)
    table = [Picker("table", "Troubles", options, USUAL, required=False)] if options else []
    return choices.form(f"Tracker for {target}", "approve", *_inputs(Tracker(target)), *table)


def attach_form(trackers: Sequence[Tracker], likely: int | None, choices: Choices, noun: str) -> Form:
    options = tuple(Option(each.title, str(each.id), _length(each.ticks)) for each in trackers[:MAX_OPTIONS])
    by_title = TextBox("title", "Or the title of an older one", MAX_TARGET, required=False)
    older = [by_title] if trackers[MAX_OPTIONS:] else []
    picker = Picker("existing", f"Which {noun}?", options, chosen=str(likely), required=not older)
    return choices.form(f"Use a {noun}", "attach", picker, *older)


def prep_form(campaign_id: int, tracker: Tracker, arg: str) -> Form:
    title = TextBox("title", "The target, or the question", MAX_TARGET, "The Customs House", tracker.title)
    return Form("Write a clock", Address(SAVE, campaign_id, arg), (title, *_inputs(tracker)))


def prepared(tracker: Tracker, table: str | None, coin: str) -> Card:
    reached = tracker.reached or 0
    return Card(
        f"{text.plain(tracker.title)}: {_length(tracker.ticks)}",
        clock_desk.listing(tracker.ticks, reached),
        fields(
            Field("Surcharge", text.coins(tracker.surcharge, coin) if tracker.surcharge else "", inline=True),
            Field("Troubles", text.plain(table or ""), inline=True),
            *(_UNUSED if tracker.reached is None else _IN_USE),
        ),
        Tone.DM,
        (Button("Edit", Address(EDIT, tracker.id)),) if tracker.ticks[reached:] else (),
        dial=clock_desk.whole_dial(tracker.ticks, reached),
    )


def open_button(clock_id: int) -> Button:
    return Button("Open the tracker", Address(OPEN, clock_id))


def settled(ticks: Ticks) -> str:
    return f"Approved, with a tracker of {_length(ticks)}."


def _inputs(tracker: Tracker) -> list[TextBox | Picker]:
    ticks, surcharge = tracker.ticks[tracker.reached :], str(tracker.surcharge or "")
    after = f" after step {tracker.reached}" if tracker.reached else ""
    hint = f"A line for each step, or the payoff. Put {UNWRITTEN} or stop early, to be asked when a step is reached."
    return [
        TextBox(
            "steps",
            f"How many steps{after}?",
            2,
            "1 for a shop, 7 for an inner circle",
            str(len(ticks) or ""),
            required=False,
        ),
        Picker("shape", "What does it give?", _SHAPES, chosen=clock.shape_of(ticks) if ticks else Shape.LAYERS),
        TextBox("clues", f"Clues{after}", MAX_CLUE, hint, clock_text.spell(ticks), long=True, required=False),
        TextBox(
            "surcharge", "Surcharge on each attempt", 15, "Extra coins, for high society", surcharge, required=False
        ),
    ]


def _length(ticks: Ticks) -> str:
    return text.counted(len(ticks), "step")
