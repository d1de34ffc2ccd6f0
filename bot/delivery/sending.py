"""Sending one notice through Discord."""

import logging
from dataclasses import replace
from typing import Any

import discord

from bot.play.core.outbox import Fate, Parcel, Report
from bot.ui import render
from bot.ui.survey import granted, survey

OPENING_TOO_FAST = 40003

log = logging.getLogger(__name__)


async def send(client: discord.Client, parcel: Parcel) -> Report:
    report = Report(parcel.notice_id, Fate.SENT, parcel.revision)
    if not parcel.allowed or not _is_sealed(client, parcel):
        return replace(report, fate=Fate.BARRED)
    if parcel.waits:
        return replace(report, fate=Fate.REFUSED)
    try:
        may = granted(client, parcel.channel_id)
        messages = await render.messages(parcel.cards(), embeds=may.embed_links, pictures=may.attach_files)
        if parcel.edits:
            channel_id, message_id = parcel.edits
            await (
                client.get_partial_messageable(channel_id)
                .get_partial_message(message_id)
                .edit(**render.as_edit(messages[-1]))
            )
            return replace(report, message=parcel.edits)
        return replace(report, message=await _post(client, parcel, messages))
    except discord.HTTPException as error:
        passing = error.status >= 500 or error.status == 429 or error.code == OPENING_TOO_FAST
        log.warning("Discord did not take a notice: HTTP %s, code %s.", error.status, error.code)
        if parcel.edits and not passing and parcel.cards()[0].standing:
            return await send(client, replace(parcel, edits=None, fresh=parcel.revision))
        if parcel.edits and not passing:  # The message is gone or frozen, and a lost edit loses nothing.
            return replace(report, message=parcel.edits)
        return replace(report, fate=Fate.FAILED if passing else Fate.REFUSED)
    except discord.RateLimited as error:
        log.warning("Discord asks for a wait of %.0f seconds before a notice.", error.retry_after)
        return replace(report, fate=Fate.FAILED)
    except Exception as error:
        log.warning("A notice was not sent.", exc_info=error)
        return replace(report, fate=Fate.FAILED)


def _is_sealed(client: discord.Client, parcel: Parcel) -> bool:
    """Whether a DM channel can still be read by just those whom the DM confirmed."""
    if not parcel.seal or not parcel.channel_id:
        return True
    found = survey(client, parcel.channel_id)
    return found is not None and found.seal == parcel.seal


async def _post(client: discord.Client, parcel: Parcel, messages: list[dict[str, Any]]) -> tuple[int, int]:
    channel = (
        client.get_partial_messageable(parcel.channel_id)
        if parcel.channel_id
        else await client.create_dm(discord.Object(parcel.user_id))
    )
    # The same nonce on each try lets Discord drop a repeat.
    nonce = parcel.notice_id + parcel.fresh
    sent = [await channel.send(**message, nonce=f"{nonce}.{n}") for n, message in enumerate(messages)]
    return channel.id, sent[-1].id
