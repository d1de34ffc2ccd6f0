import shutil
from contextlib import asynccontextmanager
from functools import partial
from itertools import count

import pytest
from hypothesis import settings

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from bot.store.migrate import migrate
from tests.support.party import Party
from tests.support.watch import watched

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    """anyio's plugin runs a test and its fixtures in one task, which simcord's context variables need."""
    return "asyncio"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    migrate(path)
    return path


@pytest.fixture
def new_table(empty_database, tmp_path):
    """Opens a fresh bot on a fresh server, under the watch that every test is kept under."""
    numbers = count()

    @asynccontextmanager
    async def opening():
        database = shutil.copy(empty_database, tmp_path / f"{next(numbers)}.db")
        async with open_table(database, LoadedDice()) as table:
            # simcord looks for unfinished work every 50 ms, which would be most of a test's time.
            table.env._settle_internal = partial(table.env._settle_internal, idle=0.001)
            with watched(table):
                yield table

    return opening


@pytest.fixture
async def table(new_table):
    """A server with the bot on it, and no campaign."""
    async with new_table() as table:
        yield table


@pytest.fixture
async def party(table):
    """A campaign: Dana runs it, Ana plays Mira and Ben plays Corvin."""
    return await Party.gather_at(table)
