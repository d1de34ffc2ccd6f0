"""The tables."""

from bot.store.models.campaign import NO_SERVER, WHOLE_SERVER, Binding, Campaign, Member, Pace
from bot.store.models.character import Character, Clue, Condition, LedgerLine, Relation, Unit
from bot.store.models.clock import Clock, Colleague, Operation, TroubleTable
from bot.store.models.contract import Contract, Job, Posting, Settlement, Stage
from bot.store.models.decision import Decision, Outcome
from bot.store.models.record import Audience, Delivery, Image, LogEntry, Notice
from bot.store.models.rumor import Rumor
from bot.store.models.search import Search, SearchRound, Standing

__all__ = [
    "NO_SERVER",
    "WHOLE_SERVER",
    "Audience",
    "Binding",
    "Campaign",
    "Character",
    "Clock",
    "Clue",
    "Colleague",
    "Condition",
    "Contract",
    "Decision",
    "Delivery",
    "Image",
    "Job",
    "LedgerLine",
    "LogEntry",
    "Member",
    "Notice",
    "Operation",
    "Outcome",
    "Pace",
    "Posting",
    "Relation",
    "Rumor",
    "Search",
    "SearchRound",
    "Settlement",
    "Stage",
    "Standing",
    "TroubleTable",
    "Unit",
]
