"""Spying, in the trackers style."""

from bot.cards import conditions as condition_cards
from bot.cards.spy import blackmail as blackmail_cards
from bot.cards.spy import operation as operation_cards
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.spy import blackmail, expense, oversight
from bot.play.spy.confrontation import Confrontation
from bot.play.spy.proposal import Proposal, SpyRequest
from bot.play.spy.quandary import Quandary, QuandaryToWord, WayRound
from bot.play.spy.step import StepToWrite
from bot.play.spy.troubles import RivalPick
from bot.store.models import Condition, Operation

FEATURE = Feature(
    controls=(
        Shows(operation_cards.OPEN, Operation, oversight.show, in_place=True),
        Does(operation_cards.GIVE_UP, Operation, oversight.give_up, in_place=True),
        Does(operation_cards.DISMISS_SPY, Operation, oversight.dismiss_spy, in_place=True),
        Does(condition_cards.PAY, Condition, expense.pay),
        Asks(condition_cards.ASK_DEMAND, Condition, blackmail.demand_form),
        Does(blackmail_cards.DEMAND, Condition, blackmail.demand),
    ),
    questions=(
        SpyRequest,
        Proposal,
        StepToWrite,
        RivalPick,
        QuandaryToWord,
        Quandary,
        WayRound,
        blackmail.Due,
        blackmail.Refused,
        Confrontation,
    ),
    status=(oversight.status, expense.status),
    each_session=(blackmail.fall_due,),
)
