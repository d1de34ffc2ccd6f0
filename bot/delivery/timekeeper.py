"""One timer for every deadline. They are rows, so a restart loses none."""

import logging

from bot.delivery.courier import Courier
from bot.delivery.timer import RETRY_SECONDS, Timer
from bot.play.core import deadlines
from bot.play.core.game import Game
from bot.store import purging

log = logging.getLogger(__name__)


def timekeeper(game: Game, courier: Courier) -> Timer:
    async def meet_all() -> int | None:
        times, not_before = [await purging.purge_due(game.database, game.now())], 0
        for timed in game.features.timers:
            for subject_id in await deadlines.due(game, timed):
                try:
                    courier.wake((await deadlines.meet(game, timed, subject_id)).lanes)
                except Exception:
                    log.exception("A deadline was not met, and will be tried again.")
                    not_before = game.now() + RETRY_SECONDS
            times.append(await deadlines.earliest(game, timed))
        return min((max(each, not_before) for each in times if each is not None), default=None)

    return Timer(meet_all, game.now)
