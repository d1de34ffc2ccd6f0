"""The courier's side of notices: what goes next, and what became of it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sqlalchemy import Row, bindparam, case, func, literal, select, update

from bot.cards import digest, notices
from bot.cards.card import Card
from bot.play.core import post
from bot.play.core.caller import NOBODY
from bot.play.core.scene import dms_of
from bot.store.database import Database
from bot.store.models import Audience, Campaign, Delivery, Member, Notice
from bot.store.rows import new_id
from bot.store.work import Work

RETRY_SECONDS = (10, 60, 300, 1800)
RUN = 10  # How many of a lane's notices are read together.

_QUEUED = (
    select(Notice.id, func.row_number().over(partition_by=Notice.lane, order_by=Notice.seq).label("place"))
    .where(
        Notice.state == Delivery.PENDING,
        Notice.lane.in_(bindparam("lanes", expanding=True)),
        Notice.leased_until <= bindparam("now"),
    )
    .subquery()
)
_NEXT = (
    select(
        *Notice.__table__.columns,
        *(Member.user_id, Member.is_dm, Member.dormant),
        *(Campaign.guild_id, Campaign.dm_channel_id, Campaign.dm_channel_seal),
    )
    .select_from(_QUEUED)
    .join(Notice, Notice.id == _QUEUED.c.id)
    .join(Member, Member.id == Notice.member_id)
    .join(Campaign, Campaign.id == Notice.campaign_id)
    .where(_QUEUED.c.place <= RUN)
    .order_by(_QUEUED.c.place)
)
_PENDING = (
    select(Notice.lane, Notice.leased_until, Notice.next_try, Notice.channel_id, Campaign.guild_id)
    .join(Campaign, Campaign.id == Notice.campaign_id)
    .where(Notice.state == Delivery.PENDING)
    .distinct()
)
# One that was revised on the way stays pending, since its message now needs editing.
_MARK_SENT = (
    update(Notice)
    .where(Notice.id == bindparam("notice"))
    .values(
        leased_until=0,
        attempts=0,
        state=case(
            (Notice.revision != bindparam("sent"), Notice.state), else_=literal(Delivery.SENT, Notice.state.type)
        ),
    )
)


@dataclass(frozen=True, slots=True)
class Parcel:
    """A notice, with its audience turned into a person or a channel as things stand now."""

    notice_id: int
    campaign_id: int
    revision: int
    stored: str
    user_id: int
    channel_id: int | None
    edits: tuple[int, int] | None  # The channel and the message.
    allowed: bool  # False for nobody's notice, and for a DM's to what is no DM, or no DM channel, now.
    waits: bool  # For its reader's first command.
    seal: str | None  # Who may be able to read the channel, if the cards are secret.
    not_before: int
    fresh: int = 0  # Tells a standing card that is posted afresh from a repeat of its first message.

    def cards(self) -> tuple[Card, ...]:
        return digest.folded(post.decode(self.stored), self.notice_id, self.campaign_id)


class Fate(Enum):
    SENT = auto()
    BARRED = auto()  # Its recipient is no longer in its audience.
    REFUSED = auto()  # Trying again would not help.
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Report:
    notice_id: int
    fate: Fate
    revision: int | None = None  # None for a reply, which is never edited.
    message: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Outbox:
    """A notice to a channel is left to the process that has its server, which alone knows who can read it."""

    database: Database
    now: Callable[[], int]
    has_server: Callable[[int], bool]

    async def next(self, lanes: Collection[int]) -> dict[int, list[Parcel]]:
        """The first few of each lane's notices, in order."""
        asked = {"lanes": list(lanes), "now": self.now()}
        runs = defaultdict(list)
        for row in await self.database.read(lambda session: session.connection().execute(_NEXT, asked).all()):
            if self._is_ours(row):
                runs[row.lane].append(_parcel(row))
        return runs

    async def record(self, reports: Sequence[Report]) -> set[int]:
        """Returns the lanes that have something to send because a notice did not go."""
        sent = [_marks(each) for each in reports if each.fate is Fate.SENT]
        failed = {each.notice_id: each for each in reports if each.fate is not Fate.SENT}

        def write(session: Work) -> set[int]:
            if session.locking:
                ids = [each.notice_id for each in reports]
                session.lock(*session.scalars(select(Notice.campaign_id).where(Notice.id.in_(ids))))
            if sent:
                session.connection().execute(_MARK_SENT, sent)
            notices = session.scalars(select(Notice).where(Notice.id.in_(failed))).all() if failed else ()
            return {lane for each in notices for lane in _fail(session, each, failed[each.id], self.now())}

        return await self.database.write(write)

    async def pending(self) -> list[tuple[int, int]]:
        """The lane of each notice that is still to go, and the time from which it may."""
        rows = await self.database.read(lambda session: session.execute(_PENDING).all())
        return [(row.lane, max(row.leased_until, row.next_try)) for row in rows if self._is_ours(row)]

    def _is_ours(self, row: Row[*tuple[Any, ...]]) -> bool:
        return not row.channel_id or self.has_server(row.guild_id)


def _parcel(row: Row[*tuple[Any, ...]]) -> Parcel:
    if secret := row.audience is Audience.DMS:
        allowed = row.channel_id == row.dm_channel_id if row.channel_id else row.is_dm
    else:
        allowed = bool(row.channel_id) or row.user_id > NOBODY
    return Parcel(
        row.id,
        row.campaign_id,
        row.revision,
        row.cards,
        row.user_id,
        row.channel_id,
        (row.sent_to, row.message_id) if row.sent_to and row.message_id else None,
        allowed=allowed,
        waits=row.dormant and not row.channel_id,
        seal=row.dm_channel_seal if secret and row.channel_id else None,
        not_before=row.next_try,
    )


def _marks(report: Report) -> dict[str, int | None]:
    sent_to, message_id = report.message or (None, None)
    return {"notice": report.notice_id, "sent": report.revision, "sent_to": sent_to, "message_id": message_id}


def _fail(session: Work, notice: Notice, report: Report, now: int) -> set[int]:
    if notice.leased_until:  # A reply that its interaction could not carry.
        notice.leased_until = 0
        return {notice.lane}
    notice.attempts += 1
    if report.fate is Fate.FAILED and notice.attempts <= len(RETRY_SECONDS):
        notice.next_try = now + RETRY_SECONDS[notice.attempts - 1]
        return {notice.lane}
    if notice.audience is Audience.DMS and notice.channel_id:
        return _leave_dm_channel(session, notice, notice.channel_id, now)
    if report.fate is Fate.BARRED:
        session.delete(notice)
    else:
        notice.state = Delivery.SENT if notice.message_id else Delivery.HELD
    return set()


def _leave_dm_channel(session: Work, notice: Notice, channel_id: int, now: int) -> set[int]:
    """Send a notice to each DM instead, and stop using the channel until a DM confirms it again."""
    campaign = session.get_one(Campaign, notice.campaign_id)
    try:
        cards = post.cards_of(notice)
    except ValueError:  # Damaged, which must not stop all other reports from being stored.
        notice.state = Delivery.HELD
        return set()
    if campaign.dm_channel_id == channel_id:
        campaign.drop_dm_channel()
        cards = (notices.dm_channel_dropped(channel_id), *cards)
    dms = dms_of(session, campaign.id)
    for dm in dms:
        copy = post.unsent(Audience.DMS, dm.id, None, cards, now)
        copy.id, copy.campaign_id, copy.seq, copy.entry_id = (
            new_id(),
            campaign.id,
            notice.seq,
            notice.entry_id,
        )
        session.add(copy)
    session.delete(notice)
    return {dm.id for dm in dms}
