"""SIGKILL at random moments, under mixed play. KILLS=200 makes the long run."""

import asyncio
import os
import random
import re
from collections import Counter
from dataclasses import dataclass
from itertools import count

from tests.loopback.payloads import User, labels, words
from tests.loopback.process import STOOLPIGEON, found, launched
from tests.loopback.stand_in import TOKEN, Exchange, until
from tests.support.postgres import spelt
from tests.support.storage import ask
from tests.support.watch import assert_purses_equal_ledgers

KILLS = int(os.environ.get("KILLS", "5"))
AT_ONCE = 8
# So that the end of the test need not wait half a minute for the replies that were cut off.
SHORT_LEASE = f"from bot.play.core import post; post.LEASE_SECONDS = 3; {STOOLPIGEON}"
MARK = re.compile("MARKER[0-9]+x")
TRACES = {
    "gather": "SELECT title FROM decision",
    "pay": "SELECT reason FROM ledger_line WHERE amount < 0",
    "award": "SELECT reason FROM ledger_line",
    "write": "SELECT text FROM clue",
    "roll": "SELECT summary FROM log_entry",
}


@dataclass
class Move:
    kind: str
    mark: str
    by: User
    tells: User
    exchange: Exchange

    @property
    def reply(self):
        return words(self.exchange.reply.result()) if self.exchange.reply.done() else ""


class Crowd:
    def __init__(self, discord, players):
        self.discord, self.players, self.random = discord, players, random.Random(8)
        self.moves, self.numbers, self.answered = [], count(), set()

    async def play(self):
        while True:
            player, kind = self.random.choice(self.players), self.random.choice(list(TRACES))
            if begun := await self._begin(kind, player, mark := f"MARKER{next(self.numbers)}x"):
                self.moves.append(Move(kind, mark, *begun))
                await self.moves[-1].exchange

    async def _begin(self, kind, player, mark):
        start, dm, other = self.discord.start, User(player.server, 0), User(player.server, player.seat % 4 + 1)
        if kind == "gather":
            return player, dm, await start(player, "gather", about=mark, source="cooks", how="Asking")
        if kind == "pay":
            return player, other, await start(player, "character pay", amount=3, to=other.name, reason=mark)
        if kind == "award":
            return dm, player, await start(dm, "dm award", character=player.name, gold=7, reason=mark)
        if kind == "roll":
            return player, dm, await start(player, "roll", dice="d20", to="blind", label=mark)
        for card in reversed(self.discord.messages[dm.inbox]):
            if f"{player.name} asks" in words(card) and "Write" in labels(card) and card["id"] not in self.answered:
                self.answered.add(card["id"])
                if "custom_id" in (form := await self.discord.tap(dm, card, "Write")):
                    return dm, player, await self.discord.submit(dm, card, form, text=mark)
        return None


async def test_whenever_it_is_killed_nothing_is_lost_or_done_twice(discord, start, database, tmp_path, stoolpigeon):
    settings = {"program": SHORT_LEASE, "requests_per_second": 1000}
    bot = await start(**settings)
    crowd = Crowd(discord, await found(discord, range(6), players=4))
    for kill in range(KILLS):
        if kill % 5 == 4:  # While it starts, or sends what the last one left.
            await bot.kill()
            environment = {"DISCORD_TOKEN": TOKEN, "STOOLPIGEON_DATABASE_URL": spelt(database)}
            async with launched(discord, tmp_path, "run", **environment):
                await asyncio.sleep(crowd.random.uniform(0, 4))
        else:
            playing = [asyncio.create_task(crowd.play()) for _ in range(AT_ONCE)]
            await asyncio.sleep(crowd.random.uniform(0.1, 1.5))
            await bot.kill()
            assert all(task.cancel() for task in playing), [task.exception() for task in playing if task.done()]
        bot = await start(**settings)
    await until(lambda: not ask(database, "SELECT 1 FROM notice WHERE state != 'SENT'"))

    logged = Counter(each for (each,) in ask(database, "SELECT interaction_id FROM log_entry"))
    traces = {kind: _marks(text for (text,) in ask(database, sql)) for kind, sql in TRACES.items()}
    mail = {channel: _marks(map(words, messages)) for channel, messages in discord.messages.items()}
    for move in crowd.moves:
        done = logged[move.exchange.id]
        assert traces[move.kind][move.mark] == done <= 1, move
        assert bool(mail.get(move.tells.inbox, {}).get(move.mark)) == bool(done), move
        if move.reply:
            assert done or "too fast" in move.reply, move
        elif done:
            assert mail[move.by.inbox][move.mark], move
    assert_purses_equal_ledgers(database)
    assert (await stoolpigeon("doctor", database=database, DISCORD_TOKEN=TOKEN))[0] == 0

    fates = Counter((logged[move.exchange.id], bool(move.reply)) for move in crowd.moves)
    assert fates[1, True]
    assert fates[0, False] + fates[1, False], "No kill caught anything under way."
    print(
        f"{KILLS} kills: {fates[1, True]} answered, {fates[1, False]} done but cut off before the reply, "
        f"{fates[0, False]} cut off before the commit, {discord.repeats} repeats with a nonce."
    )


def _marks(texts):
    return Counter(mark for text in texts for mark in set(MARK.findall(text)))
