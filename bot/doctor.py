"""`stoolpigeon doctor`: what is right and wrong with an install. It changes nothing, and a bot may be running."""

import os
import shutil
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bot.config import Config, ConfigError
from bot.play.core import decisions, post
from bot.play.features import FEATURES
from bot.store import checkup, upkeep
from bot.store.errors import StorageError
from bot.store.migrate import VERSIONS, version_of
from bot.store.models import Campaign, Decision, Notice
from rules.house import changes

LEAST_FREE = 100 * 2**20


class Finding(NamedTuple):
    good: bool
    words: str


async def examine(config: Config) -> AsyncIterator[Finding]:
    try:
        config.require_token()
        yield Finding(True, "The settings are valid, and there is a token. Only `run` tries it on Discord.")
    except ConfigError as error:
        yield Finding(False, str(error))
    try:
        with upkeep.plainly(config.database):
            async for finding in _database(config):
                yield finding
    except StorageError as error:
        yield Finding(False, str(error))


async def _database(config: Config) -> AsyncIterator[Finding]:
    location, name = config.database, upkeep.name_of(config.database)
    if (isinstance(location, Path) and not location.exists()) or not (version := await version_of(location)):
        yield Finding(True, f"There is nothing in {name} yet. `run` will set it up.")
        return
    if isinstance(location, Path):
        for problem in _file_problems(location):
            yield Finding(False, problem)
    if version != VERSIONS[-1]:
        yield Finding(
            True, f"{name} is of an earlier version. `run` will upgrade it, and then its data can be checked."
        )
        return
    yield Finding(True, f"{name} is at version {version}.")
    async with upkeep.transaction(location) as connection:
        problems = await connection.run_sync(checkup.damage) or await connection.run_sync(_data_problems)
        for problem in problems:
            yield Finding(False, problem)
        if not problems:
            yield Finding(True, f"The data is sound. {await connection.run_sync(checkup.census)}")


def _file_problems(path: Path) -> Iterator[str]:
    if os.name == "posix" and path.stat().st_mode & 0o077:
        yield f"Other users of this machine can open {path}. Run chmod 600 on it."
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        yield f"This user cannot write both {path} and its folder."
    if (free := shutil.disk_usage(path).free) < LEAST_FREE:
        yield f"The disk has only {free // 2**20} MB free."


def _data_problems(connection: Connection) -> list[str]:
    texts: list[tuple[str, Callable[..., object], Any]] = [
        ("A decision", partial(decisions.decode, FEATURES), select(Decision.id, Decision.kind, Decision.payload)),
        ("A message", post.decode, select(Notice.id, Notice.cards)),
        ("A campaign's house rules", changes.ruleset, select(Campaign.id, Campaign.house)),
    ]
    found = list(checkup.problems(connection))
    for what, decode, query in texts:
        found += checkup.listed(f"{what} cannot be read", checkup.undecoded(connection, query, decode))
    return found
