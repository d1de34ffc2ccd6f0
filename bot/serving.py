"""The running process: connecting, looking out for work, and stopping."""

import asyncio
import gc
import random
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import Stoolpigeon
from bot.config import Config
from bot.delivery.pacing import paced
from bot.store.errors import Outage, StorageError
from bot.ui.survey import PERMISSIONS

LOOK_SECONDS = 2
LINGERING_SECONDS = 60  # For which a broken connection of our own may still hold our claims.
YOUNG_OBJECTS = 20_000  # Between collections. Most that an action makes are gone by then.
CONNECTIONS = 500  # Enough for a burst of replies, and under the usual limit of 1,024 open files.
LONGEST_WAIT = 30.0  # On one of Discord's rate limits. A longer one counts as a failure, which is tried again later.


async def serve(config: Config) -> None:
    """Run until SIGTERM or Ctrl-C."""
    async with Stoolpigeon(
        config.database,
        random.SystemRandom(),
        guarded=True,
        shard_count=config.shard_count or None,
        shard_ids=list(config.shard_ids) or None,
        connector=aiohttp.TCPConnector(limit=CONNECTIONS),
        http_trace=paced(config.requests_per_second * config.share),
        max_ratelimit_timeout=LONGEST_WAIT,
    ) as bot:
        await _claim_shards(bot)
        stop = asyncio.Event()
        signal.signal(signal.SIGTERM, lambda *_: bot.loop.call_soon_threadsafe(stop.set))
        tasks = [asyncio.create_task(each) for each in (_connect(bot, config), _look_out(bot), stop.wait())]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            tasks[1].cancel()
            await bot.close()
            for task in tasks:
                task.cancel()
        for task in ended:
            task.result()


async def _connect(bot: Stoolpigeon, config: Config) -> None:
    await bot.login(config.token.get_secret_value())
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    print(f"Logged in. Invite the bot to a server with:\n{invite}", flush=True)  # noqa: T201
    gc.freeze()  # What has been loaded so far lasts, so the collector need not go through it again.
    gc.set_threshold(YOUNG_OBJECTS)
    await bot.connect()


async def _look_out(bot: Stoolpigeon) -> None:
    """For work that nothing here has announced: another process's, a restore's, or what an outage left undone."""
    await bot.wait_until_ready()
    refusals = 0
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            with suppress(Outage):
                await _claim_shards(bot)
                refusals = 0
        except StorageError:
            if (refusals := refusals + 1) * LOOK_SECONDS > LINGERING_SECONDS:
                raise
        bot.courier.sweeper.ring()
        bot.timekeeper.deadlines.ring()


async def _claim_shards(bot: Stoolpigeon) -> None:
    """Two processes on one shard would both answer each command."""
    wanted = set(bot.shard_ids or range(bot.shard_count or 1))
    if taken := wanted - await bot.game.database.claims.take(wanted):
        raise StorageError(f"Another process serves shard {min(taken)}. Give each its own shard_ids.")
