"""Creating the database file and bringing it up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.store.database import take_control


class StorageError(Exception):
    """The database cannot be used. The message is written for the operator."""


def migrate(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every campaign's secrets.
        _upgrade(path)
    except OSError as error:
        raise StorageError(f"Cannot write the database {path}: {error.strerror}.") from None
    except DBAPIError as error:
        raise StorageError(f"Cannot use the database {path}: {error.orig}.") from None
    except CommandError:
        raise StorageError(f"The database {path} was made by another version of Stoolpigeon.") from None


def _upgrade(path: Path) -> None:
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool, hide_parameters=True)
    # Alembic alters a table by copying and dropping it, which foreign keys must not see.
    take_control(engine, "BEGIN IMMEDIATE", "journal_mode=WAL", "foreign_keys=OFF")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "migrations:.")
        command.upgrade(config, "head")
        changed = config.attributes.get("applied")
        if changed and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StorageError(f"Upgrading the database {path} would break it, so it was left as it was.")
