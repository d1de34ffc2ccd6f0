"""Moving a SQLite install's data to PostgreSQL."""

from pathlib import Path

from sqlalchemy import URL, func, insert, select

from bot.store import backups, checkup, sqlite, upkeep
from bot.store.errors import StorageError
from bot.store.migrate import migrate
from bot.store.models import Campaign
from bot.store.rows import Row

BATCH = 1000


async def move(source: Path, target: URL) -> int:
    """All of it in one transaction, with the same ids, so that old buttons still work. Returns how many rows."""
    await backups.require_data(source)
    with sqlite.sole_use(source):
        async with backups.current_copy(source, source.parent) as copy, upkeep.transaction(copy) as old:
            if problems := await old.run_sync(lambda connection: list(checkup.unreadable(connection))):
                raise StorageError(f"Nothing was moved. {problems[0]}")
            await migrate(target)
            async with upkeep.transaction(target, writing=True) as new:
                await new.exec_driver_sql("LOCK TABLE campaign IN EXCLUSIVE MODE")
                if await new.scalar(select(func.count(Campaign.id))):
                    raise StorageError(f"{upkeep.name_of(target)} has campaigns already, so nothing was moved.")
                moved = 0
                for table in Row.metadata.sorted_tables:
                    async for rows in (await old.stream(select(table))).mappings().partitions(BATCH):
                        await new.execute(insert(table), [dict(row) for row in rows])
                        moved += len(rows)
                await new.exec_driver_sql("ANALYZE")
    return moved
