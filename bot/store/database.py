"""The engines: one writer that takes its callers in turn, and a pool of readers."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine

from bot.store.work import Work

BUSY_SECONDS = 30
READERS = 4

T = TypeVar("T")


class Database:
    """Runs plain functions of a session. Being plain, they cannot wait on anything but the database."""

    def __init__(self, path: Path) -> None:
        # SQLite loses or refuses simultaneous updates unless each takes the write lock before it reads.
        self._writer = _engine(path, 1, "BEGIN IMMEDIATE", "synchronous=FULL", "foreign_keys=ON")
        self._readers = _engine(path, READERS, "BEGIN", "query_only=ON")
        self._turn = asyncio.Lock()
        self._reading = asyncio.Semaphore(READERS)

    async def write(self, work: Callable[[Work], T]) -> T:
        """Run `work` in one transaction, and commit it unless it raises."""
        async with self._turn, _session(self._writer) as session:
            result = await session.run_sync(lambda plain: work(cast("Work", plain)))
            await session.commit()
            return result

    async def read(self, work: Callable[[Work], T]) -> T:
        async with self._reading, _session(self._readers) as session:
            return await session.run_sync(lambda plain: work(cast("Work", plain)))

    async def close(self) -> None:
        async with self._turn:
            await self._readers.dispose()
            await self._writer.dispose()


def take_control(engine: Engine, begin: str, *pragmas: str) -> None:
    """Start transactions ourselves, since the driver starts them only at the first write."""

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None
        for pragma in pragmas:
            connection.cursor().execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    @event.listens_for(engine, "handle_error")
    def discard(error: ExceptionContext) -> None:
        # A failed COMMIT, which has no statement, leaves its transaction open.
        error.is_disconnect |= error.statement is None


def _engine(path: Path, size: int, begin: str, *pragmas: str) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        pool_size=size,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"timeout": BUSY_SECONDS},
    )
    take_control(engine.sync_engine, begin, *pragmas)
    return engine


def _session(engine: AsyncEngine) -> AsyncSession:
    return AsyncSession(engine, sync_session_class=Work, expire_on_commit=False)
