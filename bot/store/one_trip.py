"""aiosqlite, with one trip to its thread for a statement.

By itself it makes four: to open a cursor, execute, fetch and close. Each costs more than one of our queries.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any, Self

import aiosqlite
from aiosqlite.context import contextmanager

FIRST_ROWS = 1000


class Connection(aiosqlite.Connection):
    """Its sqlite3 connection must be made with `check_same_thread=False`."""

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


class _Cursor(aiosqlite.Cursor):
    """Brings the first rows back with the statement. If there may be more, it goes on as an ordinary cursor."""

    def __init__(self, connection: Connection, cursor: sqlite3.Cursor) -> None:
        super().__init__(connection, cursor)
        self._rows: list[Any] = []
        self._more = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> Self:
        def trip() -> list[Any]:
            return self._cursor.execute(sql, tuple(parameters or ())).fetchmany(FIRST_ROWS)

        self._rows = await self._execute(trip)  # type: ignore[no-untyped-call]
        self._more = len(self._rows) == FIRST_ROWS
        return self

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int | None = None) -> Iterable[Any]:
        size = size or self.arraysize
        rows, self._rows = self._rows[:size], self._rows[size:]
        return [*rows, *await super().fetchmany(size - len(rows))] if self._more and len(rows) < size else rows

    async def fetchall(self) -> Iterable[Any]:
        rows, self._rows = self._rows, []
        return [*rows, *await super().fetchall()] if self._more else rows

    async def close(self) -> None:
        if self._more:
            await super().close()
