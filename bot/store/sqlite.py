"""SQLite: its engines, and the lock that keeps a file to one bot."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import AsyncAdaptedQueuePool

from bot.store import one_trip
from bot.store.errors import StorageError

BUSY_SECONDS = 30


def connect(path: Path) -> sqlite3.Connection:
    """To a file that is there: a missing one is an error, and never a new database."""
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=rw", timeout=BUSY_SECONDS, check_same_thread=False, uri=True
    )


def writer(path: Path) -> AsyncEngine:
    # SQLite loses or refuses simultaneous updates unless each takes the write lock before it reads.
    made, opened = engine(path, 1, "BEGIN IMMEDIATE", "synchronous=FULL", "foreign_keys=ON"), path.stat()

    @event.listens_for(made.sync_engine, "commit")
    def require_same_file(_: Connection) -> None:
        # SQLite would go on writing to a file that has been deleted or replaced.
        if not os.path.samestat(opened, path.stat()):
            raise FileNotFoundError

    return made


def readers(path: Path, size: int) -> AsyncEngine:
    return engine(path, size, "BEGIN", "query_only=ON")


def engine(path: Path, size: int, begin: str, *pragmas: str) -> AsyncEngine:
    made = create_async_engine(
        "sqlite+aiosqlite://",
        async_creator=lambda: one_trip.Connection(partial(connect, path), one_trip.FIRST_ROWS),
        poolclass=AsyncAdaptedQueuePool,
        pool_size=size,
        max_overflow=0,
        hide_parameters=True,
    )
    take_control(made.sync_engine, begin, *pragmas)
    return made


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


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The system lets go of the lock when its process ends, however it ends."""
    try:
        held = FileLock(f"{path.resolve()}.lock", timeout=0).acquire()
    except Timeout:
        raise StorageError(
            f"A bot is running on {path}, and a SQLite file serves one process. Stop it first."
        ) from None
    except OSError as error:
        raise StorageError(f"Cannot write {path}.lock: {error.strerror}.") from None
    with held:
        yield
