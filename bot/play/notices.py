"""Buttons about messages: read what was not delivered, show a roll to the table, nudge the DM."""

from dataclasses import replace

from sqlalchemy import select

from bot.cards import notices as cards
from bot.cards.text import channel
from bot.play.core import post, table
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action
from bot.store.models import Audience, Campaign, Character, Delivery, LogEntry, Notice


def read(act: Action, _: Campaign, __: Press) -> None:
    """Hand over the oldest undelivered message, as the reply."""
    held = select(Notice).where(Notice.member_id == act.member.id, Notice.state == Delivery.HELD)
    notice = act.first(held.order_by(Notice.seq))
    if not notice:
        raise Refusal("You have read everything.")
    notice.state = Delivery.SENT
    if notice.audience is Audience.DMS:
        act.require_dm()
    if notice.channel_id:
        notice.key = None  # So that it can be posted again.
        act.mail.reply(cards.not_posted(notice.channel_id))
    act.mail.reply(*(replace(card, key=None, footer="") for card in post.cards_of(notice)))
    if act.seat.held > 1:
        act.mail.reply(cards.held(act.seat.held - 1, act.campaign.id, is_dm=act.is_dm))


def show(act: Action, entry: LogEntry, _: Press) -> None:
    mine = select(Notice).where(Notice.entry_id == entry.id, Notice.member_id == act.member.id)
    roll = next((card for notice in act.all(mine) for card in post.cards_of(notice) if card.showable), None)
    if not roll or entry.undone:
        raise unavailable()
    for earlier in post.with_key(act, table.key(entry.id)):
        if earlier.state is not Delivery.HELD:
            raise Refusal("The table has been shown that roll already.")
        act.remove(earlier)
    act.mail.reply(cards.done(f"Showing it in {channel(table.post(act, act.member.id, roll, entry.id))}."))


def nudge(act: Action, character: Character, _: Press) -> None:
    act.require_control(character)
    key = f"nudge:{character.id}:{act.campaign.downtime}"
    if character.allowance.left(act.settings) != 0:
        raise Refusal("There is an action to spend now. `/status` shows what you can do.")
    if post.with_key(act, key):
        raise Refusal("The DM has been nudged already in this downtime.")
    act.mail.tell_dms(replace(cards.nudge(character.name), key=key))
    act.mail.reply(replace(cards.done("The DM has been nudged."), key=key))


FEATURE = Feature(
    controls=(
        Does(cards.READ, Campaign, read),
        Does(cards.SHOW, LogEntry, show),
        Does(cards.NUDGE, Character, nudge),
    )
)
