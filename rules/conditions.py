"""Whatever lasts: the payloads of conditions."""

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


@dataclass(frozen=True, slots=True)
class SpyTrouble:
    target: str
    trouble: Trouble
    kind: Literal["trouble"] = "trouble"

    @property
    def name(self) -> str:
        return self.trouble.name


Lasting: TypeAlias = Annotated[StandingPrice | SpyTrouble, Field(discriminator="kind")]
