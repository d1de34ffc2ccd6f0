"""What happens at a real time, with nobody at the keyboard. Each is an action like any other."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from bot.play.core.caller import NOBODY, NOBODYS_NAME, Caller
from bot.play.core.feature import Timed
from bot.play.core.game import Game
from bot.play.core.post import Reply
from bot.play.core.seat import of_subject
from bot.store.rows import new_id


async def due(game: Game, timed: Timed[Any]) -> Sequence[int]:
    query = select(timed.subject.id).where(timed.column <= game.now()).order_by(timed.column)
    return await game.database.read(lambda session: session.scalars(query).all())


async def meet(game: Game, timed: Timed[Any], subject_id: int) -> Reply:
    caller = Caller(
        new_id(), NOBODY, NOBODYS_NAME, None, 0, 0, None, manages_server=False, tapped=None, command=timed.kind
    )
    return await game.act(
        caller, lambda act: timed.handler(act, act.seat.subject), of_subject(timed.subject, subject_id)
    )


async def earliest(game: Game, timed: Timed[Any]) -> int | None:
    query = select(func.min(timed.column)).where(timed.column.is_not(None))
    return await game.database.read(lambda session: session.scalar(query))
