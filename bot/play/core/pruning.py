"""Forgetting delivered notices and before-images, once undo can no longer want them."""

from sqlalchemy import delete, update

from bot.store.models import Delivery, LogEntry, Notice
from bot.store.work import Work

DAY = 86_400
KEPT_DAYS = 30


def prune(session: Work, now: int) -> None:
    before = now - KEPT_DAYS * DAY
    session.execute(delete(Notice).where(Notice.state == Delivery.SENT, Notice.at < before))
    old = update(LogEntry).where(LogEntry.images.is_not(None), LogEntry.at < before)
    session.execute(old.values(images=None, touched=None), execution_options={"synchronize_session": False})
