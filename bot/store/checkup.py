"""Looking for damage in stored data. What it says names rows by id, and holds no game text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Enum, Select, Text, cast, func, select

from bot.store.models import Character, Delivery, LedgerLine, Notice, Unit
from bot.store.rows import Frozen, Row
from rules.errors import RuleError

BATCH = 1000


def damage(connection: Connection) -> list[str]:
    """To the file itself. PostgreSQL looks after its own."""
    if connection.dialect.name != "sqlite":
        return []
    found = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    return [] if found == "ok" else [f"The file is damaged: {' '.join(found.split())}."]


def problems(connection: Connection) -> Iterator[str]:
    yield from unreadable(connection)
    for table in Row.metadata.sorted_tables:
        for key in table.foreign_keys:
            orphans = select(table.c.id).outerjoin(key.column.table, key.parent == key.column)
            found = connection.scalars(orphans.where(key.parent.is_not(None), key.column.is_(None))).all()
            yield from listed(f"In {table.name}, {key.parent.name} names a row that is missing", found)
    coins = (LedgerLine.character_id == Character.id, LedgerLine.unit == Unit.COIN)
    ledger = select(func.coalesce(func.sum(LedgerLine.amount), 0)).where(*coins).scalar_subquery()
    astray = select(Character.id).where(func.coalesce(Character.purse, 0) != ledger)
    yield from listed("A character's purse differs from its ledger", connection.scalars(astray).all())


def census(connection: Connection) -> str:
    tables = Row.metadata.tables
    campaigns, actions = (
        connection.scalar(select(func.count()).select_from(tables[name])) for name in ("campaign", "log_entry")
    )
    pending, held = (
        connection.scalar(select(func.count()).where(Notice.state == state))
        for state in (Delivery.PENDING, Delivery.HELD)
    )
    return f"Campaigns: {campaigns:,}. Actions: {actions:,}. Messages to send: {pending:,}. Undeliverable: {held:,}."


def listed(problem: str, ids: Sequence[int]) -> list[str]:
    return [f"{problem}: {len(ids):,} in all, such as id {ids[0]}."] if ids else []


def unreadable(connection: Connection) -> Iterator[str]:
    """Decodes each frozen value and enum by itself, so that one bad row does not hide the rest."""
    for column in (each for table in Row.metadata.sorted_tables for each in table.columns):
        if isinstance(column.type, Frozen | Enum) and (
            decode := column.type.result_processor(connection.dialect, None)
        ):
            bad = undecoded(connection, select(column.table.c.id, cast(column, Text)), decode)
            yield from listed(f"In {column.table.name}, {column.name} cannot be read", bad)


def undecoded(connection: Connection, query: Select[*tuple[Any, ...]], decode: Callable[..., object]) -> list[int]:
    """`query` gives an id, and then what `decode` takes."""
    bad = []
    for row_id, *stored in connection.execute(query.execution_options(yield_per=BATCH)):
        try:
            decode(*stored)
        except ValueError, LookupError, RuleError:
            bad.append(row_id)
    return bad
