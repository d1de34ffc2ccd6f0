"""Creating the database and bringing it up to date."""

import logging
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect
lazy from alembic import command
lazy from alembic.config import Config

from bot.store import snapshot, sqlite, upkeep
from bot.store.database import Location
from bot.store.errors import StorageError
from bot.store.models import Campaign

VERSIONS = ("0001",)  # The migrations, in order. Knowing them saves loading Alembic, which is large.
_MIGRATING = -1  # An advisory lock, for processes that start together.

log = logging.getLogger(__name__)


async def version_of(location: Location) -> str | None:
    """None for an empty database. One that this version must not touch is refused."""

    def read(connection: Connection) -> str | None:
        if not (tables := inspect(connection).get_table_names()):
            return None
        if "alembic_version" not in tables:
            raise StorageError(f"The database {upkeep.name_of(location)} is not Stoolpigeon's. It was left as it was.")
        return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    async with upkeep.transaction(location) as connection:
        version = await connection.run_sync(read)
    if version and version not in VERSIONS:
        raise StorageError(
            f"The database {upkeep.name_of(location)} was made by a newer version of Stoolpigeon. "
            "It was left as it was: upgrade the bot."
        )
    return version


async def migrate(location: Location, *, back_up: bool = True) -> None:
    if isinstance(location, Path):
        snapshot.create(location)
    version = await version_of(location)
    if isinstance(location, Path):
        with upkeep.plainly(location), closing(sqlite.connect(location)) as file:
            file.execute("PRAGMA journal_mode=WAL")
        if back_up and version in VERSIONS[:-1]:
            log.info("Saved the database as %s, before upgrading it.", snapshot.beside(location, "before-upgrade"))
    if version != VERSIONS[-1]:
        async with upkeep.transaction(location, writing=True) as connection:
            await connection.run_sync(_create if isinstance(location, Path) and not version else upgrade)
        log.info("The database is now at version %s.", VERSIONS[-1])


def _create(connection: Connection) -> None:
    """A new SQLite file, straight from the models."""
    Campaign.metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (VERSIONS[-1],))


def upgrade(connection: Connection) -> None:
    if not (is_sqlite := connection.dialect.name == "sqlite"):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, VERSIONS[-1])
    if is_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError("Upgrading the database would break it, so it was left as it was.")
