"""The shape of a ruleset. The numbers and tables themselves are in data/default.toml."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator, PositiveInt

from rules.dice import Formula, parse
from rules.relations import Tier

Notation = Annotated[Formula, PlainValidator(parse)]


class Slant(StrEnum):
    STRAIGHT = "straight"
    AMBIGUOUS = "ambiguous"
    MISLEADING = "misleading"
    PARTLY_FALSE = "partly false"


@dataclass(frozen=True, slots=True)
class Trouble:
    name: str
    text: str


class _Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class CheckRule(_Rule):
    dice: Notation
    cap: int
    middle: int
    high: int
    relation: int
    edge: int


class GatherRule(_Rule):
    price: Notation
    bribe_step: PositiveInt
    flag: tuple[Slant, ...]
    check: CheckRule


class SpyRule(_Rule):
    price: Notation
    levels_per_point: dict[str, PositiveInt]
    check: CheckRule
    troubles: tuple[Trouble, ...]


class Ruleset(_Rule):
    week: PositiveInt
    class_aliases: dict[str, str]
    tiers: dict[Tier, int]
    gather: GatherRule
    spy: SpyRule


@cache
def default_ruleset() -> Ruleset:
    return Ruleset.model_validate(tomllib.loads((files("rules") / "data/default.toml").read_text("utf-8")))
