"""Commands that bring a file. Each checks who is asking, reads the file off the event loop, and then acts."""

import asyncio

import discord

from bot.play import house, library, transfer
from bot.play import roster as rosters
from bot.play.campaign import require_founder
from bot.play.core.post import Reply
from bot.play.core.scene import Scene
from bot.store import archive
from bot.ui.host import Interaction
from bot.ui.incoming import bytes_of, caller_of, text_of
from rules import prep_file, spreadsheet
from rules import roster as roster_file
from rules.house import changes


async def prep(interaction: Interaction, file: discord.Attachment) -> Reply:
    game, caller = interaction.client.game, caller_of(interaction)
    await game.read(caller, Scene.require_dm)
    found = await asyncio.to_thread(prep_file.read, await text_of(file, prep_file.MAX_BYTES))
    return await game.act(caller, lambda act: library.take_in(act, found))


async def rules(interaction: Interaction, file: discord.Attachment | None, *, reset: bool) -> Reply:
    game, caller = interaction.client.game, caller_of(interaction)
    before = await game.read(caller, house.current)
    if not file and not reset:
        return Reply((await asyncio.to_thread(house.download, before),))
    toml = await text_of(file, changes.MAX_BYTES) if file else ""
    after = await asyncio.to_thread(changes.amended, "" if reset else before, toml)
    return await game.act(caller, lambda act: house.propose(act, before, after))


async def roster(interaction: Interaction, file: discord.Attachment) -> Reply:
    game, caller = interaction.client.game, caller_of(interaction)
    aliases, coin = await game.read(caller, rosters.spellings)
    found = await asyncio.to_thread(roster_file.read, await bytes_of(file, spreadsheet.MAX_BYTES), aliases, coin)
    return await game.act(caller, lambda act: rosters.propose(act, found))


async def campaign(interaction: Interaction, file: discord.Attachment, name: str | None) -> Reply:
    require_founder(caller := caller_of(interaction))
    return await transfer.restore(interaction.client.game, caller, await bytes_of(file, archive.MAX_BYTES), name)
