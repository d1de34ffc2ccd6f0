"""One alarm, set for whatever is due first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.store.errors import Outage

RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class Timer:
    """Runs a job when it is due, and never twice at once. The job returns when it is next due."""

    def __init__(self, job: Callable[[], Awaitable[int | None]], now: Callable[[], int]) -> None:
        self._job = job
        self.now = now
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None
        self._running: asyncio.Task[None] | None = None
        self._again = self._stopped = False

    def ring_at(self, due: int | None) -> None:
        if due is None or self._stopped or (self._alarm and self._alarm[0] <= due):
            return
        self._silence()
        self._alarm = due, asyncio.get_running_loop().call_later(max(0, due - self.now()), self.ring)

    def ring(self) -> None:
        self._silence()
        self._again = True
        if not self._stopped and (not self._running or self._running.done()):
            self._running = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """A job reads its work from storage, so whatever it has left is done at the next start."""
        self._stopped = True
        self._silence()
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        while self._again:
            self._again = False
            with retrying(self):
                self.ring_at(await self._job())

    def _silence(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None


@contextmanager
def retrying(timer: Timer) -> Iterator[None]:
    """If what is inside fails, the timer rings a little later."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, Outage):
            log.exception("Work in the background failed, and will be tried again.")
        timer.ring_at(timer.now() + RETRY_SECONDS)
