"""Whatever lasts: the payloads of conditions. Each has a name, a sort to find it by, and what it is about."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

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
    kind: Literal["trouble"] = "trouble"

    @property
    def name(self) -> str:
        return self.trouble.name

    @property
    def sort(self) -> str:
        return self.trouble.effect


Lasting: TypeAlias = Annotated[StandingPrice | Troubled, Field(discriminator="kind")]
