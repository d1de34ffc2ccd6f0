"""Answering an interaction: in time, in private, and with a plain word if anything goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

import discord

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.text import plain
from bot.play.core.post import Reply
from bot.play.core.refusal import Refusal
from bot.store.errors import Outage
from bot.ui import render
from rules.errors import RuleError

DEFER_AFTER = 1.0
LAST_MOMENT = 2.2  # For a form or suggestions, which cannot be deferred. Discord allows 3 seconds.

log = logging.getLogger(__name__)


class Dispatcher(Protocol):
    def wake(self, lanes: frozenset[int]) -> None: ...

    def replied(self, notice_id: int, *, delivered: bool) -> None: ...


class Desk:
    def __init__(self, courier: Dispatcher, ring_at: Callable[[int], None]) -> None:
        self.closing = False
        self._ring_at = ring_at
        self._courier = courier
        self._serving: dict[int, asyncio.Task[Any] | None] = {}

    async def answer(
        self,
        interaction: discord.Interaction[Any],
        work: Awaitable[Reply | Form],
        *,
        in_place: bool = False,
        patience: float = DEFER_AFTER,
        typed: Sequence[str] = (),
    ) -> None:
        """`in_place` edits the tapped message. `typed` is given back if the work comes to nothing."""
        task = asyncio.ensure_future(work)
        if interaction.id in self._serving:  # Delivered twice; the first is being answered.
            task.cancel()
            return
        self._serving[interaction.id] = asyncio.current_task()
        try:
            await asyncio.wait([task], timeout=patience)
            if not task.done():
                await _defer(interaction, in_place=in_place)
            await self._finish(interaction, task, in_place=in_place, typed=typed)
        finally:
            del self._serving[interaction.id]

    async def drain(self, seconds: float) -> None:
        self.closing = True
        if tasks := [task for task in self._serving.values() if task]:
            await asyncio.wait(tasks, timeout=seconds)

    async def _finish(
        self,
        interaction: discord.Interaction[Any],
        work: Awaitable[Reply | Form],
        *,
        in_place: bool,
        typed: Sequence[str],
    ) -> None:
        try:
            result = await work
        except Exception as error:
            postscript = error.postscript if isinstance(error, Refusal) else ()
            await say(interaction, [explain(error), *notices.typed_back(typed), *postscript])
            return
        if isinstance(result, Form):
            await _open(interaction, result)
            return
        self._courier.wake(result.lanes)
        if result.alarm:
            self._ring_at(result.alarm)
        # A direct message is its reader's record, and gives way only to a new form of itself.
        fleeting = bool(interaction.message and interaction.message.flags.ephemeral)
        delivered = await say(interaction, result.cards, in_place=in_place and (fleeting or result.revises_tapped))
        if result.notice_id:
            self._courier.replied(result.notice_id, delivered=delivered)


def explain(error: Exception) -> Card:
    if isinstance(error, Refusal):
        return notices.refusal(str(error), error.buttons)
    if isinstance(error, RuleError):
        return notices.refusal(plain(str(error)))
    if isinstance(error, Outage):
        return notices.OUTAGE
    log.error("An interaction failed.", exc_info=error)
    return notices.FAILURE


async def say(
    interaction: discord.Interaction[Any],
    cards: Sequence[Card],
    *,
    in_place: bool = False,
    public: bool = False,
) -> bool:
    """Returns whether Discord took it all."""
    response, may = interaction.response, interaction.app_permissions
    try:
        first, *rest = await render.messages(
            cards, embeds=not public or may.embed_links, pictures=may.attach_files or not interaction.guild_id
        )
        edit = render.as_edit(first)
        if not response.is_done():
            await (response.edit_message(**edit) if in_place else response.send_message(**first, ephemeral=not public))
        elif in_place == (response.type is discord.InteractionResponseType.deferred_message_update):
            await interaction.edit_original_response(**edit)
        else:
            rest = [first, *rest]
        for message in rest:
            await interaction.followup.send(**message, ephemeral=not public)
    except Exception as error:
        log.warning("A reply was not delivered.", exc_info=error)
        return False
    return True


async def _defer(interaction: discord.Interaction[Any], *, in_place: bool) -> None:
    try:
        await interaction.response.defer(ephemeral=True, thinking=not in_place)
    except Exception as error:  # The work goes on, and the courier delivers its result.
        log.warning("An interaction was not acknowledged.", exc_info=error)


async def _open(interaction: discord.Interaction[Any], form: Form) -> None:
    if interaction.response.is_done():
        await say(interaction, [notices.TOO_SLOW])
        return
    try:
        await interaction.response.send_modal(render.modal(form))
    except discord.HTTPException as error:
        await say(interaction, [explain(error)])
