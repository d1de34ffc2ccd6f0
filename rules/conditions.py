"""Whatever lasts: the payloads of conditions. Each has a name, a sort to find it by, and what it is about."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from rules.contract.tables import Corpse
from rules.dice import Rolled
from rules.ruleset import Trouble
from rules.settings import Activity


@dataclass(frozen=True, slots=True)
class StandingPrice:
    """A price that the purse could not meet. It stands until it is paid or the downtime ends."""

    activity: Activity
    price: Rolled
    kind: Literal["price"] = "price"

    @property
    def name(self) -> str:
        return f"Price to {self.activity}"

    @property
    def sort(self) -> str:
        return self.kind

    @property
    def about(self) -> str:
        return self.activity


@dataclass(frozen=True, slots=True)
class Troubled:
    """A trouble that stands. It belongs to a character and a target, and outlives any one operation."""

    about: str  # The target. Empty for a condition of the DM's own that concerns none.
    trouble: Trouble
    owed: int = 0  # An expense.
    terms: str = ""  # The DM's words for a quandary, or for what a blackmailer wants instead of coins.
    refused: bool = False  # A quandary.
    hold: bool = False  # Whether the DM can turn it into an open accusation.
    kind: Literal["trouble"] = "trouble"

    @property
    def name(self) -> str:
        return self.trouble.name

    @property
    def sort(self) -> str:
        return self.trouble.effect


@dataclass(frozen=True, slots=True)
class Stonewall:
    """Nobody will talk about a target until a bribe is paid or, with none owed, until the DM clears it."""

    about: str
    owed: int = 0
    kind: Literal["stonewall"] = "stonewall"

    @property
    def name(self) -> str:
        return "A bribe is wanted" if self.owed else "Silent sources"

    @property
    def sort(self) -> str:
        return self.kind


@dataclass(frozen=True, slots=True)
class Heat:
    """How suspicious a target is of a character."""

    about: str
    level: int = 0
    attendance: bool = False  # Whether they expect the character each week.
    missed: int = 0
    rolled_in: int = 0  # The downtime.
    kind: Literal["heat"] = "heat"

    @property
    def name(self) -> str:
        return "Heat"

    @property
    def sort(self) -> str:
        return self.kind


class Fate(StrEnum):
    """What a failed contract can leave behind, and absence. Each is its own name."""

    SHAME = "hurt pride"
    WOUNDS = "wounded"
    DROUGHT = "fewer contracts"
    EXPOSED = "bribe or exile"
    BARRED = "barred"
    JAILED = "hard labor"
    FUGITIVE = "fugitive"
    SCARRED = "scarred"
    DYING = "at death's door"
    DEAD = "dead"
    AWAY = "away"


RESTRAINTS = (Fate.EXPOSED, Fate.JAILED, Fate.DYING, Fate.DEAD, Fate.AWAY)  # Under these, a character starts nothing.


@dataclass(frozen=True, slots=True)
class Aftermath:
    fate: Fate
    about: str = ""  # The settlement.
    amount: int = 0  # A penalty in percent, or the tries at escape that have been used.
    since: int = 0  # The day on which a sentence began.
    corpse: Corpse | None = None
    kind: Literal["aftermath"] = "aftermath"

    @property
    def name(self) -> str:
        return self.fate.capitalize()

    @property
    def sort(self) -> str:
        return self.fate


type Lasting = Annotated[StandingPrice | Troubled | Stonewall | Heat | Aftermath, Field(discriminator="kind")]
