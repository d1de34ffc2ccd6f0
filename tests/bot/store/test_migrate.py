import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine
from sqlalchemy.exc import IntegrityError

from bot.store.migrate import StorageError, migrate
from bot.store.rows import Row
from tests.support.storage import dump, query


def test_models_and_migrations_agree(empty_database):
    engine = create_engine(f"sqlite:///{empty_database}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    engine.dispose()


def test_every_foreign_key_leads_an_index():
    for table in Row.metadata.tables.values():
        unique = [each for each in table.constraints if type(each).__name__ == "UniqueConstraint"]
        leading = {each.columns[0].name for each in [*table.indexes, *unique]}
        assert {key.parent.name for key in table.foreign_keys} <= leading, table.name


async def test_starting_again_leaves_a_campaign_as_it_was(party):
    await party.rumor("The mill.")
    before = dump(party.table)
    migrate(party.table.database)
    assert dump(party.table) == before
    assert query(party.table, "PRAGMA journal_mode") == [("wal",)]


async def test_the_writer_is_durable_and_checks_foreign_keys(table):
    def pragmas(session):
        return [
            session.connection().exec_driver_sql(f"PRAGMA {each}").scalar() for each in ("synchronous", "foreign_keys")
        ]

    assert await table.bot.game.database.write(pragmas) == [2, 1]


def test_a_new_database_is_for_its_owner_alone(tmp_path):
    migrate(tmp_path / "data" / "new.db")
    assert (tmp_path / "data" / "new.db").stat().st_mode & 0o077 == 0


def test_a_database_from_another_version_is_refused(tmp_path):
    migrate(tmp_path / "new.db")
    with closing(sqlite3.connect(tmp_path / "new.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="another version"):
        migrate(tmp_path / "new.db")


async def test_a_commit_that_fails_does_not_spoil_the_next(party):
    def orphan(session):
        session.connection().exec_driver_sql("UPDATE character SET member_id = 1")

    with pytest.raises(IntegrityError):
        await party.table.bot.game.database.write(orphan)
    assert "+5 gp" in await party.dm.run("dm award", character="Mira", gold=5)
