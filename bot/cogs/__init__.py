"""Slash commands. Each declares its options and calls one use case."""

from typing import Any

from discord.app_commands import Command, Group

from bot.cogs import (
    campaign,
    character,
    contract,
    cultivate,
    dm,
    gather,
    hire,
    odds,
    player,
    prep,
    research,
    roll,
    search,
    spy,
)

COMMANDS: tuple[Command[Any, ..., None] | Group, ...] = (
    gather.gather,
    spy.spy,
    research.research,
    hire.hire,
    cultivate.cultivate,
    contract.group,
    search.group,
    player.status,
    player.journal,
    player.help_,
    player.reminders,
    player.mydata,
    odds.odds,
    roll.roll,
    character.group,
    campaign.group,
    dm.group,
    prep.group,
)
