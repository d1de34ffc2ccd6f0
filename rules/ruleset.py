"""The shape of a ruleset. The numbers and tables themselves are in data/default.toml."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files

from pydantic import PositiveInt

from rules.contract.tables import ContractRule
from rules.relations import Tier
from rules.schema import Notation, Rule
from rules.settings import ClockRoll


class Slant(StrEnum):
    STRAIGHT = "straight"
    AMBIGUOUS = "ambiguous"
    MISLEADING = "misleading"
    PARTLY_FALSE = "partly false"
    FALSE = "false"  # A false tick or a false rumor from stock. No roll in the trackers style allows it.


class Snag(StrEnum):
    """What comes of asking around poorly."""

    BRIBE = "bribe"
    ENCOUNTER = "encounter"
    SILENCE = "silence"


class Sequel(StrEnum):
    """What a row of the heat table leaves to the DM."""

    TEST = "test"
    HOLD = "hold"


class Effect(StrEnum):
    """What a trouble does."""

    LASTING = "lasting"
    HOOK = "hook"
    EXPENSE = "expense"
    SUSPICION = "suspicion"
    QUANDARY = "quandary"
    RIVAL = "rival"
    BLACKMAIL = "blackmail"
    FROZEN_OUT = "frozen out"
    COVER_BLOWN = "cover blown"


class Danger(StrEnum):
    ORDINARY = "ordinary"
    DANGEROUS = "dangerous"
    VERY_DANGEROUS = "very dangerous"


class Side(StrEnum):
    SEEKERS = "seekers"
    HIDERS = "hiders"

    @property
    def other(self) -> Side:
        return Side.HIDERS if self is Side.SEEKERS else Side.SEEKERS


@dataclass(frozen=True, slots=True)
class Trouble:
    name: str
    text: str
    effect: Effect


Troubles = tuple[Trouble, ...]


class AbilityRule(Rule):
    high: int
    low: int


class RollRule(Rule):
    dice: Notation
    middle: int
    high: int


class CheckRule(RollRule):
    cap: int
    relation: int
    edge: int


class GatherRule(Rule):
    price: Notation
    bribe_step: PositiveInt
    flag: tuple[Slant, ...]
    check: CheckRule


class SpyRule(Rule):
    price: Notation
    levels_per_point: dict[str, PositiveInt]
    skills: dict[str, str]
    expense: Notation
    blackmail: PositiveInt
    suspicion: tuple[Effect, ...]
    check: CheckRule
    confrontation: RollRule
    troubles: Troubles


class HireRule(Rule):
    dice: Notation
    willing: int
    tiers: dict[Tier, int]
    danger: dict[Danger, int]
    double_pay: int
    wage: PositiveInt
    wage_by_class: dict[str, PositiveInt]
    wage_at_level_0: PositiveInt
    penalty: int
    trace: int


class CultivateRule(Rule):
    ability: str
    middle_ticks: int
    high_ticks: int
    roll: RollRule


class ResearchRule(Rule):
    ability: str


class RumorRule(Rule):
    ability: str
    good: Notation
    mixed: int
    bribe: Notation
    snags: tuple[Snag, ...]


class HeatRow(Rule):
    trouble: Trouble
    heat: int = 0
    sequel: Sequel | None = None


class InfiltrationRule(Rule):
    ability: str
    points: PositiveInt
    missed: int
    passed: int
    failed: int
    heat: tuple[HeatRow, ...]


class SideRule(Rule):
    attribute: str
    skill: str
    difficulty: int
    harder: int


class SearchRule(Rule):
    die: PositiveInt
    victories: PositiveInt
    attempts: PositiveInt
    voids: PositiveInt
    hours_to_act: PositiveInt
    attributes: tuple[str, ...]
    sides: dict[Side, SideRule]


class Ruleset(Rule):
    week: PositiveInt
    month: PositiveInt
    class_aliases: dict[str, str]
    tiers: dict[Tier, int]
    abilities: AbilityRule
    gather: GatherRule
    spy: SpyRule
    hire: HireRule
    cultivate: CultivateRule
    clock_rolls: dict[ClockRoll, RollRule]
    research: ResearchRule
    rumors: RumorRule
    infiltration: InfiltrationRule
    search: SearchRule
    contract: ContractRule


def default_text() -> str:
    return (files("rules") / "data/default.toml").read_text("utf-8")


@cache
def default_ruleset() -> Ruleset:
    return Ruleset.model_validate(tomllib.loads(default_text()))
