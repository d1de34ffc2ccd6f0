"""How well a character knows a person or an organisation."""

from collections.abc import Mapping
from enum import StrEnum

MAX_RELATIONS = 100


class Tier(StrEnum):
    STRANGER = "stranger"
    ACQUAINTANCE = "acquaintance"
    ASSOCIATE = "associate"
    FRIEND = "friend"
    INTIMATE = "intimate"


def tier_at(ticks: int, thresholds: Mapping[Tier, int]) -> Tier:
    return max((tier for tier in Tier if thresholds[tier] <= ticks), key=thresholds.__getitem__)
