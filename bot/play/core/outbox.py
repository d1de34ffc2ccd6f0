"""The courier's side of notices: what goes next, and what became of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import bindparam, select

from bot.cards import digest, notices
from bot.cards.card import Card
from bot.play.core import post, pruning
from bot.play.core.caller import NOBODY
from bot.play.core.scene import dms_of
from bot.store.database import Database
from bot.store.models import Audience, Campaign, Delivery, Member, Notice
from bot.store.rows import new_id
from bot.store.work import Work

RETRY_SECONDS = (10, 60, 300, 1800)

_NEXT = (
    select(Notice, Member.user_id, Member.is_dm, Member.dormant, Campaign.dm_channel_id, Campaign.dm_channel_seal)
    .join(Member, Member.id == Notice.member_id)
    .join(Campaign, Campaign.id == Notice.campaign_id)
    .where(
        Notice.state == Delivery.PENDING,
        Notice.lane == bindparam("lane"),
        Notice.leased_until <= bindparam("now"),
    )
    .order_by(Notice.seq)
    .limit(2)
)


@dataclass(frozen=True, slots=True)
class Parcel:
    """A notice, with its audience turned into a person or a channel as things stand now."""

    notice_id: int
    revision: int
    cards: tuple[Card, ...]
    user_id: int
    channel_id: int | None
    edits: tuple[int, int] | None  # The channel and the message.
    allowed: bool  # False for nobody's notice, and for a DM's to what is no DM, or no DM channel, now.
    waits: bool  # For its reader's first command.
    seal: str | None  # Who may be able to read the channel, if the cards are secret.
    not_before: int
    last: bool
    fresh: int = 0  # Tells a standing card that is posted afresh from a repeat of its first message.


class Fate(Enum):
    SENT = auto()
    BARRED = auto()  # Its recipient is no longer in its audience.
    REFUSED = auto()  # Trying again would not help.
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Report:
    notice_id: int
    fate: Fate
    revision: int = 0
    message: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Outbox:
    database: Database
    now: Callable[[], int]

    async def next(self, lane: int) -> Parcel | None:
        def query(session: Work) -> Parcel | None:
            found = session.execute(_NEXT, {"lane": lane, "now": self.now()}).all()
            if not found:
                return None
            notice, user_id, is_dm, dormant, dm_channel_id, seal = found[0]
            secret = notice.audience is Audience.DMS
            return Parcel(
                notice.id,
                notice.revision,
                digest.folded(post.cards_of(notice), notice.id, notice.campaign_id),
                user_id,
                notice.channel_id,
                (notice.sent_to, notice.message_id) if notice.sent_to and notice.message_id else None,
                allowed=(notice.channel_id == dm_channel_id if notice.channel_id else is_dm)
                if secret
                else bool(notice.channel_id) or user_id > NOBODY,
                waits=dormant and not notice.channel_id,
                seal=seal if secret and notice.channel_id else None,
                not_before=notice.next_try,
                last=len(found) == 1,
            )

        return await self.database.read(query)

    async def record(self, reports: Sequence[Report]) -> set[int]:
        """Returns the lanes that have something to send as a result."""

        def write(session: Work) -> set[int]:
            by_id = {report.notice_id: report for report in reports}
            lanes: set[int] = set()
            for notice in session.scalars(select(Notice).where(Notice.id.in_(by_id))).all():
                lanes |= _record(session, notice, by_id[notice.id], self.now())
            return lanes

        return await self.database.write(write)

    async def pending(self) -> list[tuple[int, int]]:
        """The lane of each notice that is still to go, and the time from which it may."""
        query = select(Notice.lane, Notice.leased_until, Notice.next_try).where(Notice.state == Delivery.PENDING)
        rows = await self.database.read(lambda session: session.execute(query).all())
        return [(lane, max(lease, next_try)) for lane, lease, next_try in rows]

    async def prune(self) -> None:
        await self.database.write(lambda session: pruning.prune(session, self.now()))


def _record(session: Work, notice: Notice, report: Report, now: int) -> set[int]:
    if report.fate is Fate.SENT:
        notice.sent_to, notice.message_id = report.message or (None, None)
        notice.leased_until = notice.attempts = 0
        if notice.message_id and notice.revision != report.revision:
            return {notice.lane}  # It was revised on the way, and now needs editing.
        notice.state = Delivery.SENT
        return set()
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
    cards = post.cards_of(notice)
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
