"""The wiring: one bot, from a database and some dice."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.cogs import COMMANDS
from bot.delivery.courier import Courier
from bot.delivery.timekeeper import Timekeeper
from bot.play.core.game import Game
from bot.play.core.outbox import Outbox
from bot.play.features import FEATURES
from bot.store import purging
from bot.store.database import Database, Location
from bot.ui import floodgate
from bot.ui.desk import Desk, explain, say
from bot.ui.floodgate import Floodgate
from bot.ui.host import Host, Interaction, admitted, route
from rules.dice import Dice

GRACE_SECONDS = 4  # For work in hand at a stop: once for interactions, and once for notices.

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[Host]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await admitted(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await say(interaction, [explain(error)])


class Stoolpigeon(Host):
    def __init__(self, database: Location, dice: Dice, *, guarded: bool = False, **connection: Any) -> None:
        """`guarded` slows those who flood, which a scripted table always would. `connection` is for discord.py."""
        connection.setdefault("shard_count", 1)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **connection,
        )
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.game = Game(Database(database), FEATURES, dice, _now)
        self.courier = Courier(self, Outbox(self.game.database, _now, self._has_server))
        self.timekeeper = Timekeeper(self.game, self.courier, self._has_left)
        self.desk = Desk(self.courier, self.timekeeper.deadlines.ring_at)
        self.floodgate = Floodgate(floodgate.MOST if guarded else None)
        self.typing_gate = Floodgate(floodgate.MOST_SUGGESTIONS if guarded else None)

    async def setup_hook(self) -> None:
        if 0 in (self.shard_ids or [0]):
            await self.tree.sync()

    async def on_ready(self) -> None:
        self.courier.sweeper.ring()
        self.timekeeper.start()
        present = {guild.id for guild in self.guilds}
        ours = set(filter(self._has_shard_of, await self.game.database.read(purging.servers)))
        await self._note_servers(left=ours - present, present=present)
        log.info("Serving %s servers, on shards %s of %s.", len(self.guilds), sorted(self.shards), self.shard_count)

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

    def _has_shard_of(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count in (self.shard_ids or range(self.shard_count))

    def _has_left(self, guild_id: int) -> bool:
        return self.is_ready() and self._has_shard_of(guild_id) and not self.get_guild(guild_id)

    def _has_server(self, guild_id: int) -> bool:
        """Whether this process can tell who may read the server's channels, or that the bot has left it."""
        guild = self.get_guild(guild_id)
        return not guild.unavailable if guild else self._has_left(guild_id)

    async def _note_servers(self, **servers: set[int]) -> None:
        await self.game.database.write(lambda session: purging.note_servers(session, _now(), **servers))
        self.timekeeper.deadlines.ring()


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())
