"""The tables."""

from bot.store.models.campaign import WHOLE_SERVER, Binding, Campaign, Member
from bot.store.models.character import Character, Clue, Condition, LedgerLine, Relation, Unit
from bot.store.models.clock import Clock, Operation, TroubleTable
from bot.store.models.decision import Decision, Outcome
from bot.store.models.record import Audience, Delivery, Image, LogEntry, Notice

__all__ = [
    "WHOLE_SERVER",
    "Audience",
    "Binding",
    "Campaign",
    "Character",
    "Clock",
    "Clue",
    "Condition",
    "Decision",
    "Delivery",
    "Image",
    "LedgerLine",
    "LogEntry",
    "Member",
    "Notice",
    "Operation",
    "Outcome",
    "Relation",
    "TroubleTable",
    "Unit",
]
