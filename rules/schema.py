"""What every part of a ruleset is built from."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator

from rules.dice import Formula, parse
from rules.errors import RuleError


def _notation(typed: object) -> Formula:
    try:
        return parse(str(typed))
    except RuleError as error:
        raise ValueError(error) from None


Notation = Annotated[Formula, PlainValidator(_notation)]


class Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def band[T](table: Mapping[int, T], number: int) -> T:
    """Look up a table whose keys are where each band starts. The first band also takes whatever is below it."""
    return table[max((start for start in table if start <= number), default=min(table))]
