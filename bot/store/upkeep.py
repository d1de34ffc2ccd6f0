"""A connection for the operator's commands, which fails in words for the operator."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from sqlite3 import Error as SQLiteError

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import postgres, sqlite
from bot.store.database import Location
from bot.store.errors import StorageError, sqlstate


def name_of(location: Location) -> str:
    """With no password."""
    if isinstance(location, Path):
        return str(location)
    return str(URL.create("postgresql", host=location.host, port=location.port, database=location.database))


@contextmanager
def plainly(location: Location) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError):
            verb = "write" if isinstance(location, Path) else "reach"
            cause = error.strerror or str(error) or "no answer"
        elif isinstance(error, DBAPIError | SQLiteError) or sqlstate(error):
            verb, cause = "use", str(getattr(error, "orig", error)).partition("\n")[0]  # Later lines quote rows.
        else:
            raise
        raise StorageError(f"Cannot {verb} the database {name_of(location)}: {cause.rstrip('.')}.") from None


@asynccontextmanager
async def transaction(location: Location, *, writing: bool = False) -> AsyncIterator[AsyncConnection]:
    if isinstance(location, URL):
        engine = (postgres.writers if writing else postgres.readers)(location, 1, patience=None)
    elif not location.is_file():
        raise StorageError(f"There is no database at {location}.")
    elif writing:  # Alembic alters a table by copying and dropping it, which foreign keys must not see.
        engine = sqlite.engine(location, 1, "BEGIN IMMEDIATE", "foreign_keys=OFF")
    else:
        engine = sqlite.readers(location, 1)
    try:
        with plainly(location):
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()
