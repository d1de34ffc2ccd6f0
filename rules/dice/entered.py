"""Dice that were rolled at the table, for the bot to use in the place of its own."""

import re
from dataclasses import dataclass

from rules.errors import RuleError

LASTS_SECONDS = 900

_THROW = re.compile(r"([0-9]{0,2})d([0-9]{1,3}|%)[\s:=\[]+((?:[0-9]{1,3}(?![0-9d])[\s,+\]]*)+)[;\s]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Throw:
    sides: int
    faces: tuple[int, ...]

    @property
    def notation(self) -> str:
        return f"{len(self.faces)}d{self.sides}"


@dataclass(frozen=True, slots=True)
class Entered:
    throws: tuple[Throw, ...]
    until: int


def read(typed: str) -> tuple[Throw, ...]:
    """Read "2d6 4 5; d6: 3"."""
    throws, at, typed = list[Throw](), 0, typed.strip()
    while at < len(typed) or not throws:
        if not (found := _THROW.match(typed, at)):
            raise RuleError("Give each roll's dice and then its faces, as in “2d6 4 5; d6 3”.")
        throw = Throw(100 if found[2] == "%" else int(found[2]), tuple(map(int, re.findall("[0-9]+", found[3]))))
        if len(throw.faces) != int(found[1] or 1) or not all(1 <= face <= throw.sides for face in throw.faces):
            raise RuleError(f"“{found[0].strip('; ')}” needs a face from 1 to {throw.sides} for each die.")
        throws.append(throw)
        at = found.end()
    return tuple(throws)
