"""Forgetting delivered notices and before-images, once undo can no longer want them."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, Delete, Update, and_, delete, select, update

from bot.store.database import Database
from bot.store.models import Delivery, LogEntry, Notice
from bot.store.purging import BATCH
from bot.store.work import Work

DAY = 86_400
KEPT_DAYS = 30


async def prune(database: Database, now: int) -> None:
    before = now - KEPT_DAYS * DAY
    await _in_batches(database, Notice, delete(Notice), and_(Notice.state == Delivery.SENT, Notice.at < before))
    forget = update(LogEntry).values(images=None, touched=None)
    await _in_batches(database, LogEntry, forget, and_(LogEntry.images.is_not(None), LogEntry.at < before))


async def _in_batches(
    database: Database, model: type[Notice | LogEntry], change: Delete | Update, old: ColumnElement[bool]
) -> None:
    """A reader does the looking, so that the writer is never held for long."""

    def apply(session: Work, ids: Sequence[int]) -> None:
        session.connection().execute(change.where(model.id.in_(ids), old))

    wanted = select(model.id).where(old)
    ids = await database.read(lambda session: session.scalars(wanted.execution_options(yield_per=BATCH)).all())
    for at in range(0, len(ids), BATCH):
        await database.write(partial(apply, ids=ids[at : at + BATCH]))
