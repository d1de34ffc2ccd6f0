"""Many clocks in one text, each under a heading, and in a file rumors too."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from rules import clock_text, rumors
from rules.clock import MAX_CLUE, Ticks
from rules.errors import RuleError
from rules.names import fold, tidy, topic, unlisted
from rules.rumors import Hearsay
from rules.spy import MAX_TARGET

MAX_BYTES = 500_000
MAX_SECTIONS = 300
MAX_TITLE_LINES = 3

_HEADING = re.compile(r"^[ \t\ufeff]*#+(.*)$", re.MULTILINE)
_RUMORS = re.compile(r"rumou?rs?\s*(?::|\s(?:about|of|on|[-–—])\s|$)([^?]*)|([^?]*)\srumou?rs:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Prep:
    clocks: dict[str, Ticks]
    rumors: dict[str, list[Hearsay]]
    preamble: tuple[str, ...] = ()  # The lines above the first heading, which are left out.


def read(text: str) -> Prep:
    """A file of clocks and rumors."""
    preamble, sections = _sections(text, MAX_TITLE_LINES)
    prep = Prep({}, {}, preamble)
    for (title, body), (following, _) in pairwise([*sections, ("", "")]):
        found = _RUMORS.fullmatch(title)
        about = found and (found[1] or found[2] or "").strip()
        with _under(title):
            if found and not about and (body or not _RUMORS.fullmatch(following)):
                raise RuleError("Say whom they are about, in a heading such as “# Rumors: the Red Hand”.")
            if body and about:
                prep.rumors.setdefault(tidy(about, "The target", MAX_TARGET), []).extend(rumors.read(body))
            elif body:
                _add(prep.clocks, title, body)
    return prep


def read_clocks(text: str) -> dict[str, Ticks]:
    """Clocks alone, whatever their headings."""
    clocks: dict[str, Ticks] = {}
    _, sections = _sections(text, 0)
    for title, body in sections:
        with _under(title):
            if body:
                _add(clocks, title, body)
    return clocks


def spell(clocks: dict[str, Ticks]) -> str:
    return "\n\n".join(f"# {title}\n{clock_text.spell(ticks)}" for title, ticks in clocks.items())


def fitting(ticks: Ticks) -> Ticks:
    """A clock must fit in the form that edits it."""
    if len(clock_text.spell(ticks)) > MAX_CLUE:
        raise RuleError(f"A clock's lines can come to {MAX_CLUE:,} characters at most.")
    return ticks


def _sections(text: str, most_above: int) -> tuple[tuple[str, ...], list[tuple[str, str]]]:
    """The lines above the first heading, and each heading with its body. One with no body is only a title."""
    above, *parts = _HEADING.split("\n".join(text.splitlines()))
    sections = [
        (title.strip(" \t#*"), body if fold(unlisted(body)) else "")
        for title, body in zip(parts[::2], parts[1::2], strict=True)
    ]
    preamble = tuple(filter(fold, map(unlisted, above.splitlines())))
    filled = sum(bool(body) for _, body in sections)
    if len(preamble) > most_above or not filled:
        raise RuleError("Start each clock with a line such as “# Who built the tower?”, and put its ticks below.")
    if filled > MAX_SECTIONS:
        raise RuleError(f"There can be {MAX_SECTIONS} headings at most. Split this in two.")
    return preamble, sections


def _add(clocks: dict[str, Ticks], title: str, body: str) -> None:
    if topic(title) in map(topic, clocks):
        raise RuleError("Two clocks have this title.")
    clocks[tidy(title, "A title", MAX_TARGET)] = fitting(clock_text.read(body))


@contextmanager
def _under(title: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"Under “{title[:60]}”: {error}") from None
