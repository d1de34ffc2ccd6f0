"""Assassination contracts."""

from bot.cards import conditions
from bot.cards.contract import aftermath as aftermath_cards
from bot.cards.contract import board as board_cards
from bot.cards.contract import job as job_cards
from bot.play.contract import aftermath, attempt, board, death, jail, jobs, settlements, specials, taking
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.store.models import Condition, Contract, Job, Settlement

FEATURE = Feature(
    controls=(
        Shows(board_cards.SETTLEMENT, Settlement, settlements.show),
        Shows(board_cards.BOARD, Settlement, board.turn, in_place=True),
        Shows(board_cards.OPEN, Contract, board.show),
        Does(board_cards.TAKE, Contract, taking.from_card, in_place=True),
        Does(board_cards.REMOVE, Contract, jobs.withdraw_contract, in_place=True),
        Does(board_cards.SAVE, Settlement, specials.save),
        Does(job_cards.TIME_UP, Job, jobs.time_up),
        Does(job_cards.ATTEMPT, Job, attempt.from_card),
        Shows(conditions.CELL, Condition, jail.cell),
        Does(aftermath_cards.ESCAPE, Condition, jail.escape, in_place=True),
        Asks(aftermath_cards.ASK_PLEA, Condition, jail.plea_form),
        Does(aftermath_cards.PLEA, Condition, jail.plead),
        Does(conditions.REVIVE, Condition, death.revive, in_place=True),
    ),
    questions=(
        board.BoardRequest,
        board.UnknownPlace,
        specials.Draft,
        taking.TakeRequest,
        taking.PlanToJudge,
        attempt.AttemptRequest,
        attempt.ItemToName,
        aftermath.Bribe,
        death.Robbery,
        death.Death,
        jail.Plea,
    ),
    status=(jobs.status, jail.status),
    each_day=(jobs.ripen,),
    each_retirement=(jobs.on_retirement,),
    due_by=(jobs.due_by,),
)
