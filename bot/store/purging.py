"""Deleting campaigns, a batch at a time, so that other work gets its turn."""

from collections.abc import Callable, Collection
from functools import partial

from sqlalchemy import Table, delete, func, select, update

from bot.store.database import Database
from bot.store.models import NO_SERVER, Binding, Campaign
from bot.store.rows import Row
from bot.store.work import Work

GRACE_DAYS = 30  # After the bot is removed from a server.
BATCH = 1000


def condemn(session: Work, campaign_id: int, now: int) -> None:
    """From here on, no command or button finds it."""
    session.execute(delete(Binding).where(Binding.campaign_id == campaign_id))
    gone = update(Campaign).where(Campaign.id == campaign_id).values(guild_id=NO_SERVER, purge_at=now)
    session.execute(gone, execution_options={"synchronize_session": False})


def note_servers(session: Work, now: int, *, left: Collection[int] = (), present: Collection[int] = ()) -> None:
    for guild_id in left:
        unmarked = (Campaign.guild_id == guild_id, Campaign.purge_at.is_(None))
        session.execute(update(Campaign).where(*unmarked).values(purge_at=now + GRACE_DAYS * 86_400))
    for guild_id in set(session.scalars(select(Campaign.guild_id).where(Campaign.purge_at.is_not(None)))) & {*present}:
        session.execute(update(Campaign).where(Campaign.guild_id == guild_id).values(purge_at=None))


def servers(session: Work) -> set[int]:
    return set(session.scalars(select(Campaign.guild_id).distinct())) - {NO_SERVER}


def next_due(session: Work) -> int | None:
    return session.scalar(select(func.min(Campaign.purge_at)))


async def purge_due(database: Database, now: int, has_left: Callable[[int], bool]) -> None:
    """A mark may be out of date, so a server's campaigns go only if this process can see that the bot is not in it."""
    due = select(Campaign.id, Campaign.guild_id).where(Campaign.purge_at <= now)
    for campaign_id, guild_id in await database.read(lambda session: session.execute(due).all()):
        if (guild_id == NO_SERVER or has_left(guild_id)) and await database.claims.take([campaign_id]):
            try:
                await purge(database, campaign_id, now)
            finally:
                await database.claims.release([campaign_id])


async def purge(database: Database, campaign_id: int, now: int) -> None:
    await database.write(lambda session: condemn(session, campaign_id, now))
    for table in reversed(Row.metadata.sorted_tables):
        while await database.write(partial(_delete_some, table=table, campaign_id=campaign_id)) == BATCH:
            pass


def _delete_some(session: Work, table: Table, campaign_id: int) -> int:
    some = select(table.c.id).where(table.c.get("campaign_id", table.c.id) == campaign_id).limit(BATCH)
    return session.connection().execute(delete(table).where(table.c.id.in_(some))).rowcount
