"""Reading what was not delivered, and what is inside a digest."""

from dataclasses import replace

from sqlalchemy import select

from bot.cards import digest
from bot.cards import notices as cards
from bot.cards.card import Card
from bot.cards.paging import turned
from bot.play.core import post
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature, Shows
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Audience, Campaign, Delivery, LogEntry, Notice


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


def read_digest(scene: Scene, notice: Notice, press: Press) -> Card:
    if notice.audience is Audience.DMS:
        scene.require_dm()
    elif notice.member_id != scene.member.id:
        raise unavailable()
    if notice.entry_id and scene.get(LogEntry, notice.entry_id).undone:
        raise Refusal("The DM took all of that back. `/status` shows where things stand.")
    return digest.page(post.cards_of(notice), notice.id, turned(press.arg)[0])


FEATURE = Feature(controls=(Does(cards.READ, Campaign, read), Shows(digest.DIGEST, Notice, read_digest, in_place=True)))
