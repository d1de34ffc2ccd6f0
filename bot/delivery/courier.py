"""Delivering notices at least once, and in order for each recipient. One recipient holds up no other."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from typing import Any

import discord

from bot.delivery.sending import send
from bot.delivery.timer import RETRY_SECONDS, Timer
from bot.play.core.outbox import Fate, Outbox, Report
from bot.play.core.pruning import DAY

log = logging.getLogger(__name__)


class Courier:
    """Reads each notice from storage just before it goes, so that an undo or a DM's removal stops it."""

    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox
        self._sweeper = Timer(self._sweep, outbox.now)
        self._pruner = Timer(self._prune, outbox.now)
        self._tasks: set[asyncio.Task[None]] = set()
        self._running: set[int] = set()  # Lanes that have a task.
        self._woken: set[int] = set()  # Lanes that may have more than their task has seen.
        self._reports: list[Report] = []
        self._filing = asyncio.Lock()

    async def start(self) -> None:
        await self._sweeper.run()
        await self._pruner.run()

    async def stop(self, seconds: float) -> None:
        """Whatever has not gone by then stays in storage for the next start."""
        await self._sweeper.stop()
        await self._pruner.stop()
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.gather(*self._tasks)
        except TimeoutError:
            log.warning("Stopped with notices still to send.")

    def wake(self, lanes: Iterable[int]) -> None:
        for lane in lanes:
            self._woken.add(lane)
            if lane not in self._running:
                self._running.add(lane)
                self._spawn(self._serve(lane))

    def replied(self, notice_id: int, *, delivered: bool) -> None:
        self._spawn(self._file(Report(notice_id, Fate.SENT if delivered else Fate.FAILED)))

    async def _serve(self, lane: int) -> None:
        try:
            while lane in self._woken:
                self._woken.remove(lane)
                parcel = await self._outbox.next(lane)
                if parcel and parcel.not_before > self._outbox.now():
                    self._sweeper.ring_at(parcel.not_before)
                elif parcel:
                    await self._file(await send(self._client, parcel))
                    if not parcel.last:
                        self._woken.add(lane)
        finally:
            self._running.remove(lane)

    async def _file(self, *reports: Report) -> None:
        """Returns once the reports are stored. Those that gather meanwhile share one commit."""
        self._reports += reports
        async with self._filing:
            if batch := self._reports[:]:
                self.wake(await self._outbox.record(batch))
                del self._reports[: len(batch)]

    async def _sweep(self) -> int | None:
        await self._file()  # Any that storage failed to take.
        pending, now = await self._outbox.pending(), self._outbox.now()
        self.wake({lane for lane, due in pending if due <= now})
        return min((due for _, due in pending if due > now), default=None)

    async def _prune(self) -> int:
        await self._outbox.prune()
        return self._outbox.now() + DAY

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                log.exception("Delivery was interrupted, and will be tried again.")
                self._sweeper.ring_at(self._outbox.now() + RETRY_SECONDS)

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
