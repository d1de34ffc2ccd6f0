"""What every part of a ruleset is built from."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator

from rules.dice import Formula, parse

T = TypeVar("T")

Notation = Annotated[Formula, PlainValidator(parse)]


class Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def band(table: Mapping[int, T], number: int) -> T:
    """Look up a table whose keys are where each band starts. The first band also takes whatever is below it."""
    return table[max((start for start in table if start <= number), default=min(table))]
