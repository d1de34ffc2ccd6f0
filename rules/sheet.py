"""A character's classes, abilities and skills, and how people type them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.errors import RuleError
from rules.names import fold, tidy, whole_number

MAX_CLASSES = 5
MAX_SKILLS = 40
MAX_LEVEL = 99
MAX_HP = 999
MAX_MAGIC = 20
MAX_COINS = 1_000_000_000

ABILITY_NAMES = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
ABILITIES = tuple(each[:3].upper() for each in ABILITY_NAMES)
_NOTHING = {"none", "no", "n/a", "-", "0"}
_LEVEL_WORDS = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b-?|\b(?:level|lvl|lv)(?![a-z])\.?|[():]")
_CLASS_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_CLASS_GAPS = re.compile(r"[0-9\s/,;+&.-]*")
_RATING = re.compile(r"[\s,;/]*([^0-9,;/]+?)[\s:=]*([+−-]?[0-9]+)[\s,;/]*")


class Peril(StrEnum):
    """What a saving throw is against."""

    POISON = "poison"
    DEATH = "death"
    PETRIFICATION = "petrification"
    WANDS = "wands"


@dataclass(frozen=True, slots=True)
class Rating:
    """A class and its level, an ability and its score, or a skill and its rank."""

    name: str
    value: int


Ratings = tuple[Rating, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    classes: Ratings | None = None  # None until somebody says; empty for a character with no class.
    abilities: Ratings = ()
    skills: Ratings = ()
    # Only contracts need the rest.
    hp: int | None = None  # The maximum.
    armor: bool | None = None
    magic: int | None = None  # What all that is worn adds to a save.
    race: str | None = None
    saves: Ratings = ()  # In the place of the table's.
    henchman: bool = False

    @property
    def level(self) -> int:
        return max((rating.value for rating in self.classes or ()), default=0)


def value_of(ratings: Ratings | None, name: str) -> int | None:
    return next((rating.value for rating in ratings or () if fold(rating.name) == fold(name)), None)


def merged(*ratings: Iterable[Rating]) -> Ratings:
    """Ratings in their first order, each with its latest value."""
    result = tuple({fold(rating.name): rating for group in ratings for rating in group}.values())
    if len(result) > MAX_SKILLS:
        raise RuleError(f"A sheet holds {MAX_SKILLS} skills at most.")
    return result


def spell(ratings: Ratings, between: str = ", ") -> str:
    """Ratings written so that they read back as themselves."""
    return between.join(f"{rating.name} {rating.value}" for rating in ratings) or "none"


def read_classes(text: str, aliases: Mapping[str, str]) -> Ratings:
    """Read "Thief 5", "fighter 3/assassin 4", "fighter/thief 3/4" or "5th-level thief"."""
    if fold(text) in _NOTHING:
        return ()
    bare = " ".join(_LEVEL_WORDS.sub(" ", text.lower()).split()).replace(" and ", "/")
    names, levels = _CLASS_NAME.findall(bare), re.findall("[0-9]+", bare)
    if not names or len(names) != len(levels) or not _CLASS_GAPS.fullmatch(_CLASS_NAME.sub("", bare)):
        raise RuleError("Give each class with its level, as in “Thief 5” or “Fighter 3/Assassin 4”, or “none”.")
    classes = merged(
        Rating(tidy(aliases.get(name, name), "A class", 30).title(), whole_number(level, "A level", 0, MAX_LEVEL))
        for name, level in zip(names, levels, strict=True)
    )
    if len(classes) < len(names) or len(classes) > MAX_CLASSES:
        raise RuleError(f"Name each class once, and {MAX_CLASSES} at most.")
    return classes


def read_abilities(text: str) -> Ratings:
    """Read "INT 14, wis 9" or "Charisma: 16"."""
    return merged(read_score(_ability(name), score) for name, score in _pairs(text, "INT 14, WIS 9"))


def read_score(ability: str, text: str) -> Rating:
    return Rating(ability, whole_number(text, "An ability score", 1, 30))


def read_skills(text: str) -> Ratings:
    """Read "Disguise 2, Culture +1"."""
    return merged(
        Rating(tidy(name[:1].upper() + name[1:], "A skill", 30), whole_number(rank, "A skill", -9, 100))
        for name, rank in _pairs(text, "Disguise 2, Culture 1")
    )


def read_saves(text: str) -> Ratings:
    """Read "poison 9, wands 10"."""
    return merged(
        Rating(_peril(name), whole_number(needed, "A saving throw", 1, 20))
        for name, needed in _pairs(text, "poison 9, wands 10")
    )


def read_armor(text: str) -> bool:
    """Read "yes", "no", or the name of the armor."""
    first = fold(tidy(text, "The armor").replace(",", " ").replace(".", " ").strip().partition(" ")[0])
    return first not in _NOTHING | {"n", "nope", "not", "nothing", "false", "unarmored", "unarmoured"}


def _peril(name: str) -> str:
    for peril in Peril:
        if len(name) >= 3 and peril.startswith(name.lower().rstrip(".")):
            return peril.value
    raise RuleError(f"No rule here has a save against “{name[:20]}”. Use {', '.join(Peril)}.")


def _pairs(text: str, example: str) -> list[tuple[str, str]]:
    if fold(text) in _NOTHING:
        return []
    text, pairs, at = " ".join(text.split()), [], 0
    while at < len(text):
        found = _RATING.match(text, at)
        if not found:
            raise RuleError(f"I cannot read “{text[at:][:20]}”. Give names with numbers, as in “{example}”.")
        pairs.append((found[1], found[2]))
        at = found.end()
    return pairs


def _ability(name: str) -> str:
    for ability in ABILITY_NAMES:
        if len(name) >= 3 and ability.startswith(name.lower().rstrip(".")):
            return ability[:3].upper()
    raise RuleError(f"“{name[:20]}” is not an ability. Use STR, INT, WIS, DEX, CON or CHA.")
