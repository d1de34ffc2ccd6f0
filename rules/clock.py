"""A clock: ordered ticks, each of which may tell something, lie, open a branch, or stand behind a wall."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.errors import RuleError

MAX_TICKS = 20
MAX_CLUE = 4000


class Shape(StrEnum):
    LAYERS = "layers"
    PAYOFF = "payoff"
    OUTCOME = "outcome"  # The payoff is a deed, such as sabotage or a killing.


class Pursuit(StrEnum):
    """The rules by which an operation works through its clock."""

    TRACKER = "tracker"
    RESEARCH = "research"
    INFILTRATION = "infiltration"  # Spying, in the clocks style.


@dataclass(frozen=True, slots=True)
class Tick:
    text: str | None = None  # None until the DM writes it.
    silent: bool = False  # A step on the way to a single payoff, which tells nothing.
    deed: bool = False
    false: bool = False
    branch: str | None = None  # The question that it opens.
    wall: str | None = None  # What it takes to reach this tick.
    met: bool = False  # Whether the players have run into that wall.


Ticks = tuple[Tick, ...]


def shape_of(ticks: Ticks) -> Shape:
    if ticks[-1].deed:
        return Shape.OUTCOME
    return Shape.PAYOFF if ticks[0].silent or "\n" in (ticks[0].text or "") else Shape.LAYERS


def is_plain(ticks: Ticks) -> bool:
    """Whether it can serve as a spy's tracker."""
    return not any(tick.false or tick.branch or tick.wall for tick in ticks)


def with_tick(ticks: Ticks, step: int, tick: Tick) -> Ticks:
    """Steps are counted from 1."""
    return (*ticks[: step - 1], tick, *ticks[step:])


def written(ticks: Ticks, step: int, text: str) -> Ticks:
    return with_tick(ticks, step, replace(ticks[step - 1], text=text))


def with_false(ticks: Ticks, progress: int, text: str) -> Ticks:
    """It goes before the last tick. A wall at which the players may be standing stays in front of it."""
    if len(ticks) >= MAX_TICKS:
        raise RuleError(f"A clock has {MAX_TICKS} ticks at most. Pick another complication.")
    *before, last = ticks
    if progress < len(before):
        return (*before, Tick(text, false=True), last)
    return (*before, Tick(text, false=True, wall=last.wall, met=last.met), replace(last, wall=None, met=False))


def awaits_dm(ticks: Ticks, step: int) -> bool:
    """Where the answer is unwritten, a false tick waits for the DM too, so that its speed gives nothing away."""
    tick = ticks[step - 1]
    return not tick.silent and (not tick.text or (tick.false and not ticks[-1].text))


def rewritten(ticks: Ticks, progress: int, rest: Ticks) -> Ticks:
    """The ticks reached stay as they are, and so does the knowledge of a wall that has not changed."""
    if progress + len(rest) > MAX_TICKS:
        raise RuleError(f"A clock has {MAX_TICKS} ticks at most, and {progress} of this one's have been reached.")
    met = any(tick.met and tick.wall == rest[0].wall for tick in ticks[progress:][:1])
    return (*ticks[:progress], replace(rest[0], met=met), *rest[1:])
