"""Reading an interaction: who is asking, and what they tapped, typed or attached."""

import asyncio
from typing import Any, cast

import discord

from bot.cards.card import Address
from bot.play.core.caller import Caller, Press, Tapped
from bot.play.core.refusal import Refusal
from rules import files


def caller_of(interaction: discord.Interaction[Any]) -> Caller:
    channel, message = interaction.channel, interaction.message
    channel_id = interaction.channel_id or 0
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    is_private = message and (message.flags.ephemeral or interaction.guild_id is None)
    return Caller(
        interaction_id=interaction.id,
        user_id=interaction.user.id,
        name=interaction.user.display_name,
        guild_id=interaction.guild_id,
        channel_id=channel_id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else channel_id,
        category_id=getattr(parent, "category_id", None),
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        tapped=Tapped(message.id, message.flags.ephemeral) if message and is_private else None,
        command=interaction.command.qualified_name.partition(" ")[0] if interaction.command else "",
    )


def press_of(interaction: discord.Interaction[Any]) -> tuple[Address, Press]:
    """A menu's id names no subject: the chosen option does."""
    data = cast("dict[str, Any]", interaction.data)
    verb, subject, arg = data["custom_id"].split(":", 2)
    inputs = [label["component"] for label in data.get("components", ())]
    typed = {each["custom_id"]: each["value"] or "" for each in inputs if "value" in each}
    picked = {each["custom_id"]: tuple(each["values"] or ()) for each in inputs if "values" in each}
    return Address(verb, int(subject or data["values"][0]), arg), Press(arg, typed, picked)


async def bytes_of(file: discord.Attachment, most: int) -> bytes:
    if file.size > most:
        raise Refusal(f"That file is {file.size:,} bytes, and the most is {most:,}.")
    return await file.read()


async def text_of(file: discord.Attachment, most: int) -> str:
    return await asyncio.to_thread(files.as_text, await bytes_of(file, most))
