"""A move of the calendar at a large table, with every player's spy at work."""

import random

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from tests.benchmarks.commands import new_database
from tests.benchmarks.stopwatch import Stopwatch
from tests.support.party import Party

STEPS = 20
TABLES = ((1, 7), (12, 7), (12, 28), (12, 366), (48, 28))


async def measure(spies, days):
    async with new_database() as database, open_table(database, LoadedDice(random.Random(1))) as table:
        party = await Party.gather_at(table)
        for number in range(spies):
            player = table.seat(f"Player {number}")
            await player.run("character create", name=player.name, classes="none", gold=10_000)
            await party.hire(classes="none", player=player, character=player.name, clues="A clue.\n" * STEPS)
        rolls = spies * min(days // 7, STEPS)
        party.dice(*[6, 6] * rolls)
        preview = await party.dm.run("dm advance", days=days)
        stopwatch = Stopwatch(table.env)
        assert "It is day" in await party.dm.tap(preview, "Confirm")
        assert not table.dice.faces
        return rolls, stopwatch.lap()


async def main():
    print("\n| Spies | Days | Attempts | Confirm (ms) | For each attempt (ms) |\n|---|---|---|---|---|")
    for spies, days in TABLES:
        rolls, elapsed = await measure(spies, days)
        print(f"| {spies} | {days} | {rolls} | {elapsed:.0f} | {elapsed / rolls:.1f} |")
