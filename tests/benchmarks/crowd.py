"""A whole /gather, with the DM's card delivered, against a plain bot on the same libraries."""

import random
from statistics import median

import simcord

from bot.demo.dice import LoadedDice
from bot.demo.table import Table, open_table
from tests.benchmarks.commands import new_database
from tests.benchmarks.plain_bot import PlainBot
from tests.benchmarks.stopwatch import Stopwatch
from tests.support.crowd import at_once
from tests.support.party import ASKING

PLAYERS = 100
AT_A_TABLE = 10
BURSTS = 5


def seat(table):
    """Each DM with a channel and ten players."""
    return [
        (
            table.seat(f"DM {number}", manages_server=True),
            table.guild.create_text_channel(f"table-{number}"),
            [table.seat(f"Player {number}.{each}") for each in range(AT_A_TABLE)],
        )
        for number in range(PLAYERS // AT_A_TABLE)
    ]


async def measure(table, tables):
    """Milliseconds for each command: alone, and in a burst of one from every player."""
    players = [(player, channel) for _, channel, group in tables for player in group]
    stopwatch, alone, together = Stopwatch(table.env), [], []
    for burst in range(1 + BURSTS):
        async with at_once(table, times=0) as interactions:
            for player, channel in players:
                await player.run("gather", channel, **ASKING)
        if burst:
            together.append(await stopwatch.serve(interactions) / PLAYERS)
        else:
            alone = [await stopwatch.serve([each]) for each in interactions]
    return median(alone), median(together)


async def ours():
    async with new_database() as database, open_table(database, LoadedDice(random.Random(1))) as table:
        tables = seat(table)
        for dm, channel, players in tables:
            await dm.run("campaign setup", channel, name=channel.name)
            await dm.run("campaign settings", channel, actions=0)
            for player in players:
                await player.run("character create", channel, name=player.name, gold=100_000)
        return await measure(table, tables)


async def plain():
    async with new_database() as database, simcord.run(bot := PlainBot(database.with_name("plain.db"))) as env:
        table = Table(env, database, LoadedDice())
        tables = seat(table)
        await bot.enrol(
            {(channel.id, dm.member.id): [each.member.id for each in group] for dm, channel, group in tables}
        )
        try:
            return await measure(table, tables)
        finally:
            await bot.engine.dispose()


async def main():
    print("\n| /gather | Stoolpigeon (ms each) | Plain bot (ms each) | Times as fast |\n|---|---|---|---|")
    for how, mine, theirs in zip(("One at a time", f"{PLAYERS} at once"), await ours(), await plain(), strict=True):
        print(f"| {how} | {mine:.1f} | {theirs:.1f} | {theirs / mine:.2f} |")
