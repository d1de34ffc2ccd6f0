"""Free rolls, and dice from the table. Only those that go to the DMs need a campaign, or are logged."""

from bot.cards import dice as cards
from bot.cards import dm as dm_cards
from bot.cards.card import Card
from bot.play.core.scene import Action
from rules.dice import Dice, entered, parse, roll
from rules.dice.entered import Entered


def freely(dice: Dice, notation: str, label: str | None) -> Card:
    return cards.rolled(roll(parse(notation), dice), label)


def for_dms(act: Action, notation: str, label: str | None, *, blind: bool) -> None:
    result = roll(parse(notation), act.dice)
    card = cards.rolled(result, label)
    act.log(
        f"Rolled {result.formula}{' blind' if blind else ''}{f' for {label}' if label else ''}: {cards.result(result)}."
    )
    act.mail.tell_dms(cards.for_dms(card, act.member.name, blind=blind and not act.is_dm))
    act.mail.reply(cards.blind(result, label) if blind and not act.is_dm else card)


def enter_dice(act: Action, typed: str | None) -> None:
    act.require_dm()
    throws = entered.read(typed) if typed else ()
    act.member.entered = Entered(throws, act.now + entered.LASTS_SECONDS) if throws else None
    act.mail.reply(dm_cards.entered(throws, entered.LASTS_SECONDS // 60))
