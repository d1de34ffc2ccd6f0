"""What each release stored opens whole in this one. The files are never changed."""

import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.config import Config
from bot.doctor import examine
from bot.store import archive
from bot.store.migrate import migrate
from bot.store.moving import move
from tests.support.exports import but_for_ids, export, members, walk_the_inbox
from tests.support.party import attached
from tests.support.postgres import spelt
from tests.support.storage import ask

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def test_this_version_is_kept():
    assert version("stoolpigeon") in [each.name for each in RELEASES]


async def assert_plays_on(dm, release):
    kept, now = members((release / "export.zip").read_bytes()), await export(dm)
    if f'"version": {archive.VERSION}' in kept["manifest.json"]:
        assert _data(now) == _data((release / "export.zip").read_bytes())
    assert "Clue 0.60 heron" in await dm.run("journal", character="Mira", find="0.60")
    assert "Hunted" in await dm.run("dm briefing", party="Mira")
    assert b"blackmail = 5" in await attached(await dm.run("campaign rules"))
    await walk_the_inbox(dm)
    assert "+5 gp" in await dm.run("dm award", character="Mira", gold=5)


def _data(exported):
    """Less what depends on who opened it, and when."""
    moved = ("data/member.jsonl", "data/search.jsonl", "data/pace.jsonl", "data/log_entry.jsonl")
    return {
        name: len(lines) if name in moved else lines for name, lines in but_for_ids(exported).items() if "data/" in name
    }


@each_release
async def test_its_database_opens(release, kind, new_database, new_table, tmp_path):
    await migrate(database := shutil.copy(release / "stoolpigeon.db", tmp_path / "kept.db"))
    database.chmod(0o600)
    if kind == "postgres":
        await move(database, database := new_database())
    assert [each async for each in examine(Config(token="x", database_url=spelt(database))) if not each.good] == []
    for timed in ("pace", "search"):  # Their deadlines have long passed.
        ask(database, f"UPDATE {timed} SET wake_at = NULL")
    ask(database, "UPDATE log_entry SET interaction_id = -interaction_id")  # simcord gives out the same ids again.
    async with new_table(database) as table:
        dm = table.seat("Dana")
        ask(database, "UPDATE campaign SET guild_id = ?, purge_at = NULL", table.guild.id)
        ask(database, "UPDATE binding SET guild_id = ?", table.guild.id)
        ask(database, "UPDATE member SET user_id = ? WHERE name = 'Dana'", dm.member.id)
        await assert_plays_on(dm, release)


@each_release
async def test_its_export_imports(release, table):
    dm = table.seat("Dana", manages_server=True)
    assert "is restored" in await dm.run("campaign import", file=("export.zip", (release / "export.zip").read_bytes()))
    await assert_plays_on(dm, release)
