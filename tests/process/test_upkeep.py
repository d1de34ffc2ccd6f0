"""backup, restore, move and doctor."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from bot.store.rows import Row
from tests.loopback.payloads import User, words
from tests.loopback.process import found, gather, rumor_card, serving
from tests.loopback.stand_in import TOKEN, until
from tests.support import postgres
from tests.support.storage import ask
from tests.support.watch import assert_purses_equal_ledgers

DANA, ANA = User(0, 0), User(0, 1)


def everything(database):
    """A log entry's `touched` is a set, which may be written in any order."""

    def rows(table):
        columns = ", ".join(f'"{name}"' for name in table.columns.keys())  # noqa: SIM118
        for values in ask(database, f'SELECT {columns} FROM "{table.name}" ORDER BY id'):
            row = dict(zip(table.columns.keys(), values, strict=True))
            yield row | {"touched": sorted(json.loads(row["touched"]))} if row.get("touched") else row

    return {name: [*rows(table)] for name, table in Row.metadata.tables.items()}


def topics(database):
    return {title.split()[-1] for (title,) in ask(database, "SELECT title FROM decision")}


@pytest.mark.on("sqlite")
async def test_a_backup_taken_in_mid_play_is_restored_under_the_running_bot(discord, start, stoolpigeon, database):
    await start()
    players = await found(discord, range(6), players=3)
    await gather(discord, ANA, "eels")
    backup = database.with_name("backups") / "monday.db"
    saving = asyncio.ensure_future(stoolpigeon("backup", backup, database=database))
    while not saving.done():
        await asyncio.gather(*(gather(discord, each, "rats") for each in players[1:]), asyncio.sleep(0.4))
    assert saving.result() == (0, f"Saved {backup}.\n")
    assert (list(backup.parent.iterdir()), backup.stat().st_mode & 0o077) == ([backup], 0)
    assert_purses_equal_ledgers(backup)

    await gather(discord, ANA, "owls")
    restoring, told = asyncio.ensure_future(stoolpigeon("restore", backup, database=database)), {"owls"}
    while not restoring.done():
        about = f"x{len(told)}"
        assert about in await gather(discord, players[1 + len(told) % 17], about)
        told.add(about)
    code, output = restoring.result()
    assert code == 0
    assert told <= topics(Path(output.split("is in ")[1].removesuffix(".\n"))) | topics(database)
    status = words(await discord.run(ANA, "status"))
    assert ("eels" in status, "owls" in status) == (True, False)
    await gather(discord, ANA, "bats")
    await discord.arrival(DANA.inbox, "bats")
    assert topics(database) - told == {"eels", "rats", "bats"}
    assert ask(database, "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.on("sqlite")
async def test_a_bad_backup_or_restore_changes_nothing(party, stoolpigeon, tmp_path):
    database = party.table.database
    before = everything(database)
    assert (await stoolpigeon("backup", "good.db", database=database))[0] == 0
    assert (await stoolpigeon("backup", "nightly/", database=database))[1].startswith("Saved nightly/0-backup-")
    good = (tmp_path / "good.db").read_bytes()
    (tmp_path / "cut.db").write_bytes(good[: len(good) // 2])
    (tmp_path / "empty.db").touch()
    ask(shutil.copy(tmp_path / "good.db", tmp_path / "newer.db"), "UPDATE alembic_version SET version_num = '9999'")
    ask(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    for *command, message in (
        ("backup", "good.db", "is there already"),
        ("restore", "missing.db", "There is no database at missing.db"),
        ("restore", "cut.db", "malformed"),
        ("restore", "empty.db", "is empty"),
        ("restore", "newer.db", "a newer version"),
        ("restore", "other.db", "is not Stoolpigeon's"),
        ("restore", database, "is the database itself"),
        ("move", "good.db", "First set database_url"),
    ):
        code, output = await stoolpigeon(*command, database=database)
        assert (code, len(output.splitlines())) == (1, 1)
        assert message in output
    assert everything(database) == before
    assert (tmp_path / "good.db").read_bytes() == good

    assert await stoolpigeon("restore", "good.db", database=tmp_path / "new" / "home.db") == (0, "Restored good.db.\n")
    assert everything(tmp_path / "new" / "home.db") == before


@pytest.mark.on("sqlite")
async def test_an_install_moves_to_postgresql_whole_and_its_old_buttons_work(
    discord, start, stoolpigeon, database, empty_postgres, tmp_path
):
    bot = await start()
    await found(discord, range(2), players=2)
    card = await rumor_card(discord, ANA, "eels")
    with postgres.new_database() as target:
        assert "Stop it first" in (await stoolpigeon("move", database, database=target))[1]
        await until(lambda: not ask(database, "SELECT 1 FROM notice WHERE state != 'SENT'"))
        await bot.kill()
        code, output = await stoolpigeon("move", database, database=target)
        assert code == 0
        assert target.password not in output
        assert everything(target) == everything(database)
        assert "has campaigns already" in (await stoolpigeon("move", database, database=target))[1]
        assert "use pg_dump" in (await stoolpigeon("backup", database=target))[1]
        async with serving(discord, tmp_path, database_url=postgres.spelt(target)):
            await discord.fill(DANA, card, "Write", text="They meet at the mill.")
            await discord.arrival(ANA.inbox, "They meet at the mill.")


async def test_the_doctor_names_each_kind_of_damage_and_quotes_none_of_it(party, stoolpigeon, kind):
    database = party.table.database
    await party.rumor("MARKER at the mill.")
    code, output = await stoolpigeon("doctor", database=database, DISCORD_TOKEN=TOKEN)
    assert code == 0
    assert "The data is sound. Campaigns: 1. Actions: 5." in output

    if kind == "postgres":
        ask(database, "SET session_replication_role = replica")  # Which checks no foreign key.
    ask(database, "UPDATE character SET sheet = 'MARKER', purse = purse + 1 WHERE name = 'Mira'")
    ask(database, "UPDATE decision SET payload = 'MARKER', outcome = 'MARKER', closed_by = 1")
    before = everything(database)
    code, output = await stoolpigeon("doctor", database=database)
    assert code == 1
    assert [line.partition(":")[0][8:] for line in output.splitlines() if line.startswith("PROBLEM")] == [
        "There is no bot token. Set DISCORD_TOKEN; the README says how to get one.",
        "In character, sheet cannot be read",
        "In decision, outcome cannot be read",
        "In decision, closed_by names a row that is missing",
        "A character's purse differs from its ledger",
        "A decision cannot be read",
    ]
    assert everything(database) == before
    ask(database, "UPDATE character SET purse = purse - 1 WHERE name = 'Mira'")


async def test_the_doctor_makes_no_database(stoolpigeon, tmp_path):
    code, output = await stoolpigeon("doctor", DISCORD_TOKEN=TOKEN)
    assert (code, list(tmp_path.iterdir())) == (0, [])
    assert "There is nothing in stoolpigeon.db yet" in output
