"""Lost hit points. One returns each day, so the days that the condition has left are the points that are lost."""

from bot.play.core import conditions
from bot.play.core.scene import Action, Scene
from bot.store.models import Character
from rules.conditions import Aftermath, Fate


def hp(scene: Scene, character: Character) -> int:
    lost = sum(conditions.days_left(scene, row) for row, _ in conditions.fated(scene, character, Fate.WOUNDS))
    return max(1, (character.sheet.hp or 1) - lost)


def leave_at(act: Action, character: Character, points: int) -> None:
    heal(act, character)
    if lost := (character.sheet.hp or 1) - points:
        conditions.announce(
            act,
            character,
            conditions.add(act, character, Aftermath(Fate.WOUNDS), days=lost),
            lead=f"Left with {points} of {character.sheet.hp} HP.",
        )


def heal(act: Action, character: Character) -> None:
    for row, _ in conditions.fated(act, character, Fate.WOUNDS):
        act.remove(row)
