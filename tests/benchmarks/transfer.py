"""What grows with a campaign: its time, and the longest that it makes another server's change wait."""

import asyncio
import random
from time import perf_counter

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from bot.play import privacy, transfer
from bot.play.core.caller import Caller
from bot.store import archive, purging
from bot.store.rows import new_id
from tests.benchmarks import history
from tests.benchmarks.commands import new_database
from tests.benchmarks.rounds import play_round
from tests.support.party import Party
from tests.support.storage import query


async def timed(game, work):
    """Beside it, a stream of empty changes stands for everybody else."""
    task, started, longest = asyncio.ensure_future(work), perf_counter(), 0
    while not task.done():
        asked = perf_counter()
        await asyncio.sleep(0.01)
        await game.database.write(lambda session: session.connection())
        longest = max(longest, perf_counter() - asked - 0.01)
    return task.result(), f"{perf_counter() - started:.2f} s ({longest * 1000:.0f} ms)"


async def measure(share):
    async with new_database() as database, open_table(database, LoadedDice(random.Random(1))) as table:
        party = await Party.gather_at(table)
        await party.settings(actions=0)
        await party.rumor("They meet at the mill.")
        await party.dm.run("dm condition", character="Mira", add="A hook")
        await play_round(party, 0)
        history.lengthen(database, share)
        game, hall = table.bot.game, table.guild.create_text_channel("hall")

        def dana(channel):
            return Caller(
                new_id(), party.dm.member.id, "Dana", table.guild.id, channel.id, channel.id, None, True, None
            )

        reply, exporting = await timed(game, transfer.export(game, dana(table.channel), archive.MAX_BYTES))
        data = reply.cards[0].file.data
        _, importing = await timed(game, transfer.restore(game, dana(hall), data, "Copy"))
        [(copy,)] = query(table, "SELECT id FROM campaign WHERE name = 'Copy'")
        _, deleting = await timed(game, purging.purge(game.database, copy, game.now()))
        _, downloading = await timed(game, privacy.download(game, party.ana.member.id))
        _, searching = await timed(game, party.ana.run("journal", find="no such word"))
        _, filtering = await timed(game, party.dm.run("dm log", kind="roll"))
        [(before,)] = query(table, "SELECT count(*) FROM notice")
        _, erasing = await timed(game, party.dm.tap(await party.dm.run("mydata", action="Erase"), "Confirm"))
        [(after,)], actions = query(table, "SELECT count(*) FROM notice"), round(history.ACTIONS * share)
        assert before - after >= actions, "The long history's messages are not to the one who was erased."
        times = " | ".join((exporting, importing, deleting, downloading, erasing, searching, filtering))
        print(f"| {actions:,} | {len(data) / 1e6:.1f} MB | {times} |")


async def main():
    print(
        "\n| Actions | Export's size | Export | Import | Delete | `/mydata` | Erase | `/journal find` | Filtered log |"
    )
    print("|---" * 9 + "|")
    for share in (0.01, 0.1, 1):
        await measure(share)
