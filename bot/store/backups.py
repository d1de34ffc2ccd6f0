"""Backing up a SQLite file, and putting a backup back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import checkup, snapshot, upkeep
from bot.store.errors import StorageError
from bot.store.migrate import migrate, version_of


async def back_up(database: Path, target: Path | None) -> Path:
    await require_data(database)
    if not target or not target.suffix or target.is_dir():
        target = snapshot.dated(database, target or database.parent, "backup")
    snapshot.save(database, target)
    return target


async def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the data that it replaced has been saved."""
    if backup.resolve() == database.resolve():
        raise StorageError(f"{backup} is the database itself. Name a backup of it.")
    async with current_copy(backup, database.parent) as copy:
        snapshot.create(database)
        try:
            has_data = await version_of(database)
        except StorageError as error:
            raise StorageError(
                f"{error} To restore all the same, stop the bot, and move that file and its -wal and -shm away."
            ) from None
        with upkeep.plainly(database):
            if has_data:
                return snapshot.replace(database, copy)
            snapshot.overwrite(database, copy)
    return None


@asynccontextmanager
async def current_copy(source: Path, near: Path) -> AsyncIterator[Path]:
    """A sound copy at this version's schema. The source is left as it is."""
    await require_data(source)
    async with upkeep.transaction(source) as connection:
        if damage := await connection.run_sync(checkup.damage):
            raise StorageError(f"Cannot use {source}. {damage[0]}")
    with upkeep.plainly(near):
        near.mkdir(parents=True, exist_ok=True)
        folder = TemporaryDirectory(dir=near)
    with folder:
        snapshot.save(source, copy := Path(folder.name, source.name))
        await migrate(copy, back_up=False)
        yield copy


async def require_data(path: Path) -> None:
    if not await version_of(path):
        raise StorageError(f"{path} is empty.")
