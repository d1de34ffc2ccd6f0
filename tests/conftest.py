import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from itertools import count

import pytest
from hypothesis import settings

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from bot.store.migrate import migrate
from tests.support import postgres
from tests.support.party import Party
from tests.support.watch import watched

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    """anyio's plugin runs a test and its fixtures in one task, which simcord's context variables need."""
    return "asyncio"


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    _migrate(path)
    return path


@pytest.fixture(scope="session")
def empty_postgres():
    if not postgres.SERVER:
        pytest.skip("Needs TEST_POSTGRES_URL. Run it under .ci/with-postgres.")
    with postgres.new_database() as url:
        _migrate(url)
        yield url


def _migrate(location):
    """In a thread, since a test's event loop may be running."""
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, migrate(location)).result()


def pytest_generate_tests(metafunc):
    """A test that has a database runs on each kind, unless it is marked `on` one."""
    if "kind" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("on")
        metafunc.parametrize("kind", only.args if only else ["sqlite", *(["postgres"] if postgres.SERVER else [])])


@pytest.fixture
def new_database(kind, request, tmp_path):
    """Makes a database that is migrated and empty."""
    numbers, template = count(), request.getfixturevalue("empty_file" if kind == "sqlite" else "empty_postgres")
    with ExitStack() as made:
        yield (
            lambda: (
                shutil.copy(template, tmp_path / f"{next(numbers)}.db")
                if kind == "sqlite"
                else made.enter_context(postgres.new_database(template))
            )
        )


@pytest.fixture
def new_table(new_database):
    """Opens a fresh bot on a fresh server, under the watch that every test is kept under."""

    @asynccontextmanager
    async def opening(database=None):
        async with open_table(database or new_database(), LoadedDice()) as table:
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
