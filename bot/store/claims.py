"""Which process has what: a shard, a lane of notices, or a campaign to delete."""

import asyncio
from collections.abc import Collection

from sqlalchemy import TextClause, text
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.health import Health

_TAKE = text("SELECT key FROM unnest(CAST(:keys AS bigint[])) AS key WHERE pg_try_advisory_lock(key)")
_RELEASE = text("SELECT key FROM unnest(CAST(:keys AS bigint[])) AS key WHERE pg_advisory_unlock(key)")


class Claims:
    """For the one process on a SQLite file, which has everything."""

    async def take(self, keys: Collection[int]) -> set[int]:
        """Those of the keys that this process now has."""
        return set(keys)

    async def release(self, keys: Collection[int]) -> None:
        pass

    async def close(self) -> None:
        pass


class SharedClaims(Claims):
    """PostgreSQL's advisory locks. They end with their connection, so a process that dies keeps nothing."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._health = Health("claims")
        self._turn = asyncio.Lock()

    async def take(self, keys: Collection[int]) -> set[int]:
        return await self._change(_TAKE, keys, held=False)

    async def release(self, keys: Collection[int]) -> None:
        await self._change(_RELEASE, keys, held=True)

    async def close(self) -> None:
        await self._engine.dispose()

    async def _change(self, statement: TextClause, keys: Collection[int], *, held: bool) -> set[int]:
        """Changes those of the keys whose state is `held`: a lock taken twice would have to be released twice."""
        if not keys:
            return set()
        async with self._turn:
            with self._health.watching():
                async with self._engine.connect() as connection:
                    ours: set[int] = connection.info.setdefault("claims", set())  # A new connection has none.
                    chosen = [key for key in keys if (key in ours) == held]
                    ours ^= set(await connection.scalars(statement, {"keys": chosen}))
                    return ours & set(keys)
