"""Many clocks in one text, each under a heading, and in a file rumors too."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules import clock_text, rumors
from rules.clock import MAX_CLUE, Ticks
from rules.errors import RuleError
from rules.names import fold, tidy, topic
from rules.rumors import Hearsay
from rules.spy import MAX_TARGET

MAX_BYTES = 500_000
MAX_SECTIONS = 300

_HEADING = re.compile(r"^[ \t\ufeff]*#+(.*)$", re.MULTILINE)
_RUMORS = re.compile(r"rumou?rs?\s*(?::|\s(?:about|of|on)\s)(.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Prep:
    clocks: dict[str, Ticks]
    rumors: dict[str, list[Hearsay]]


def read(text: str) -> Prep:
    """A heading with nothing under it, and whatever is above the first heading, is a title, and is left out."""
    _, *parts = _HEADING.split("\n".join(text.splitlines()))
    sections = [(title.strip(" \t#*"), body) for title, body in zip(parts[::2], parts[1::2], strict=True) if fold(body)]
    if not 1 <= len(sections) <= MAX_SECTIONS:
        raise RuleError(f"Start each clock with a line such as “# Who built the tower?”. There can be {MAX_SECTIONS}.")
    prep = Prep({}, {})
    for title, body in sections:
        with _under(title):
            if about := _RUMORS.fullmatch(title):
                prep.rumors.setdefault(tidy(about[1], "The target", MAX_TARGET), []).extend(rumors.read(body))
            elif topic(title) in map(topic, prep.clocks):
                raise RuleError("Two clocks have this title.")
            else:
                prep.clocks[tidy(title, "A title", MAX_TARGET)] = fitting(clock_text.read(body))
    return prep


def spell(clocks: dict[str, Ticks]) -> str:
    return "\n\n".join(f"# {title}\n{clock_text.spell(ticks)}" for title, ticks in clocks.items())


def fitting(ticks: Ticks) -> Ticks:
    """A clock must fit in the form that edits it."""
    if len(clock_text.spell(ticks)) > MAX_CLUE:
        raise RuleError(f"A clock's lines can come to {MAX_CLUE:,} characters at most.")
    return ticks


@contextmanager
def _under(title: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"Under “{title[:60]}”: {error}") from None
