"""An attempt, and the step that it may reach."""

from dataclasses import dataclass, replace

from bot.cards import clock_desk, clocks, journal, rolls, text
from bot.cards.card import Card, Field, Form, Style, Tone, fields
from bot.cards.character import Means
from bot.cards.decisions import Choices, prompt
from bot.cards.spy import trackers
from bot.cards.spy.proposal import title
from rules.check import Band, Check
from rules.clock import Ticks
from rules.ruleset import CheckRule
from rules.spy import Scheme

_MEANINGS = {Band.LOW: "Trouble, and no step", Band.MIDDLE: "A step, then trouble", Band.HIGH: "A step"}


@dataclass(frozen=True, slots=True)
class Progress:
    """All that a player may know of a tracker."""

    done: int
    steps: int

    @property
    def complete(self) -> bool:
        return self.done == self.steps

    def __str__(self) -> str:
        return clocks.dots(self.done, self.steps)


@dataclass(frozen=True, slots=True)
class Attempted:
    name: str
    spy: str | None  # A hired one.
    day: int
    scheme: Scheme
    check: Check
    progress: Progress
    cost: int
    paid: Field

    @property
    def title(self) -> str:
        return title(f"{self.spy}, for {self.name}," if self.spy else self.name, self.scheme.target)


def attempted(made: Attempted, rule: CheckRule) -> Card:
    heading = text.plain(made.title)
    return Card(
        heading,
        text.lines(made.spy and f"*Day {made.day}*", f"**Goal:** {text.plain(made.scheme.goal)}"),
        (rolls.check(rule, made.check, _MEANINGS[made.check.band]), Field("Tracker", str(made.progress)), made.paid),
        rolls.TONES[made.check.band],
        gist=f"Day {made.day} · {heading}: **{made.check.total}**, {made.progress}, for {made.cost:,}",
    )


def for_player(card: Card, made: Attempted, means: Means, *, awaits_clue: bool) -> Card:
    going_on = (
        "The spy tries again in the next downtime." if made.spy else "`/spy` on the same target makes the next attempt."
    )
    next_step = text.lines(
        "The DM writes what this step gives. It will come by direct message." if awaits_clue else None,
        "The operation is complete." if made.progress.complete else going_on if made.check.band is Band.HIGH else None,
    )
    return card.adding(*means.fields(), Field("Next", next_step, private=True) if next_step else None)


def for_dms(card: Card, clue: journal.Told | None, clock_id: int) -> Card:
    given = (Field("The clue", journal.sent(clue.text, None)), journal.correct_button(clue.id)) if clue else ()
    return replace(card, tone=Tone.DM).adding(*given, trackers.open_button(clock_id))


def account(made: Attempted) -> str:
    """Plain text, for the log."""
    where = f"{made.progress.done} of {made.progress.steps}"
    return f"{made.title}. Scored {made.check.total}, for {made.cost:,} coins, and stands at {where}."


def provenance(progress: Progress, spy: str | None) -> str:
    return f"From {f'{spy}, a hired spy' if spy else 'spying'} · step {progress.done} of {progress.steps}"


def verb(*, deed: bool) -> str:
    return "succeeds" if deed else "learns"


def step_title(name: str, target: str, progress: Progress) -> str:
    return f"{name} reaches step {progress.done} of {progress.steps} on {target}"


def step_to_write(heading: str, goal: str, progress: Progress, ticks: Ticks, choices: Choices) -> Card:
    question = "What is the payoff?" if progress.complete else "What do they learn?"
    return Card(
        text.plain(heading),
        f"**Goal:** {text.plain(goal)}",
        fields(clock_desk.last_clue(ticks, progress.done), prompt("To write", question)),
        Tone.DM,
        (choices.ask("Write", "write", Style.MAIN),),
    )


def step_form(progress: Progress, written: str, choices: Choices) -> Form:
    return choices.form(f"Step {progress.done} of {progress.steps}", "write", *journal.clue_inputs("", written))
