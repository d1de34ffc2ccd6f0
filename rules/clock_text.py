"""Clocks as a DM writes them: a line for each tick, with marks in square brackets."""

import re

from rules.clock import MAX_TICKS, Shape, Tick, Ticks
from rules.errors import RuleError
from rules.names import fold, tidy, unlisted
from rules.spy import MAX_TARGET

UNWRITTEN = "?"
MAX_WALL = 200
ANY_SOURCE = "a new source"

_MARK = re.compile(r"\[\s*(wall|branch|false)\b\s*[:=–—-]?\s*([^\[\]]*)\]", re.IGNORECASE)
# A mark that would otherwise reach a player as part of a clue.
_BOTCHED = re.compile(r"[\[({]\s*(?:wall|branch|false)\s*(?:[:\])}]|$)|^\s*(?:wall|branch|false)\s*:", re.IGNORECASE)
_NEAR_MARK = re.compile(r"\[\s*(?:wal\w?|br[aenu]{1,2}n?ch\w{0,2}|f[alse]{2,4})\s*[:\]]", re.IGNORECASE)


def read(typed: str, steps: int | None = None, shape: Shape = Shape.LAYERS) -> Ticks:
    """A clock with a line for each tick so far written, or with all the lines as its one payoff."""
    spaced = _joined(typed.strip().splitlines())
    lines = [line for line in spaced if fold(line)]
    if shape is Shape.LAYERS:
        steps = steps or len(lines)
    if not steps or steps > MAX_TICKS:
        raise RuleError(f"Say how many steps there are, or write a line for each: from 1 to {MAX_TICKS}.")
    if shape is not Shape.LAYERS:
        if any(_MARK.search(line) for line in lines):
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


def unmarked(typed: str, what: str, limit: int) -> str:
    """Words that are to be part of a line, and must read back as no mark."""
    return tidy(typed, what, limit).translate(str.maketrans("[]", "()"))


def as_layers(ticks: Ticks) -> Ticks:
    """A single payoff becomes the last of as many ticks, for rules under which each tick tells something."""
    return tuple(
        Tick(" ".join((tick.text or "").split()) or None, false=tick.false, branch=tick.branch, wall=tick.wall)
        for tick in ticks
    )


def _joined(lines: list[str]) -> list[str]:
    """A wall on a line of its own stands before the next tick. Any other mark alone belongs to the one before."""
    joined, wall = list[str](), ""
    for line in map(str.strip, lines):
        alone = _MARK.fullmatch(unlisted(line))
        if alone and alone[1].lower() == "wall":
            wall += alone[0]
        elif alone and any(joined):
            joined[max(at for at, each in enumerate(joined) if each)] += alone[0]
        elif line:
            joined.append(unlisted(line) + wall)
            wall = ""
        else:
            joined.append("")
    if wall:
        raise RuleError("A wall needs a tick behind it, and the last one has none.")
    return joined


def _tick(line: str) -> Tick:
    found = [(kind.lower(), words.strip()) for kind, words in _MARK.findall(line)]
    marks, text = dict(found), " ".join(_MARK.sub(" ", line).split())
    if len(marks) < len(found) or _BOTCHED.search(text) or _NEAR_MARK.search(text) or marks.get("false"):
        raise RuleError(f"I cannot read the marks in “{line[:40]}”. Use [wall: …], [branch: …] and [false], once each.")
    if text in ("", UNWRITTEN) and "false" in marks:
        raise RuleError("A false tick needs its text.")
    return Tick(
        None if text in ("", UNWRITTEN) else text,
        false="false" in marks,
        branch=tidy(marks["branch"], "A branch's question", MAX_TARGET) if "branch" in marks else None,
        wall=tidy(marks["wall"] or ANY_SOURCE, "A wall", MAX_WALL) if "wall" in marks else None,
    )


def _line(tick: Tick) -> str:
    parts = (
        tick.wall and f"[wall: {tick.wall}]",
        tick.text or UNWRITTEN,
        tick.branch and f"[branch: {tick.branch}]",
        "[false]" if tick.false else None,
    )
    return " ".join(filter(None, parts))
