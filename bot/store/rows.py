"""What all tables share: ids, foreign keys, and columns that hold frozen values."""

import secrets
from enum import Enum
from functools import cached_property
from typing import Any, ClassVar

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column

FIRST_ID = 1 << 62


def new_id() -> int:
    """Random, so that an id cannot be guessed and an old button never meets a new row. All are above Discord's ids."""
    return FIRST_ID | secrets.randbits(62)


def reference(table: str, *, index: bool = True) -> MappedColumn[Any]:
    """A foreign key. It is checked at the commit, so that undo can restore rows in any order."""
    return mapped_column(sa.ForeignKey(f"{table}.id", deferrable=True, initially="DEFERRED"), index=index)


def caption(words: str) -> dict[str, str]:
    """Column info: what the DM calls this column when an undo would change it."""
    return {"caption": words}


class PostgresText(sa.TypeDecorator[str]):
    """PostgreSQL's text cannot hold NUL."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and value.replace("\0", "\N{REPLACEMENT CHARACTER}")


class Frozen(sa.TypeDecorator[Any]):
    """An immutable value, stored as JSON. It can only be replaced whole, which undo can see."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.shape)

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else self.adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else self.adapter.validate_json(value)


class Row(DeclarativeBase):
    metadata = sa.MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        int: sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
        str: sa.Text().with_variant(PostgresText(), "postgresql"),
        Enum: sa.Enum(Enum, native_enum=False, length=20),
    }

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, sort_order=-2)


class CampaignRow(Row):
    """A row that belongs to one campaign."""

    __abstract__ = True

    campaign_id: Mapped[int] = reference("campaign")
    seq: Mapped[int] = mapped_column(sort_order=-1)  # The order of creation, which random ids cannot give.


class GameRow:
    """Marks the state of the game, which undo restores."""

    # Two actions that both loaded the same anchor depend on each other.
    anchor: ClassVar[bool] = False

    @property
    def label(self) -> str:
        """What the DM calls this row."""
        raise NotImplementedError
