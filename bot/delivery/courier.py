"""Delivering notices at least once, and in order for each recipient. One recipient holds up no other."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable, Sequence
from itertools import islice
from time import monotonic
from typing import Any

import discord

from bot.delivery.sending import send
from bot.delivery.timer import Timer, retrying
from bot.play.core.outbox import Fate, Outbox, Parcel, Report

MAX_LANES = 200  # At a time.
FRESH_SECONDS = 0.5

log = logging.getLogger(__name__)


class Courier:
    """Works in rounds: store what has been sent, claim the lanes that are waiting, read their notices, and start them.

    A notice goes only from a fresh reading, so that an undo or a DM's removal stops it.
    """

    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox
        self.sweeper = Timer(self._sweep, outbox.now)
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_round = self._stopped = False
        self._woken: dict[int, None] = {}  # Lanes that may have something to send, longest waiting first.
        self._sending: set[int] = set()
        self._claimed: set[int] = set()
        self._reports: list[Report] = []
        self._finished: list[int] = []  # Lanes that are free again once the reports are stored.

    async def stop(self, seconds: float) -> None:
        """Whatever has not gone by then stays in storage for the next start."""
        await self.sweeper.stop()
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            log.warning("Stopped with notices still to send.")
        self._stopped = True
        for task in self._tasks:
            task.cancel()

    def wake(self, lanes: Iterable[int] = ()) -> None:
        self._woken.update(dict.fromkeys(lanes))
        if not (self._in_round or self._stopped) and (self._reports or self._finished or self._ready()):
            self._in_round = True
            self._spawn(self._round())

    def replied(self, notice_id: int, *, delivered: bool) -> None:
        self._reports.append(Report(notice_id, Fate.SENT if delivered else Fate.FAILED))
        self.wake()

    def _ready(self) -> list[int]:
        return list(islice((lane for lane in self._woken if lane not in self._sending), MAX_LANES - len(self._sending)))

    async def _round(self) -> None:
        with retrying(self.sweeper):
            try:
                await self._file()
                await self._start(self._ready())
            finally:
                self._in_round = False
            self.wake()

    async def _file(self) -> None:
        reports, finished = self._reports[:], self._finished[:]
        woken = await self._outbox.record(reports) if reports else ()
        del self._reports[: len(reports)], self._finished[: len(finished)]
        self._sending.difference_update(finished)
        self._woken.update(dict.fromkeys((*woken, *finished)))

    async def _start(self, lanes: Sequence[int]) -> None:
        """A lane that another process has claimed is found again by a later sweep."""
        claims = self._outbox.database.claims
        for lane in lanes:
            del self._woken[lane]
        self._claimed |= (ours := await claims.take(lanes))
        for lane, parcels in (await self._outbox.next(ours) if ours else {}).items():
            if parcels[0].not_before > self._outbox.now():
                self.sweeper.ring_at(parcels[0].not_before)
            else:
                self._sending.add(lane)
                self._spawn(self._send(lane, parcels, monotonic() + FRESH_SECONDS))
        await claims.release(idle := self._claimed - self._sending)
        self._claimed -= idle

    async def _send(self, lane: int, parcels: Sequence[Parcel], stale_at: float) -> None:
        try:
            for parcel in parcels:
                self._reports.append(report := await send(self._client, parcel))
                if report.fate is not Fate.SENT or monotonic() > stale_at:
                    break
        finally:
            self._finished.append(lane)
        self.wake()

    async def _sweep(self) -> int | None:
        pending, now = await self._outbox.pending(), self._outbox.now()
        self.wake(lane for lane, due in pending if due <= now)
        return min((due for _, due in pending if due > now), default=None)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
