"""How well a character knows a person or an organisation."""

from collections.abc import Mapping
from enum import StrEnum

from rules.errors import RuleError
from rules.names import tidy

MAX_RELATIONS = 100


class Tier(StrEnum):
    STRANGER = "stranger"
    ACQUAINTANCE = "acquaintance"
    ASSOCIATE = "associate"
    FRIEND = "friend"
    INTIMATE = "intimate"


def tier_at(ticks: int, thresholds: Mapping[Tier, int]) -> Tier:
    return max((tier for tier in Tier if thresholds[tier] <= ticks), key=thresholds.__getitem__)


def read_name(typed: str) -> str:
    if ";" in typed:
        raise RuleError("Name one person or organisation. A semicolon is for lists, so a name cannot hold one.")
    return tidy(typed, "The relation's name")
