"""The database, whichever kind it is."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL

from bot.store import postgres, sqlite
from bot.store.claims import Claims, SharedClaims
from bot.store.clerks import Clerks
from bot.store.work import Work

READERS = 4
POSTGRES_WRITERS = 4
SQLITE_BATCH = 32
HOUSEKEEPING = 0  # The party for work that no one person is waiting on.

type Location = Path | URL  # A SQLite file, or a PostgreSQL database.


class Database:
    """Runs plain functions of a session. Being plain, they cannot wait on anything but the database.

    Waiting work is served a `party` at a time, so that a busy server holds up no other.
    """

    def __init__(self, location: Location) -> None:
        if isinstance(location, Path):
            self._writers = Clerks(sqlite.writer(location), "writing", 1, batch=SQLITE_BATCH)
            self._readers = Clerks(sqlite.readers(location, READERS), "reading", READERS)
            self.claims = Claims()
        else:
            writers = postgres.writers(location, POSTGRES_WRITERS)
            self._writers = Clerks(writers, "writing", POSTGRES_WRITERS, locking=True)
            self._readers = Clerks(postgres.readers(location, READERS), "reading", READERS)
            self.claims = SharedClaims(postgres.claimant(location))
        self.bulk = asyncio.Lock()  # Held by work that has a whole campaign in memory.

    async def write[T](self, work: Callable[[Work], T], party: int = HOUSEKEEPING) -> T:
        """Run `work`, and commit it unless it raises. If a transaction is rolled back, `work` may be run again."""
        return await self._writers.run(work, party)

    async def read[T](self, work: Callable[[Work], T], party: int = HOUSEKEEPING) -> T:
        return await self._readers.run(work, party)

    async def close(self) -> None:
        await self._readers.close()
        await self._writers.close()
        await self.claims.close()
