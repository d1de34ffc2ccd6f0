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
    asks: bool = False  # Whether it goes through the DM although it has text.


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
    """It goes before the last tick. A wall at which the players may be standing stays in front of it.

    It goes through the DM if the tick before it does, so that its speed gives nothing away.
    """
    if len(ticks) >= MAX_TICKS:
        raise RuleError(f"A clock has {MAX_TICKS} ticks at most. Pick another complication.")
    *before, last = ticks
    lie = Tick(text, false=True, asks=awaits_dm(ticks, len(before) or 1))
    if progress < len(before):
        return (*before, lie, last)
    return (*before, replace(lie, wall=last.wall, met=last.met), replace(last, wall=None, met=False))


def awaits_dm(ticks: Ticks, step: int) -> bool:
    tick = ticks[step - 1]
    return not tick.silent and (not tick.text or tick.asks)


def rewritten(ticks: Ticks, progress: int, rest: Ticks) -> Ticks:
    """The ticks reached stay as they are. So does what no mark spells: a wall that was met, and a tick that asks."""
    if progress + len(rest) > MAX_TICKS:
        raise RuleError(f"A clock has {MAX_TICKS} ticks at most, and {progress} of this one's have been reached.")
    met = any(tick.met and tick.wall == rest[0].wall for tick in ticks[progress:][:1])
    asking = {tick.text for tick in ticks if tick.asks}
    first, *later = (replace(tick, asks=tick.text in asking) for tick in rest)
    return (*ticks[:progress], replace(first, met=met), *later)
