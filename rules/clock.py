"""A clock: ordered ticks, each of which may tell something."""

from dataclasses import dataclass, replace

from rules.errors import RuleError

MAX_TICKS = 20
MAX_CLUE = 4000


@dataclass(frozen=True, slots=True)
class Tick:
    text: str | None = None  # None until the DM writes it.
    silent: bool = False  # A step on the way to a single payoff, which tells nothing.


Ticks = tuple[Tick, ...]


def tracker(steps: int, lines: list[str], *, layered: bool) -> Ticks:
    """A tracker with a line for each step so far written, or with all the lines as its one payoff."""
    if not layered:
        return (*[Tick(silent=True)] * (steps - 1), Tick("\n".join(lines) or None))
    if len(lines) > steps:
        raise RuleError(f"There are {len(lines)} lines of clues for {steps} steps. Write one line for each step.")
    return (*map(Tick, lines), *[Tick()] * (steps - len(lines)))


def written(ticks: Ticks, step: int, text: str) -> Ticks:
    """The ticks with a step, counted from 1, filled in."""
    return (*ticks[: step - 1], replace(ticks[step - 1], text=text), *ticks[step:])
