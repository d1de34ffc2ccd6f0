"""A burst of commands, and the real process's memory."""

import asyncio
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.crowd import gathers, in_turn, ours
from tests.loopback.payloads import words
from tests.loopback.process import serving
from tests.loopback.stand_in import stand_in, until
from tests.support.party import ASKING

SERVERS, PLAYERS = 100, 10
BURSTS = 3
BARE = """
import os
client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
@client.event
async def on_ready():
    print("Serving", flush=True)
client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
"""


async def burst():
    print("\n| Burst | Acknowledged: median (s) | Slowest (s) | All answered (s) | All cards delivered (s) |")
    print("|---|---|---|---|---|")
    async with ours(SERVERS, PLAYERS) as (discord, *_):
        people = in_turn(SERVERS, PLAYERS)
        for _ in range(BURSTS):
            await _burst(discord, [next(people) for _ in range(SERVERS * PLAYERS)])


async def _burst(discord, players):
    before, started = discord.delivered, perf_counter()
    exchanges = [await discord.start(each, "gather", **ASKING) for each in players]
    assert all(ASKING["about"] in words(reply) for reply in await asyncio.gather(*exchanges))
    answered = perf_counter() - started
    await until(lambda: discord.delivered == before + len(players))
    waits = [each.waited for each in exchanges]
    times = f"{median(waits):.2f} | {max(waits):.2f} | {answered:.1f} | {perf_counter() - started:.1f}"
    print(f"| {len(players):,} | {times} |", flush=True)


async def idle():
    print("\n| Idle, in servers | Stoolpigeon (MB) | Bare client (MB) | Ratio |\n|---|---|---|---|")
    for servers in (1, 2000):
        with TemporaryDirectory() as folder:
            mine, bare = [await _idle_size(servers, folder, **how) for how in ({}, {"program": BARE})]
        print(f"| {servers:,} | {mine:.0f} | {bare:.0f} | {mine / bare:.2f} |")


async def _idle_size(servers, folder, **how):
    async with stand_in(servers) as discord, serving(discord, folder, **how) as process:
        await asyncio.sleep(5)
        return process.megabytes()


async def memory():
    print("\n| Commands | Memory (MB) | A second |\n|---|---|---|")
    async with ours(SERVERS, PLAYERS) as (discord, process, _):
        people = in_turn(SERVERS, PLAYERS)
        for done in range(20_000, 100_001, 20_000):
            rate = await gathers(discord, people, 100, 20_000)
            print(f"| {done:,} | {process.megabytes():.0f} | {rate:.0f} |", flush=True)
