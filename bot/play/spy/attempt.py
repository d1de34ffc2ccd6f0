"""One attempt: the price, the roll, a step with its clue, and then trouble."""

from bot.cards import rolls
from bot.cards.card import Field
from bot.cards.spy import attempt as cards
from bot.play.core import characters, clues, decisions, purse, table
from bot.play.core.scene import Action
from bot.play.spy import operation as operations
from bot.play.spy import trackers, troubles
from bot.play.spy.step import StepToWrite
from bot.store.models import Character, Clock, Operation
from rules import hire, spy
from rules.allowance import Ticket
from rules.check import Band
from rules.hire import Spy
from rules.settings import Activity


def in_person(act: Action, character: Character, operation: Operation, ticket: Ticket) -> None:
    surcharge = act.get(Clock, operation.clock_id).surcharge
    if price := purse.roll_price(act, character, ticket, Activity.SPY, act.rules.spy.price, surcharge):
        purse.debit(act, character, price.total + surcharge, f"Spying on {operation.scheme.target}")
        sum_ = rolls.price(price, surcharge, "surcharge", act.settings.coin)
        paid = rolls.paid(sum_, taken=character.purse is not None)
        make(act, character, operation, None, price.total + surcharge, paid)


def make(act: Action, character: Character, operation: Operation, by: Spy | None, cost: int, paid: Field) -> None:
    """An attempt that has been paid for, by a hired spy or else by the character."""
    scheme, clock, name = operation.scheme, act.get(Clock, operation.clock_id), by.name if by else None
    sheet, penalties = (by.sheet, hire.penalties(act.rules.hire)) if by else (character.sheet, ())
    check = spy.attempt(act.rules.spy, act.settings.system, sheet, scheme, act.dice, penalties)
    operation.progress += check.band is not Band.LOW
    operation.rolled_in = act.campaign.downtime
    progress = cards.Progress(operation.progress, len(clock.ticks))
    made = cards.Attempted(character.name, name, act.campaign.day, scheme, check, progress, cost, paid)
    act.log(cards.account(made))
    _report(act, character, clock, made)
    if progress.complete:
        operations.end(act, character, operation)
    if check.band is not Band.HIGH:
        occasion = troubles.Occasion(scheme.target, name, last_step=progress.complete)
        troubles.draw(act, character, occasion, trackers.troubles_of(act, clock))


def _report(act: Action, character: Character, clock: Clock, made: cards.Attempted) -> None:
    """Give the roll to both sides, and with it whatever the step tells."""
    tick = None if made.check.band is Band.LOW else clock.ticks[made.progress.done - 1]
    awaits_clue = bool(tick and not tick.silent and not tick.text)
    step = StepToWrite(made.scheme.target, made.scheme.goal, made.progress, made.spy)
    card = cards.attempted(made, act.rules.spy.check)
    for_player = cards.for_player(card, made, characters.means(act, character), awaits_clue=awaits_clue)
    if made.spy:
        act.mail.tell(character.member_id, for_player)
    else:
        table.tell_roll(act, character, for_player)
    clue = clues.give(act, character, step.clue(clock), cards.verb(deed=tick.deed)) if tick and tick.text else None
    act.mail.tell_dms(cards.for_dms(card, clues.told(clue) if clue else None, clock.id), caller_too=True)
    if awaits_clue:
        decisions.ask_dms(act, step, character, clock)
