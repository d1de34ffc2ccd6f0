import shutil
import sqlite3
from contextlib import closing, nullcontext

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.store import upkeep
from bot.store.errors import StorageError
from bot.store.migrate import VERSIONS, migrate, upgrade
from bot.store.rows import Row
from tests.support.storage import ask, dump


async def test_models_and_migrations_agree(new_database, kind, tmp_path):
    (file := tmp_path / "blank.db").touch()
    async with upkeep.transaction(file if kind == "sqlite" else new_database(), writing=True) as connection:
        await connection.run_sync(upgrade)
        assert not await connection.run_sync(
            lambda each: compare_metadata(MigrationContext.configure(each), Row.metadata)
        )


def test_the_list_of_versions_is_alembics():
    assert [each.revision for each in ScriptDirectory("migrations").walk_revisions()][::-1] == list(VERSIONS)


def test_every_foreign_key_leads_an_index():
    for table in Row.metadata.tables.values():
        unique = [each for each in table.constraints if type(each).__name__ == "UniqueConstraint"]
        leading = {each.columns[0].name for each in [*table.indexes, *unique]}
        assert {key.parent.name for key in table.foreign_keys} <= leading, table.name


async def test_starting_again_leaves_a_campaign_as_it_was(party):
    await party.rumor("The mill.")
    before = dump(party.table)
    await migrate(party.table.database)
    assert dump(party.table) == before


async def test_a_new_database_is_for_its_owner_alone(tmp_path):
    await migrate(path := tmp_path / "data #1?" / "new.db")
    assert path.stat().st_mode & 0o077 == 0
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]


async def test_a_database_from_a_newer_version_is_refused(new_database):
    ask(database := new_database(), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="a newer version"):
        await migrate(database)
    assert ask(database, "SELECT * FROM alembic_version") == [("9999",)]


@pytest.mark.parametrize("sql", ["UPDATE alembic_version SET version_num = '9999'", "DROP TABLE alembic_version"])
async def test_a_file_that_is_refused_is_untouched(empty_file, tmp_path, sql):
    with closing(sqlite3.connect(path := shutil.copy(empty_file, tmp_path / "theirs.db"))) as connection:
        connection.executescript(f"PRAGMA journal_mode=DELETE; {sql}")
    before = path.read_bytes(), path.stat().st_mtime_ns
    with pytest.raises(StorageError, match="left as it was"):
        await migrate(path)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.on("sqlite")
@pytest.mark.parametrize("sound", [True, False])
async def test_a_backup_comes_before_an_upgrade_and_a_bad_upgrade_is_rolled_back(party, monkeypatch, sound):
    def step(config, _):
        column = "xp" if sound else "member_id"
        config.attributes["connection"].exec_driver_sql(f"UPDATE character SET {column} = 7")

    monkeypatch.setattr("bot.store.migrate.VERSIONS", (*VERSIONS, "next"))
    monkeypatch.setattr("alembic.command.upgrade", step)
    database, rows = party.table.database, "SELECT * FROM character"
    before = ask(database, rows)
    with nullcontext() if sound else pytest.raises(StorageError, match="would break it"):
        await migrate(database)
    [backup] = database.parent.glob("*-before-upgrade-*")
    assert ask(backup, rows) == before
    assert (ask(database, rows) != before) == sound
