"""Money and XP. Each change has a ledger line."""

from sqlalchemy import func, select

from bot.cards import rolls
from bot.cards.text import bold, coins
from bot.play.core import allowance, characters, conditions
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, LedgerLine, Unit
from rules.allowance import Ticket
from rules.conditions import StandingPrice
from rules.dice import Formula, Rolled, throw
from rules.settings import Activity
from rules.sheet import MAX_COINS

AT_STAKE = "the purse is at stake"  # The topic of a decision that may take coins.


def covers(character: Character, amount: int) -> bool:
    return character.purse is None or amount <= character.purse


def credit(act: Action, character: Character, amount: int, reason: str) -> int:
    """Returns what moved, which is nothing for a character whose money is kept elsewhere."""
    if character.purse is None or not amount:
        return 0
    if character.purse + amount < 0:
        has = coins(character.purse, act.settings.coin)
        raise Refusal(f"{bold(character.name)} has only {has}, and this takes {-amount:,}.")
    if character.purse + amount > MAX_COINS:
        raise Refusal(f"A purse holds {coins(MAX_COINS, act.settings.coin)} at most.")
    character.purse += amount
    _record(act, character, Unit.COIN, amount, reason)
    return amount


def debit(act: Action, character: Character, amount: int, reason: str) -> int:
    return -credit(act, character, -amount, reason)


def set_to(act: Action, character: Character, amount: int | None) -> None:
    """None stops keeping the purse."""
    character.purse = character.purse or 0
    credit(act, character, (amount or 0) - character.purse, "Set on the sheet")
    character.purse = amount


def gain_xp(act: Action, character: Character, amount: int, reason: str) -> None:
    if character.xp + amount < 0:
        raise Refusal(f"{bold(character.name)} has only {character.xp:,} XP from adventure.")
    if amount:
        character.xp += amount
        _record(act, character, Unit.ADVENTURE_XP, amount, reason)


def gain_contract_xp(act: Action, character: Character, amount: int, reason: str) -> None:
    if amount:
        character.contract_xp += amount
        _record(act, character, Unit.CONTRACT_XP, amount, reason)


def adventure_xp(scene: Scene, character: Character, days: int) -> int:
    """In this many days, up to and including today."""
    lately = (LedgerLine.unit == Unit.ADVENTURE_XP, LedgerLine.day > scene.campaign.day - days)
    total = select(func.sum(LedgerLine.amount)).where(LedgerLine.character_id == character.id, *lately)
    return int(scene.first(total) or 0)  # PostgreSQL gives a Decimal.


def roll_price(
    act: Action,
    character: Character,
    ticket: Ticket,
    activity: Activity,
    formula: Formula,
    surcharge: int = 0,
) -> Rolled | None:
    """The price, if the purse can meet it. If not, the action goes back and the die stands."""
    standing = conditions.about(act, character, activity, StandingPrice)
    price = standing[0][1].price if standing else throw(formula, act.dice)
    if covers(character, price.total + surcharge):
        for row, _ in standing:
            act.remove(row)
        return price
    if not standing:
        conditions.add(act, character, StandingPrice(activity, price), last_downtime=act.campaign.downtime)
    allowance.put_back(act, character, ticket)
    act.log(f"{character.name} could not pay {price.total + surcharge:,} to {activity}.")
    card = rolls.too_dear(character.name, activity, price, surcharge, characters.means(act, character))
    act.mail.tell(character.member_id, card)
    return None


def _record(act: Action, character: Character, unit: Unit, amount: int, reason: str) -> None:
    act.add(LedgerLine(character_id=character.id, day=act.campaign.day, unit=unit, amount=amount, reason=reason))
