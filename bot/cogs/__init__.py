"""Slash commands. Each declares its options and calls one use case."""

from typing import Any

from discord.app_commands import Command, Group

from bot.cogs import campaign, character, dm, gather, player, roll, spy

COMMANDS: tuple[Command[Any, ..., None] | Group, ...] = (
    gather.gather,
    spy.spy,
    player.status,
    player.journal,
    player.help_,
    roll.roll,
    character.group,
    campaign.group,
    dm.group,
)
