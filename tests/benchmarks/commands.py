"""Each command, button, form and autocomplete, on a new install and on one with a long history."""

import random
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from discord import app_commands

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from bot.store.migrate import migrate
from tests.benchmarks import history
from tests.benchmarks.rounds import play_round
from tests.benchmarks.stopwatch import Stopwatch
from tests.support.party import Party

ROUNDS = 15


@asynccontextmanager
async def new_database():
    with TemporaryDirectory() as folder:
        migrate(Path(folder, "bench.db"))
        yield Path(folder, "bench.db")


async def measure(*, long_history):
    async with new_database() as database, open_table(database, LoadedDice(random.Random(1))) as table:
        party = await Party.gather_at(table)
        await party.settings(actions=0)
        await party.rumor("They meet at the mill.")
        await play_round(party, 0)
        if long_history:
            history.lengthen(database)
        stopwatch, times, doing = Stopwatch(table.env), defaultdict(list), [""]

        def note(_, what, __):
            if what.startswith("/"):
                doing[0] = name = " ".join(word for word in what.split(":")[0].split()[: -1 if ":" in what else None])
            elif what.startswith("taps"):
                doing[0] = name = f"{what.removeprefix('taps ')} (button, after {doing[0].split(' (')[0]})"
            elif what.startswith("types in"):
                name = f"{what.removeprefix('types in ')} (autocomplete)"
            else:
                name = f"{doing[0].split(' (')[0]} ({'menu' if what.startswith('picks') else 'form'})"
            times[name].append(stopwatch.lap())

        table.watch = note
        for number in range(1, ROUNDS + 1):
            await play_round(party, number)
        leaves = [each for each in table.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
        assert not (untimed := {f"/{each.qualified_name}" for each in leaves} - times.keys()), untimed
        return {name: median(laps) for name, laps in times.items()}


async def main():
    new, old = await measure(long_history=False), await measure(long_history=True)
    print("\n| Interaction | New install (ms) | Long history (ms) | Ratio |\n|---|---|---|---|")
    for name in new:
        print(f"| {name} | {new[name]:.1f} | {old[name]:.1f} | {old[name] / new[name]:.2f} |")
