"""Paying off a condition."""

from bot.cards import conditions as cards
from bot.cards import rolls
from bot.cards.text import coins
from bot.play.core import characters, conditions, purse
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action
from bot.store.models import Character, Condition
from rules.conditions import Stonewall, Troubled


def pay(act: Action, condition: Condition, press: Press) -> Character:
    """Returns the payer."""
    character, debt = act.get(Character, condition.character_id), condition.payload
    act.require_control(character)
    if not isinstance(debt, Troubled | Stonewall):
        raise unavailable()
    shown = conditions.shown(act, condition)
    if press.arg != str(debt.owed):
        raise Refusal(f"The debt is {coins(debt.owed, act.settings.coin)} now.", *cards.pay_buttons([shown]))
    moved = purse.debit(act, character, debt.owed, f"{debt.name}, with {debt.about}")
    conditions.clear(act, condition)
    act.log(f"{character.name} paid {debt.owed:,}: {debt.name}, with {debt.about}.")
    card = cards.ended(shown, rolls.settled(debt.owed, act.settings.coin, taken=bool(moved)))
    act.mail.tell(character.member_id, card.adding(*characters.means(act, character).fields()))
    return character
