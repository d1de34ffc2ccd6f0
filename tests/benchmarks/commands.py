"""Each command, button, form and autocomplete, on a new install and on one with a long history."""

import asyncio
import random
import re
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing import Manager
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
from tests.support import postgres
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
async def new_database(*, on_postgres=False):
    with postgres.new_database() if on_postgres else TemporaryDirectory() as place:
        await migrate(database := place if on_postgres else Path(place, "bench.db"))
        yield database


async def measure(long_history, on_postgres, my_turn, their_turn):
    async with (
        new_database(on_postgres=on_postgres) as database,
        open_table(database, LoadedDice(random.Random(1))) as table,
    ):
        party = await Party.gather_at(table)
        await party.settings(actions=0)
        await party.rumor("They meet at the mill.")
        await party.dm.run("dm condition", character="Mira", add="A hook")
        await play_round(party, 0)
        if long_history:
            history.lengthen(database)
            their_turn.release()
        stopwatch, times, names = Stopwatch(table.env), defaultdict(list), Names()

        def note(_, what, __):
            times[names.of(what)].append(stopwatch.lap())

        table.watch = note
        for number in range(1, ROUNDS + 1):
            assert my_turn.acquire(timeout=600)
            await play_round(party, number)
            their_turn.release()
        leaves = [each for each in table.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
        assert not (untimed := {f"/{each.qualified_name}" for each in leaves} - times.keys() - BY_SIZE), untimed
        return {name: median(laps) for name, laps in times.items()}


def _in_its_own_process(*arguments):
    return asyncio.run(measure(*arguments))


async def main(*, on_postgres=False):
    """The two installs take turns, a round each, so that a slow spell of the machine's falls on both."""
    with Manager() as shared, ProcessPoolExecutor(2) as pool:
        turns = shared.Semaphore(0), shared.Semaphore(0)
        running = [
            pool.submit(_in_its_own_process, old, on_postgres, turns[old], turns[not old]) for old in (False, True)
        ]
        new, old = (each.result() for each in running)
    print("\n| Interaction | New install (ms) | Long history (ms) | Ratio |\n|---|---|---|---|")
    for name in new:
        print(f"| {name} | {new[name]:.1f} | {old[name]:.1f} | {old[name] / new[name]:.2f} |")


async def on_postgres():
    if postgres.SERVER:
        await main(on_postgres=True)
    else:
        print("\nFor the same on PostgreSQL: POSTGRES_FSYNC=on .ci/with-postgres make bench")
