"""The button that shows a roll to the table."""

from sqlalchemy import select

from bot.cards import notices as cards
from bot.cards.text import channel
from bot.play.core import post, table
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action
from bot.store.models import Character, Decision, Delivery, LogEntry, Notice


def show(act: Action, entry: LogEntry, press: Press) -> None:
    mine = select(Notice).where(Notice.entry_id == entry.id, Notice.member_id == act.member.id)
    roll = next((card for notice in act.all(mine) for card in post.cards_of(notice) if card.showable), None)
    if not roll or entry.undone:
        raise unavailable()
    character_id, _, pending = press.arg.partition(":")
    act.require_control(act.get(Character, int(character_id)))
    if pending and act.get(Decision, int(pending)).amended_in > entry.number:
        raise Refusal("That roll has been scored again since. Use the button on the newer card.")
    for earlier in post.with_key(act, table.key(entry.id)):
        if earlier.state is not Delivery.HELD:
            raise Refusal("The table has been shown that roll already.")
        act.remove(earlier)
    act.mail.reply(cards.done(f"Showing it in {channel(table.post(act, act.member.id, roll, entry.id))}."))


FEATURE = Feature(controls=(Does(cards.SHOW, LogEntry, show),))
