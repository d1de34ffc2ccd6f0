"""Paying a sudden expense."""

from bot.cards import conditions as cards
from bot.cards import rolls
from bot.cards.card import Part
from bot.cards.text import coins
from bot.play.core import characters, conditions, purse
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition
from rules.ruleset import Effect

MAX_BUTTONS = 3  # In /status. The others are under its Conditions button.


def pay(act: Action, condition: Condition, press: Press) -> None:
    character, debt = act.get(Character, condition.character_id), conditions.troubled(condition)
    act.require_control(character)
    shown = conditions.shown(act, condition)
    if press.arg != str(debt.owed):
        raise Refusal(f"The debt is {coins(debt.owed, act.settings.coin)} now.", *cards.pay_buttons([shown]))
    moved = purse.debit(act, character, debt.owed, f"{debt.name}, with {debt.about}")
    conditions.clear(act, condition)
    act.log(f"{character.name} paid {debt.owed:,}: {debt.name}, with {debt.about}.")
    card = cards.ended(shown, rolls.settled(debt.owed, act.settings.coin, taken=bool(moved)))
    act.mail.tell(character.member_id, card.adding(*characters.means(act, character).fields()))


def status(scene: Scene, character: Character) -> list[Part]:
    debts = conditions.of_sort(scene, Effect.EXPENSE).where(Condition.character_id == character.id).limit(MAX_BUTTONS)
    return [*cards.pay_buttons([conditions.shown(scene, each) for each in scene.all(debts)], named=True)]
