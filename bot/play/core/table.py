"""Showing a character's roll to the table."""

from dataclasses import replace

from bot.cards import notices
from bot.cards.card import Card, Tone
from bot.play.core import characters
from bot.play.core.scene import Action
from bot.store.models import Character, Decision


def key(entry_id: int) -> str:
    return f"shown:{entry_id}"


def tell_roll(
    act: Action, character: Character, roll: Card, pending: Decision | None = None, *, openly: bool = False
) -> None:
    """Give a player their roll, and either post it or offer to. `pending` is a decision that could rescore it."""
    arg = f"{character.id}:{pending.id if pending else ''}"
    if openly:
        post(act, character.member_id, roll, act.id)
    act.mail.tell(character.member_id, roll if openly else notices.showable(roll, act.id, arg))


def report(act: Action, character: Character, roll: Card, *, openly: bool = False) -> None:
    """A roll that needs no answer, for its player and the DMs."""
    tell_roll(act, character, roll.adding(*characters.means(act, character).fields()), openly=openly)
    act.mail.tell_dms(replace(roll, tone=Tone.DM), caller_too=True)


def post(act: Action, member_id: int, roll: Card, entry_id: int) -> int:
    """Post where the player is, or in the home channel if they are not on the server. Returns the channel."""
    present = act.caller.guild_id and member_id == act.member.id
    channel_id = act.caller.channel_id if present else act.campaign.home_channel_id
    act.mail.post(channel_id, replace(notices.for_the_table(roll), key=key(entry_id)))
    return channel_id
