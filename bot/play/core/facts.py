"""What a rule can need from a sheet, and how to ask for it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.cards import character as cards
from bot.cards.card import TextBox
from bot.play.core.caller import Press
from rules.names import tidy, whole_number
from rules.ruleset import Ruleset
from rules.sheet import (
    MAX_HP,
    MAX_MAGIC,
    Rating,
    Sheet,
    merged,
    read_armor,
    read_classes,
    read_score,
    read_skills,
    value_of,
)


@dataclass(frozen=True, slots=True)
class Fact:
    box: TextBox
    is_on: Callable[[Sheet], bool]
    write: Callable[[Sheet, str], Sheet]


def classes(rules: Ruleset) -> Fact:
    return Fact(
        cards.CLASSES_BOX,
        lambda sheet: sheet.classes is not None,
        lambda sheet, typed: replace(sheet, classes=read_classes(typed, rules.class_aliases)),
    )


def ability(name: str) -> Fact:
    return Fact(
        cards.ability_box(name),
        lambda sheet: value_of(sheet.abilities, name) is not None,
        lambda sheet, typed: replace(sheet, abilities=merged(sheet.abilities, [read_score(name, typed)])),
    )


def skills(names: Iterable[str]) -> Fact:
    """One of them on the sheet is enough, and the others then count as 0."""
    untrained = tuple(Rating(name, 0) for name in names)
    return Fact(
        cards.skills_box(untrained),
        lambda sheet: any(value_of(sheet.skills, each.name) is not None for each in untrained),
        lambda sheet, typed: replace(sheet, skills=merged(sheet.skills, untrained, read_skills(typed))),
    )


def body() -> list[Fact]:
    """All that a failed contract could need, besides DEX."""
    return [
        Fact(
            cards.HP_BOX,
            lambda sheet: sheet.hp is not None,
            lambda sheet, typed: replace(sheet, hp=whole_number(typed, "Hit points", 1, MAX_HP)),
        ),
        Fact(
            cards.ARMOR_BOX,
            lambda sheet: sheet.armor is not None,
            lambda sheet, typed: replace(sheet, armor=read_armor(typed)),
        ),
        Fact(
            cards.MAGIC_BOX,
            lambda sheet: sheet.magic is not None,
            lambda sheet, typed: replace(sheet, magic=whole_number(typed, "The bonus", -MAX_MAGIC, MAX_MAGIC)),
        ),
        Fact(
            cards.RACE_BOX,
            lambda sheet: sheet.race is not None,
            lambda sheet, typed: replace(sheet, race=tidy(typed, "A race")),
        ),
    ]


def lacking(facts: Iterable[Fact], sheet: Sheet) -> list[Fact]:
    return [fact for fact in facts if not fact.is_on(sheet)]


def filled(facts: Iterable[Fact], sheet: Sheet, press: Press) -> Sheet:
    """The sheet, with whatever it lacks that a form supplies."""
    for fact in lacking(facts, sheet):
        if fact.box.name in press.typed:
            sheet = fact.write(sheet, press.text(fact.box.name))
    return sheet
