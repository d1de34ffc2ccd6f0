"""Tests of the real process, against a stand-in for Discord on 127.0.0.1."""

from contextlib import AsyncExitStack

import pytest

from tests.loopback.process import launched, serving
from tests.loopback.stand_in import stand_in
from tests.support.postgres import spelt


@pytest.fixture
async def discord():
    async with stand_in(servers=6) as server:
        yield server


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture
async def start(discord, database, tmp_path):
    """Starts a bot on the test's database. None may log game text, or an error unless the test sets `may_err`."""
    bots = []

    async def starting(**settings):
        bots.append(
            await stack.enter_async_context(serving(discord, tmp_path, database_url=spelt(database), **settings))
        )
        return bots[-1]

    async with AsyncExitStack() as stack:
        yield starting
    for bot in bots:
        assert "MARKER" not in bot.output
        assert bot.may_err or " ERROR " not in bot.output, bot.output


@pytest.fixture
def stoolpigeon(discord, tmp_path):
    """Runs a command to its end, and gives its exit code and all that it wrote."""

    async def running(*arguments, database=None, **environment):
        environment |= {"STOOLPIGEON_DATABASE_URL": spelt(database)} if database else {}
        async with launched(discord, tmp_path, *map(str, arguments), **environment) as process:
            output = await process.ended()
        assert "Traceback" not in output
        assert "MARKER" not in output
        return process.child.returncode, output

    return running
