"""The wiring: one bot, from a database file and some dice."""

import asyncio
import logging
import random
import signal
from contextlib import suppress
from pathlib import Path

import discord
from discord import app_commands

from bot.cogs import COMMANDS
from bot.delivery.courier import Courier
from bot.delivery.timekeeper import timekeeper
from bot.play.core.game import Game
from bot.play.core.outbox import Outbox
from bot.play.features import FEATURES
from bot.store import purging
from bot.store.database import Database
from bot.ui.desk import Desk, explain, say
from bot.ui.host import Host, Interaction, route
from bot.ui.survey import PERMISSIONS
from rules.dice import Dice

GRACE_SECONDS = 4  # For work in hand at a stop: once for interactions, and once for notices.

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[Host]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await say(interaction, [explain(error)])


class Stoolpigeon(Host):
    def __init__(self, database: Path, dice: Dice) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.game = Game(Database(database), FEATURES, dice, _now)
        self.courier = Courier(self, Outbox(self.game.database, _now))
        self.timekeeper = timekeeper(self.game, self.courier)
        self.desk = Desk(self.courier, self.timekeeper.ring_at)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_ready(self) -> None:
        """Not before: the courier checks a DM channel's readers against the server's cached permissions."""
        await self.courier.start()
        present = {guild.id for guild in self.guilds}
        await self._note_servers(left=await self.game.database.read(purging.servers) - present, present=present)
        log.info("Serving %s servers.", len(self.guilds))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_servers(present={guild.id})

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py reports an outage as another event."""
        await self._note_servers(left={guild.id})

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(interaction)

    async def close(self) -> None:
        await self.desk.drain(GRACE_SECONDS)
        await self.timekeeper.stop()
        await self.courier.stop(GRACE_SECONDS)
        await super().close()
        await self.game.database.close()

    async def _note_servers(self, **servers: set[int]) -> None:
        await self.game.database.write(lambda session: purging.note_servers(session, _now(), **servers))
        await self.timekeeper.run()


async def serve(database: Path, token: str) -> None:
    """Run until SIGTERM or Ctrl-C."""
    async with Stoolpigeon(database, random.SystemRandom()) as bot:
        running = asyncio.create_task(_connect(bot, token))
        stop = asyncio.Event()
        running.add_done_callback(lambda _: stop.set())
        signal.signal(signal.SIGTERM, lambda *_: running.get_loop().call_soon_threadsafe(stop.set))
        try:
            await stop.wait()
        finally:
            await bot.close()
            running.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def _connect(bot: Stoolpigeon, token: str) -> None:
    await bot.login(token)
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    print(f"Commands are registered. Invite the bot to a server with:\n{invite}", flush=True)  # noqa: T201
    await bot.connect()


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())
