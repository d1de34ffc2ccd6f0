"""Clocks as a DM writes them: a line for each tick, with marks in square brackets."""

from dataclasses import replace

from rules import marks
from rules.clock import MAX_TICKS, Shape, Tick, Ticks
from rules.errors import RuleError
from rules.marks import Marked
from rules.names import fold, tidy, unlisted
from rules.spy import MAX_TARGET

UNWRITTEN = "?"
MAX_WALL = 200
ANY_SOURCE = "a new source"


def read(typed: str, steps: int | None = None, shape: Shape = Shape.LAYERS) -> Ticks:
    """A clock with a line for each tick so far written, or with all the lines as its one payoff."""
    spaced = _joined(typed.strip().splitlines())
    lines = [line for line in spaced if fold(line)]
    if shape is Shape.LAYERS:
        steps = steps or len(lines)
    if not steps or steps > MAX_TICKS:
        raise RuleError(f"Say how many steps there are, or write a line for each: from 1 to {MAX_TICKS}.")
    if shape is not Shape.LAYERS:
        if any(marks.read(line).text != line for line in lines):
            raise RuleError("Walls, branches and false ticks need a clue at each step.")
        payoff = "\n".join(line for line in lines if line != UNWRITTEN) or None
        return (*[Tick(silent=True)] * (steps - 1), Tick(payoff, deed=shape is Shape.OUTCOME))
    if len(lines) > steps:
        raise RuleError(f"There are {len(lines)} lines of clues for {steps} steps. Write one line for each step.")
    if len(lines) < min(steps, len(spaced)):  # A wrong guess would hand a clue over early.
        raise RuleError(f"Is the empty line a step? Put {UNWRITTEN} on it if so, and otherwise remove it.")
    return (*map(_tick, lines), *[Tick()] * (steps - len(lines)))


def spell(ticks: Ticks) -> str:
    """The lines that `read` would take, in the same shape."""
    if ticks and (ticks[0].silent or ticks[-1].deed):
        return ticks[-1].text or ""
    return "\n".join(map(_line, ticks))


def filled_in(tick: Tick, typed: str) -> Tick:
    """A tick as the DM writes it on being asked. It can be marked false, or open a branch."""
    marked = marks.read(typed)
    if marked.wall is not None:
        raise RuleError("This tick has been reached, so no wall can stand before it. **Edit** puts one further on.")
    false = tick.false if marked.false is None else marked.false
    return replace(tick, text=marked.text, false=false, branch=_branch(marked) or tick.branch, asks=True)


def lie(typed: str, limit: int) -> str:
    marked = marks.read(typed)
    if marked.wall is not None or marked.branch is not None or marked.false is False:
        raise RuleError("Write only the false clue here. **Edit**, on the clock, adds other marks.")
    return tidy(marked.text, "The clue", limit)


def wall(typed: str) -> str:
    """What a wall takes, in words that read back as themselves inside a mark."""
    return tidy(typed or ANY_SOURCE, "A wall", MAX_WALL).translate(str.maketrans("[]", "()"))


def as_layers(ticks: Ticks) -> Ticks:
    """A single payoff becomes the last of as many ticks, for rules under which each tick tells something."""
    return tuple(
        Tick(" ".join((tick.text or "").split()) or None, false=tick.false, branch=tick.branch, wall=tick.wall)
        for tick in ticks
    )


def _joined(lines: list[str]) -> list[str]:
    """A wall on a line of its own stands before the next tick. Any other mark alone belongs to the one before."""
    joined, walls, last = list[str](), "", None
    for line in map(unlisted, lines):
        alone = line and not (marked := marks.read(line)).text
        if alone and marked.wall is not None:
            walls += line
        elif alone and last is not None:
            joined[last] += line
        elif line:
            joined.append(line + walls)
            walls, last = "", len(joined) - 1
        else:
            joined.append("")
    if walls:
        raise RuleError("A wall needs a tick behind it, and the last one has none.")
    return joined


def _tick(line: str) -> Tick:
    marked = marks.read(line)
    text = None if marked.text in ("", UNWRITTEN) else " ".join(marked.text.split())
    if marked.false and not text:
        raise RuleError("A false tick needs its text.")
    return Tick(
        text, false=bool(marked.false), branch=_branch(marked), wall=None if marked.wall is None else wall(marked.wall)
    )


def _branch(marked: Marked) -> str | None:
    return None if marked.branch is None else tidy(marked.branch, "A branch's question", MAX_TARGET)


def _line(tick: Tick) -> str:
    parts = (
        tick.wall and f"[wall: {tick.wall}]",
        tick.text or UNWRITTEN,
        tick.branch and f"[branch: {tick.branch}]",
        "[false]" if tick.false else None,
    )
    return " ".join(filter(None, parts))
