"""What Discord says about a channel: what the bot may do there, and who can read it."""

from hashlib import sha256

import discord

from bot.cards.campaign import Survey

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
_NAMES = {
    "read_messages": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


def survey(client: discord.Client, channel_id: int) -> Survey | None:
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.abc.GuildChannel):
        return None
    guild, may_do = channel.guild, granted(client, channel.id)
    roles = [role for role in guild.roles if channel.permissions_for(role).view_channel]
    rulings = sorted(
        (target.id, overwrite.view_channel)
        for target, overwrite in channel.overwrites.items()
        if overwrite.view_channel is not None
    )
    people = [target for target, may in rulings if may and not guild.get_role(target) and target != guild.me.id]
    access = (guild.owner_id, sorted(role.id for role in roles), rulings)
    return Survey(
        channel_id,
        missing=tuple(words for name, words in _NAMES.items() if not getattr(may_do, name)),
        readers=(*(role.mention for role in roles), *(f"<@{each}>" for each in people), "the server's owner"),
        public=guild.default_role in roles,
        seal=sha256(repr(access).encode()).hexdigest()[:24],
    )


def granted(client: discord.Client, channel_id: int | None) -> discord.Permissions:
    """What the bot may do in a channel. A direct message allows all that it needs."""
    channel = client.get_channel(channel_id) if channel_id else None
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return PERMISSIONS
    return channel.permissions_for(channel.guild.me)
