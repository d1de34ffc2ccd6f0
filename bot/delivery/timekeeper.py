"""One timer for every deadline. They are rows, so a restart loses none."""

import logging
from collections.abc import Callable
from typing import Any

from bot.delivery.courier import Courier
from bot.delivery.timer import RETRY_SECONDS, Timer
from bot.play.core import deadlines, pruning
from bot.play.core.feature import Timed
from bot.play.core.game import Game
from bot.play.core.refusal import Refusal
from bot.store import purging
from bot.store.errors import Outage

log = logging.getLogger(__name__)


class Timekeeper:
    """Deleting and pruning can take long, so they have timers of their own."""

    def __init__(self, game: Game, courier: Courier, has_left: Callable[[int], bool]) -> None:
        self._has_left = has_left
        self._game = game
        self._courier = courier
        self._resting: dict[int, int] = {}  # Subjects whose deadline failed, and when each is tried again.
        self.deadlines = Timer(self._meet_all, game.now)
        self._purger = Timer(self._purge, game.now)
        self._pruner = Timer(self._prune, game.now)

    def start(self) -> None:
        self.deadlines.ring()
        self._pruner.ring()

    async def stop(self) -> None:
        for timer in (self.deadlines, self._purger, self._pruner):
            await timer.stop()

    async def _meet_all(self) -> int | None:
        game = self._game
        self._purger.ring_at(await game.database.read(purging.next_due))
        self._resting = {subject: until for subject, until in self._resting.items() if until > game.now()}
        times = []
        for timed in game.features.timers:
            for subject_id in await deadlines.due(game, timed, besides=self._resting):
                await self._meet(timed, subject_id)
            times.append(await deadlines.earliest(game, timed, besides=self._resting))
        return min((each for each in (*times, *self._resting.values()) if each is not None), default=None)

    async def _meet(self, timed: Timed[Any], subject_id: int) -> None:
        try:
            self._courier.wake((await deadlines.meet(self._game, timed, subject_id)).lanes)
        except Outage:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):  # Which says that its subject has just gone.
                log.exception("A deadline was not met, and will be tried again.")
            self._resting[subject_id] = self._game.now() + RETRY_SECONDS

    async def _purge(self) -> int | None:
        await purging.purge_due(self._game.database, self._game.now(), self._has_left)
        due = await self._game.database.read(purging.next_due)
        return due and max(due, self._game.now() + RETRY_SECONDS)  # It may be for another process.

    async def _prune(self) -> int:
        await pruning.prune(self._game.database, self._game.now())
        return self._game.now() + pruning.DAY
