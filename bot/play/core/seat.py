"""Finding the campaign that an interaction is about, and the caller's place in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from sqlalchemy import and_, bindparam, func, select

from bot.play.core.caller import Caller
from bot.play.core.refusal import Refusal, unavailable
from bot.store.models import WHOLE_SERVER, Binding, Campaign, Delivery, Member, Notice
from bot.store.rows import CampaignRow, Row, new_id
from bot.store.work import Work

_HELD = (
    select(func.count())
    .where(Notice.member_id == Member.id, Notice.state == Delivery.HELD)
    .correlate(Member)
    .scalar_subquery()
)
_SEATS = select(Campaign, Member, _HELD).outerjoin(
    Member, and_(Member.campaign_id == Campaign.id, Member.user_id == bindparam("user"))
)
_BY_ID = _SEATS.where(Campaign.id == bindparam("campaign"))
_BY_PLACE = (
    _SEATS.join(Binding, Binding.campaign_id == Campaign.id)
    .where(
        Binding.guild_id == bindparam("guild"),
        Binding.place_id.in_([bindparam("channel"), bindparam("category"), WHOLE_SERVER]),
    )
    .order_by(Binding.place_id == WHOLE_SERVER, Binding.place_id != bindparam("channel"))
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Seat:
    campaign: Campaign
    member: Member  # A newcomer's row is not stored until they do something.
    held: int  # Notices that could not reach them.
    subject: Row | None = None


Usher: TypeAlias = Callable[[Work, Caller], Seat]


def here(session: Work, caller: Caller) -> Seat:
    """The campaign of the channel, else of its category, else the server's default."""
    place = {"guild": caller.guild_id, "channel": caller.parent_id, "category": caller.category_id}
    found = session.execute(_BY_PLACE, {"user": caller.user_id, **place}).first()
    if not found:
        raise Refusal("No campaign is played here yet. Someone with Manage Server can run `/campaign setup`.")
    campaign, member, held = found
    return Seat(campaign, member or newcomer(campaign, caller.user_id), held)


def of_subject(model: type[Row], subject_id: int) -> Usher:
    """The campaign that a button's subject belongs to. A direct message gives no other clue."""

    def usher(session: Work, caller: Caller) -> Seat:
        subject = session.get(model, subject_id)
        if not subject:
            raise unavailable()
        campaign_id = subject.campaign_id if isinstance(subject, CampaignRow) else subject.id
        campaign, member, held = session.execute(_BY_ID, {"user": caller.user_id, "campaign": campaign_id}).one()
        return Seat(campaign, member or newcomer(campaign, caller.user_id), held, subject)

    return usher


def newcomer(campaign: Campaign, user_id: int) -> Member:
    return Member(id=new_id(), campaign_id=campaign.id, seq=0, user_id=user_id, is_dm=False)
