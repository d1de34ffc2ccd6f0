"""One alarm, set for whatever is due first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class Timer:
    """Runs a job when it is due. The job reads its work from storage, and returns when it is next due."""

    def __init__(self, job: Callable[[], Awaitable[int | None]], now: Callable[[], int]) -> None:
        self._job = job
        self._now = now
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def ring_at(self, due: int) -> None:
        if self._stopped or (self._alarm and self._alarm[0] <= due):
            return
        self._silence()
        self._alarm = due, asyncio.get_running_loop().call_later(max(0, due - self._now()), self._ring)

    async def run(self) -> None:
        try:
            due = await self._job()
        except Exception:
            log.exception("A timed job failed, and will be tried again.")
            due = self._now() + RETRY_SECONDS
        if due is not None:
            self.ring_at(due)

    async def stop(self) -> None:
        self._stopped = True
        self._silence()
        await asyncio.gather(*self._running)

    def _silence(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None

    def _ring(self) -> None:
        self._alarm = None
        task = asyncio.create_task(self.run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
