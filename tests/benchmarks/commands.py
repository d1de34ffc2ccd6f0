"""Each command, button, form and autocomplete, on a new install and on one with a long history."""

import random
import re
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
BY_SIZE = {"/campaign export", "/campaign import", "/mydata"}  # transfer.py times these.


class Names:
    """Names each interaction by the command or the button that led to it."""

    command = button = ""

    def of(self, what):
        verb, _, rest = what.partition(" ")
        if verb.startswith("/"):
            self.command, self.button = re.split(r" \w+:", what)[0], ""
            return self.command
        if verb == "types":
            return f"{rest.removeprefix('in ')} (autocomplete)"
        if verb == "taps":
            self.button = f" → {re.sub(r' (Spy )?[0-9].*', '', rest)}"
        return self.command + self.button + {"taps": "", "picks": " (menu)", "fills": " (form)"}[verb]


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
        await party.dm.run("dm condition", character="Mira", add="A hook")
        await play_round(party, 0)
        if long_history:
            history.lengthen(database)
        stopwatch, times, names = Stopwatch(table.env), defaultdict(list), Names()

        def note(_, what, __):
            times[names.of(what)].append(stopwatch.lap())

        table.watch = note
        for number in range(1, ROUNDS + 1):
            await play_round(party, number)
        leaves = [each for each in table.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
        assert not (untimed := {f"/{each.qualified_name}" for each in leaves} - times.keys() - BY_SIZE), untimed
        return {name: median(laps) for name, laps in times.items()}


async def main():
    new, old = await measure(long_history=False), await measure(long_history=True)
    print("\n| Interaction | New install (ms) | Long history (ms) | Ratio |\n|---|---|---|---|")
    for name in new:
        print(f"| {name} | {new[name]:.1f} | {old[name]:.1f} | {old[name] / new[name]:.2f} |")
