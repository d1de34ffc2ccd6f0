"""Paying a sudden expense."""

from bot.cards import conditions as cards
from bot.cards.card import Part
from bot.play.core import conditions, debts
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition
from rules.ruleset import Effect

MAX_BUTTONS = 3  # In /status. The others are under its Conditions button.


def pay(act: Action, condition: Condition, press: Press) -> None:
    debts.pay(act, condition, press)


def status(scene: Scene, character: Character) -> list[Part]:
    owed = conditions.of_sort(scene, Effect.EXPENSE).where(Condition.character_id == character.id).limit(MAX_BUTTONS)
    return [*cards.pay_buttons([conditions.shown(scene, each) for each in scene.all(owed)], named=True)]
