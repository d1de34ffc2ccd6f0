"""What happens at a real time, with nobody at the keyboard. Each is an action like any other."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import func, select

from bot.play.core.caller import NOBODY, NOBODYS_NAME, Caller
from bot.play.core.feature import Timed
from bot.play.core.game import Game
from bot.play.core.post import Reply
from bot.play.core.scene import Action
from bot.play.core.seat import of_subject
from bot.store.rows import new_id


async def due(game: Game, timed: Timed[Any], besides: Collection[int]) -> Sequence[int]:
    query = select(timed.subject.id).where(timed.column <= game.now(), timed.subject.id.not_in(list(besides)))
    return await game.database.read(
        lambda session: session.scalars(query.order_by(timed.column, timed.subject.seq)).all()
    )


async def meet(game: Game, timed: Timed[Any], subject_id: int) -> Reply:
    def if_still_due(act: Action) -> None:
        """A player or another process may have got there first."""
        if (time := getattr(act.seat.subject, timed.column.key)) is not None and time <= act.now:
            timed.handler(act, act.seat.subject)

    caller = Caller(
        new_id(), NOBODY, NOBODYS_NAME, None, 0, 0, None, manages_server=False, tapped=None, command=timed.kind
    )
    return await game.act(caller, if_still_due, of_subject(timed.subject, subject_id))


async def earliest(game: Game, timed: Timed[Any], besides: Collection[int]) -> int | None:
    query = select(func.min(timed.column)).where(timed.column.is_not(None), timed.subject.id.not_in(list(besides)))
    return await game.database.read(lambda session: session.scalar(query))
