"""A player with no action left nudges the DM, once in a downtime."""

from dataclasses import replace

from bot.cards import notices as cards
from bot.play.core import post
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action
from bot.store.models import Character


def nudge(act: Action, character: Character, _: Press) -> None:
    act.require_control(character)
    key = f"nudge:{character.id}:{act.campaign.downtime}"
    if character.allowance.left(act.settings) != 0:
        raise Refusal("There is an action to spend now. `/status` shows what you can do.")
    if post.with_key(act, key):
        raise Refusal("The DM has been nudged already in this downtime.")
    act.mail.tell_dms(replace(cards.nudge(character.name), key=key))
    act.mail.reply(replace(cards.done("The DM has been nudged."), key=key))


FEATURE = Feature(controls=(Does(cards.NUDGE, Character, nudge),))
