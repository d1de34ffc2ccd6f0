"""A whole /gather, with the DM's card delivered, against a plain bot. Both are real processes, and take turns."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.plain_bot import RECORDS
from tests.loopback.payloads import User, words
from tests.loopback.process import found, serving
from tests.loopback.stand_in import stand_in, until
from tests.support.party import ASKING

ROUNDS = 5
SHAPES = ((100, 10, 100, 1000), (10, 100, 100, 1000), (1, 200, 100, 600), (10, 10, 1, 200))
UNPACED = {"requests_per_second": 1_000_000}  # The stand-in has no such limit, and the plain bot keeps to none.


@asynccontextmanager
async def ours(servers, players):
    with TemporaryDirectory() as folder:
        async with stand_in(servers) as discord, serving(discord, folder, **UNPACED) as process:
            await found(discord, range(servers), players)
            yield discord, process, folder


@asynccontextmanager
async def plain(servers, players):
    program = (
        f"sys.path.append({str(Path.cwd())!r}); from tests.benchmarks.plain_bot import main; main({servers}, {players})"
    )
    with TemporaryDirectory() as folder:
        async with stand_in(servers) as discord, serving(discord, folder, program) as process:
            yield discord, process, folder


def in_turn(servers, players):
    return cycle([User(server, seat) for seat in range(1, 1 + players) for server in range(servers)])


async def gathers(discord, people, at_once, commands):
    """Commands a second, until the DMs have every card. Each player waits for a reply before the next goes."""
    turns, before, started = islice(people, commands), discord.delivered, perf_counter()

    async def play():
        for player in turns:
            assert ASKING["about"] in words(await discord.run(player, "gather", **ASKING))

    await asyncio.gather(*(play() for _ in range(at_once)))
    await until(lambda: discord.delivered == before + commands)
    return commands / (perf_counter() - started)


def raw(folder, commands=2000):
    """The plain bot's nine statements and its commit, straight through sqlite3, with no Discord."""
    player, started = User(0, 1), perf_counter()
    with closing(sqlite3.connect(Path(folder, "plain.db"), isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous=FULL")
        for _ in range(commands):
            connection.execute("BEGIN IMMEDIATE")
            for where in ("campaign WHERE id", "member WHERE id", "character WHERE id", "relation WHERE owner"):
                connection.execute(f"SELECT * FROM {where} = ?", [player.id]).fetchall()
            for change in ("member SET actions = actions + 1", "character SET purse = purse - 25"):
                connection.execute(f"UPDATE {change} WHERE id = ?", [player.id])
            for record in RECORDS:
                connection.execute(f"INSERT INTO {record.__tablename__} (owner, text) VALUES (?, 'Eels')", [player.id])
            connection.execute("COMMIT")
    return commands / (perf_counter() - started)


async def measure(servers, players, at_once, commands):
    async with ours(servers, players) as (mine, *_), plain(servers, players) as (theirs, _, folder):
        sides = [(discord, in_turn(servers, players)) for discord in (mine, theirs)]
        _warm, *rounds = [
            [*[await gathers(*side, at_once, commands) for side in sides], raw(folder)] for _ in range(1 + ROUNDS)
        ]
    a, b, c = map(median, zip(*rounds, strict=True))
    ratios = sorted(each[0] / each[1] for each in rounds)
    spread = f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(f"| {at_once} | {servers} | {a:.0f} | {b:.0f} | {spread} | {a / c:.2f} |", flush=True)


async def main():
    print("\n| At once | Campaigns | Stoolpigeon (a second) | Plain bot | Times as fast | Against raw sqlite3 |")
    print("|---|---|---|---|---|---|")
    for shape in SHAPES:
        await measure(*shape)
