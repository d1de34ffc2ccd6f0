"""Who a campaign's DMs are, and where their secrets go. None of it can be undone."""

from collections.abc import Collection

from sqlalchemy import select

from bot.cards import campaign as cards
from bot.cards import notices
from bot.cards.card import Card
from bot.cards.text import bold, channel
from bot.play.core import decisions, members
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.pruning import DAY
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Audience, Campaign, Character, Decision, Delivery, LogEntry, Notice

MAX_DMS = 10
ABANDONED_DAYS = 30


def appoint(act: Action, user_id: int, name: str) -> None:
    act.require_dm()
    member = members.enrolled(act, user_id, name)
    if member.is_dm:
        raise Refusal(f"{bold(name)} is a DM here already.")
    if len(act.dm_ids) >= MAX_DMS:
        raise Refusal(f"A campaign can have {MAX_DMS} DMs. Remove one first.")
    act.set_dm(member, is_dm=True)
    _announce(act, f"Appointed {members.mention(member)} as a DM.", cards.staffing(act.member.name, name, is_dm=True))


def remove(act: Action, user_id: int, name: str) -> None:
    act.require_dm()
    member = members.find(act, user_id)
    if not member or not member.is_dm:
        raise Refusal(f"{bold(name)} is not a DM here. `/campaign check` lists the DMs.")
    if len(act.dm_ids) == 1:
        raise Refusal("A campaign needs a DM. Appoint another one first.")
    act.set_dm(member, is_dm=False)
    held = select(Notice).where(Notice.member_id == member.id, Notice.state == Delivery.HELD)
    for notice in act.all(held.where(Notice.audience == Audience.DMS)):
        act.remove(notice)
    others = select(Character.id).where(Character.campaign_id == act.campaign.id, Character.member_id != member.id)
    decisions.drop_all(act, Decision.member_id == member.id, Decision.character_id.in_(others))
    card = cards.staffing(act.member.name, name, is_dm=False)
    if channel_id := act.campaign.dm_channel_id:  # They can probably still read it.
        act.campaign.drop_dm_channel()
        act.mail.tell_dms(notices.dm_channel_dropped(channel_id), caller_too=True)
    act.mail.tell(member.id, card)
    _announce(act, f"Removed {members.mention(member)} as a DM.", card)


def dm_ids(scene: Scene) -> list[int]:
    return [dm.user_id for dm in scene.dms()]


def take_over(act: Action, departed: Collection[int]) -> None:
    """A campaign is abandoned when each of its DMs has left the server, or has done nothing for a month."""
    if act.is_dm:
        raise Refusal("You are a DM here already.")
    if not act.caller.manages_server:
        raise Refusal("Taking over an abandoned campaign takes the Manage Server permission.")
    present = [dm.id for dm in act.dms() if dm.user_id not in departed]
    lately = select(LogEntry.id).where(LogEntry.member_id.in_(present), LogEntry.at > act.now - ABANDONED_DAYS * DAY)
    if act.first(lately):
        raise Refusal(f"A DM has been active here in the last {ABANDONED_DAYS} days. Ask them to appoint you.")
    act.set_dm(act.member, is_dm=True)
    act.campaign.drop_dm_channel()
    act.mail.post(act.campaign.home_channel_id, cards.takeover(act.member.name))
    _announce(act, "Took over the campaign.", cards.takeover(act.member.name))


def offer_dm_channel(scene: Scene, survey: cards.Survey | None) -> Card:
    scene.require_dm()
    if not survey:
        raise Refusal("Name a text channel in the `channel` option.")
    if survey.public:
        raise Refusal(f"Everyone on the server can read {channel(survey.channel_id)}. Pick a private channel.")
    if problem := cards.channel_problem(survey.channel_id, survey):
        raise Refusal(f"{problem} Mend that first.")
    return cards.confirm_dm_channel(scene.campaign.id, survey)


def use_direct_messages(act: Action) -> None:
    act.require_dm()
    act.campaign.drop_dm_channel()
    _announce(act, "Chose direct messages.", notices.done("Secrets go to each DM by direct message."))


def _use_dm_channel(act: Action, campaign: Campaign, press: Press) -> None:
    """The seal is of what the DM was shown. The courier checks it before each message."""
    act.require_dm()
    channel_id, _, campaign.dm_channel_seal = press.arg.partition(":")
    campaign.dm_channel_id = int(channel_id)
    _announce(act, "Chose a DM channel.", notices.done(f"Secrets go to {channel(int(channel_id))} from now on."))


def _announce(act: Action, sentence: str, card: Card) -> None:
    act.undoable = False
    act.log(sentence)
    act.mail.reply(card)
    act.mail.tell_dms(card)


FEATURE = Feature(controls=(Does(cards.USE_DM_CHANNEL, Campaign, _use_dm_channel, in_place=True),))
