"""Finding the campaign that an interaction is about, and the caller's place in it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlalchemy import (
    ColumnElement,
    Executable,
    SQLColumnExpression,
    Text,
    and_,
    bindparam,
    cast,
    exists,
    func,
    null,
    select,
    true,
)
from sqlalchemy.orm import aliased

from bot.play.core.caller import Caller
from bot.play.core.refusal import Refusal, unavailable
from bot.store.models import (
    NO_SERVER,
    WHOLE_SERVER,
    Binding,
    Campaign,
    Character,
    Condition,
    Delivery,
    LogEntry,
    Member,
    Notice,
    Search,
    Standing,
)
from bot.store.rows import CampaignRow, Row, new_id
from bot.store.work import Work


def is_active_for(member_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
    """A player's active character is the one in play that they chose last."""
    own = aliased(Character)
    last = select(own.id).where(own.member_id == member_id, ~own.retired).order_by(own.chosen.desc()).limit(1)
    return Character.id == last.correlate(Member).scalar_subquery()


_HELD = (
    select(func.count())
    .where(Notice.member_id == Member.id, Notice.state == Delivery.HELD)
    .correlate(Member)
    .scalar_subquery()
)
_ACTIONS = (
    select(func.coalesce(func.max(LogEntry.number), 0))
    .where(LogEntry.campaign_id == Campaign.id)
    .correlate(Campaign)
    .scalar_subquery()
)
_DM = aliased(Member)
_DMS = (
    select(func.aggregate_strings(cast(_DM.id, Text), " "))
    .where(_DM.campaign_id == Campaign.id, _DM.is_dm)
    .scalar_subquery()
)
_SEARCHING = exists().where(Search.campaign_id == Campaign.id, Search.standing == Standing.LIVE)
_REPEATED = exists().where(LogEntry.interaction_id == bindparam("interaction"))
_SEATS = (
    select(Campaign, Member, _HELD, _ACTIONS, _REPEATED, _DMS, _SEARCHING)
    .outerjoin(Member, and_(Member.campaign_id == Campaign.id, Member.user_id == bindparam("user")))
    .execution_options(minds_backlog=True)
)
_BY_ID = _SEATS.add_columns(null(), true()).where(Campaign.id == bindparam("campaign"), Campaign.guild_id != NO_SERVER)
_BY_PLACE = (
    _SEATS.add_columns(Character, exists().where(Condition.character_id == Character.id))
    .outerjoin(Character, is_active_for(Member.id))
    .join(Binding, Binding.campaign_id == Campaign.id)
    .where(
        Binding.guild_id == bindparam("guild"),
        Binding.place_id.in_([bindparam("channel"), bindparam("category"), WHOLE_SERVER]),
    )
    .order_by(Binding.place_id == WHOLE_SERVER, Binding.place_id != bindparam("channel"))
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Seat:
    """What nearly every action needs to know, as one query found it before the action began."""

    campaign: Campaign
    member: Member  # A newcomer's row is not stored until they do something.
    held: int = 0  # Notices that could not reach them.
    actions: int = 0  # Entries in the campaign's log.
    repeated: bool = False  # Whether this very interaction is among them.
    dm_ids: frozenset[int] = frozenset()  # Of members.
    searching: bool = False  # Whether any search is live.
    affected: bool = True  # Whether their active character may have a condition.
    subject: Row | None = None


type Usher = Callable[[Work, Caller], Seat]


def _locking(usher: Usher) -> Usher:
    """A seat that is loaded again once its campaign is locked, since only then is it sure to be current."""

    def locking(session: Work, caller: Caller) -> Seat:
        while session.lock((seat := usher(session, caller)).campaign.id):
            session.expunge_all()
        return seat

    return locking


@_locking
def here(session: Work, caller: Caller) -> Seat:
    """The campaign of the channel, else of its category, else the server's default."""
    seat = _find(
        session, caller, _BY_PLACE, guild=caller.guild_id, channel=caller.parent_id, category=caller.category_id
    )
    if not seat:
        raise Refusal("No campaign is played here yet. Someone with Manage Server can run `/campaign setup`.")
    return seat


def of_subject(model: type[Row], subject_id: int) -> Usher:
    """The campaign that a button's subject belongs to. A direct message gives no other clue."""

    def usher(session: Work, caller: Caller) -> Seat:
        subject = session.get(model, subject_id)
        campaign_id = subject.campaign_id if isinstance(subject, CampaignRow) else subject_id
        if not subject or not (seat := _find(session, caller, _BY_ID, campaign=campaign_id)):
            raise unavailable()
        return replace(seat, subject=subject)

    return _locking(usher)


def newcomer(campaign: Campaign, user_id: int, name: str) -> Member:
    return Member(id=new_id(), campaign_id=campaign.id, seq=0, user_id=user_id, name=name, is_dm=False)


def _find(session: Work, caller: Caller, query: Executable, **where: int | None) -> Seat | None:
    found = session.execute(query, {"user": caller.user_id, "interaction": caller.interaction_id, **where}).first()
    if not found:
        return None
    campaign, member, held, actions, repeated, dms, searching, character, affected = found
    if character:
        session.set_aside(character)
    for entry in session.backlog.get(LogEntry, ()):  # The backlog's notices are all new, so none is held.
        if entry["campaign_id"] == campaign.id:
            actions, repeated = entry["number"], repeated or entry["interaction_id"] == caller.interaction_id
    member = member or newcomer(campaign, caller.user_id, caller.name)
    return Seat(
        campaign, member, held, actions, repeated, frozenset(map(int, (dms or "").split())), searching, affected
    )
