"""Starting, stopping and settings."""

import asyncio
import re
import signal
import tomllib
from pathlib import Path

import pytest

from bot import config
from tests.loopback.process import found, gather, launched
from tests.loopback.stand_in import TOKEN
from tests.support.storage import ask


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_run_needs_only_a_token_and_stops_cleanly(discord, tmp_path, stop):
    discord.gateway.shards = 2
    async with launched(discord, tmp_path, "run", DISCORD_TOKEN=TOKEN, STOOLPIGEON_LOG_LEVEL="DEBUG") as process:
        await process.says("Serving 6 servers, on shards [0, 1] of 2.")
        process.child.send_signal(stop)
        output = await process.ended()
    assert process.child.returncode == 0
    assert "client_id=4242&scope=bot+applications.commands&permissions=274877959168" in output
    assert output.endswith("Stopped.\n")
    assert "MARKER" not in output
    assert "Traceback" not in output
    assert "gather" in [command["name"] for command in discord.commands]
    assert {file.name for file in tmp_path.iterdir()} - {"stoolpigeon.db.lock"} == {"stoolpigeon.db"}


async def test_a_stop_in_mid_play_finishes_what_is_in_hand_and_turns_the_rest_away(discord, start, database):
    bot = await start(requests_per_second=1000)
    players, asked = await found(discord, range(6), players=3), []
    for number, player in enumerate(players * 10):
        if number == len(players) * 5:
            bot.child.terminate()
        asked.append(asyncio.ensure_future(gather(discord, player, "eels")))
        await asyncio.sleep(0.002)
    assert (await bot.ended()).endswith("Stopped.\n")
    replies = [each.result() for each in asked if not each.cancel()]
    assert any("The bot is stopping" in each for each in replies)
    assert ask(database, "SELECT count(*) FROM decision") == [(sum("eels" in each for each in replies),)]


async def test_a_second_process_on_the_same_file_or_shard_is_refused(start, stoolpigeon, database, kind):
    first = await start()
    code, output = await stoolpigeon("run", database=database, DISCORD_TOKEN=TOKEN)
    assert code == 1
    assert ("A bot is running on" if kind == "sqlite" else "Another process serves shard 0") in output
    await first.kill()
    await start()


@pytest.mark.parametrize(
    ("environment", "file", "message"),
    [
        ({}, None, "There is no bot token"),
        ({"DISCORD_TOKEN": "MARKER-wrong"}, None, "Discord rejected the token"),
        ({"DISCORD_TOKEN": "MARKER\nwrong"}, None, "The setting token is wrong"),
        ({}, f'tokn = "{TOKEN}"', "Unknown setting tokn in config.toml. Did you mean token?"),
        ({}, f"token = {TOKEN}", "config.toml is not valid TOML"),
        ({"DISCORD_TOKEN": TOKEN, "STOOLPIGEON_DATABSE_URL": "x"}, None, "Did you mean STOOLPIGEON_DATABASE_URL?"),
        ({"DISCORD_TOKEN": TOKEN, "STOOLPIGEON_DATABASE_URL": "mysql://me:MARKER@db"}, None, "must name a SQLite file"),
        ({"DISCORD_TOKEN": TOKEN}, 'database_url = "sqlite:///config.toml/x.db"', "Cannot write the database"),
        ({"DISCORD_TOKEN": TOKEN}, 'database_url = "sqlite:///config.toml"', "file is not a database"),
        ({"DISCORD_TOKEN": TOKEN}, 'database_url = "postgres://me:MARKER@127.0.0.1:x/db"', "write it as postgresql://"),
        (
            {"DISCORD_TOKEN": TOKEN},
            'database_url = "postgres://me:MARKER@/db?host=/nowhere"',
            "Cannot reach the database",
        ),
        ({"DISCORD_TOKEN": TOKEN}, 'database_url = "postgres://me:a@MARKER@127.0.0.1/db"', "%40 for an @"),
        ({"DISCORD_TOKEN": TOKEN}, 'database_url = "postgres://127.0.0.1:99999/db"', "write it as postgresql://"),
        ({"DISCORD_TOKEN": TOKEN}, "shard_ids = [0]", "one less than shard_count"),
        ({"DISCORD_TOKEN": TOKEN, "STOOLPIGEON_SHARD_IDS": "0, 1"}, "shard_count = 4", "only on PostgreSQL"),
    ],
)
async def test_a_bad_start_gets_one_plain_line(stoolpigeon, tmp_path, environment, file, message):
    if file:
        (tmp_path / "config.toml").write_text(file)
    code, output = await stoolpigeon("run", **environment)
    assert code == 1
    assert message in output
    assert len([line for line in output.splitlines() if " INFO " not in line]) == 1


async def test_the_demo_plays_with_no_token_and_leaves_nothing_behind(stoolpigeon, tmp_path):
    code, output = await stoolpigeon("demo")
    assert code == 0
    for words in ("A direct message to Dana", "Hidden flag", "Mira learns: the Red Hand", "Undone: 1 action"):
        assert words in output
    assert not list(tmp_path.iterdir())


def test_the_example_explains_every_setting_with_its_default():
    settings = re.findall(r"^# (\w+ = .*)$", Path("config.example.toml").read_text(), re.MULTILINE)
    example = tomllib.loads("\n".join(settings))
    assert example.keys() == config.Config.model_fields.keys()
    assert config.Config(**example) == config.Config()


def test_the_environment_wins_over_a_file_saved_by_notepad(tmp_path, monkeypatch):
    file = tmp_path / "bot.toml"
    file.write_bytes(b'\xef\xbb\xbfTOKEN = "from-the-file"\r\ndatabase_url = "sqlite:///file.db"\r\n')
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("STOOLPIGEON_DATABASE_URL", "sqlite:////srv/env.db")
    loaded = config.load(file)
    assert (loaded.token.get_secret_value(), loaded.database) == ("from-the-file", Path("/srv/env.db"))
