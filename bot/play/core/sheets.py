"""Editing a character's sheet from what somebody typed."""

from dataclasses import dataclass, replace

from bot.cards.character import sheet_changes
from bot.play.core import characters, purse
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character
from rules.names import fold, tidy, whole_number
from rules.sheet import MAX_COINS, Ratings, Sheet, merged, read_abilities, read_classes, read_saves, read_skills

_AS_GIVEN = ("hp", "armor", "magic", "henchman")


@dataclass(frozen=True, slots=True)
class Edit:
    """None leaves that part as it is."""

    name: str | None = None
    classes: str | None = None
    abilities: str | None = None
    skills: str | None = None
    gold: str | None = None
    saves: str | None = None
    whole: bool = False  # Abilities and skills take the place of the old ones, instead of joining them.
    hp: int | None = None
    armor: bool | None = None
    magic: int | None = None
    race: str | None = None
    henchman: bool | None = None


def is_locked(scene: Scene) -> bool:
    return scene.settings.lock_sheets and not scene.is_dm


def require_unlocked(scene: Scene) -> None:
    if is_locked(scene):
        raise Refusal("In this campaign the DM keeps the sheets. A new character needs only a name; ask for the rest.")


def apply(act: Action, character: Character, edit: Edit) -> list[str]:
    """Returns the changes, in plain words, and logs them."""
    if edit == Edit():
        return []
    require_unlocked(act)
    before = (character.name, character.sheet, character.purse)
    given = {name: value for name in _AS_GIVEN if (value := getattr(edit, name)) is not None}
    sheet = replace(character.sheet, **given)
    if edit.race is not None:
        sheet = replace(sheet, race=tidy(edit.race, "A race"))
    if edit.saves is not None:
        sheet = replace(sheet, saves=_updated(sheet.saves, read_saves(edit.saves), edit))
    if edit.name is not None:
        character.name = characters.free_name(act, edit.name, character)
        character.key = fold(character.name)
    if edit.classes is not None:
        sheet = replace(sheet, classes=read_classes(edit.classes, act.rules.class_aliases))
    if edit.abilities is not None:
        sheet = replace(sheet, abilities=_updated(sheet.abilities, read_abilities(edit.abilities), edit))
    if edit.skills is not None:
        sheet = replace(sheet, skills=_updated(sheet.skills, read_skills(edit.skills), edit))
    if edit.gold is not None:
        amount = None if fold(edit.gold) == "none" else _amount(edit.gold, character.purse or 0)
        purse.set_to(act, character, amount)
    character.sheet = sheet
    return _logged(act, character, before)


def rewrite(act: Action, character: Character, sheet: Sheet) -> None:
    if sheet != character.sheet:
        require_unlocked(act)
        before, character.sheet = (character.name, character.sheet, character.purse), sheet
        _logged(act, character, before)


def _logged(act: Action, character: Character, before: tuple[str, Sheet, int | None]) -> list[str]:
    changes = sheet_changes(before, (character.name, character.sheet, character.purse))
    if changes:
        act.log(f"Edited {character.name}: {'; '.join(changes)}.")
    return changes


def _updated(old: Ratings, new: Ratings, edit: Edit) -> Ratings:
    return new if edit.whole or not new else merged(old, new)


def _amount(typed: str, now: int) -> int:
    """A sign means a change: +50 adds to the purse."""
    if typed.lstrip().startswith(("+", "-", "−")):
        return now + whole_number(typed, "The change to the purse", -now, MAX_COINS)
    return whole_number(typed, "The purse", 0, MAX_COINS)
