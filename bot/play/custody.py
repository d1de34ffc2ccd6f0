"""Who plays a character: handing one over, claiming one, and standing in for a player who is away."""

from dataclasses import dataclass

from bot.cards import dm as cards
from bot.cards import notices
from bot.cards.card import Card
from bot.cards.decisions import Choices
from bot.cards.text import bold, plain
from bot.play.core import characters, conditions, decisions, members
from bot.play.core.caller import NOBODY, Press
from bot.play.core.decisions import Question
from bot.play.core.feature import Feature
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import opponents
from bot.store.models import Character, Decision, Member
from rules.conditions import Aftermath, Fate


@dataclass(frozen=True)
class Claim(Question):
    """Its subject is the character, and its member is the one who claims."""

    kind = "custody.claim"

    name: str

    def title(self, name: str) -> str:
        return f"A claim on {self.name}"

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.claim(self.name, scene.name_of(decision.member_id), Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        if press.arg == "approve" and act.get(Member, decision.member_id).user_id <= NOBODY:
            raise Refusal("That player has left. **Refuse** closes the claim.")
        decisions.settle(act, decision, "Approved." if press.arg == "approve" else "Refused.")
        if press.arg == "approve":
            give(act, act.get(Character, decision.subject_id), act.get(Member, decision.member_id))
        else:
            self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        act.mail.tell(decision.member_id, notices.done(f"The DM has not given you {bold(self.name)}."))


def claim(act: Action, name: str) -> None:
    character = characters.named(act, name)
    if not character or character.name not in unclaimed(act, None):
        raise Refusal(f"No character called {bold(name)} is waiting for a player. `/character list` shows who is.")
    if act.first(decisions.waiting(Decision.subject_id == character.id, Decision.member_id == act.member.id)):
        raise Refusal("The DM has yet to answer your claim.")
    act.log(f"{decisions.ask_dms(act, Claim(character.name), None, character).title}.")
    act.mail.reply(notices.done(f"The DM is asked whether {bold(character.name)} is yours."))


def unclaimed(scene: Scene, _: str | None) -> list[str]:
    return [
        *scene.all(
            characters.in_play(scene).join(Member).where(Member.user_id <= NOBODY).with_only_columns(Character.name)
        )
    ]


def hand(act: Action, name: str, user_id: int, user_name: str) -> None:
    act.require_dm()
    character, member = characters.required(act, name), members.enrolled(act, user_id, user_name)
    if character.member_id == member.id:
        raise Refusal(f"{plain(member.name)} plays {bold(character.name)} already.")
    act.mail.reply(notices.done(f"{plain(member.name)} now plays {bold(character.name)}, and can read the journal."))
    give(act, character, member)


def give(act: Action, character: Character, member: Member) -> None:
    """What waits on the character goes with it."""
    characters.require_room(act, member.id)
    opponents.require_none(act, character, member)
    decisions.drop_all(act, Decision.subject_id == character.id)
    act.mail.tell(character.member_id, notices.done(f"{bold(character.name)} has passed to another player."))
    act.mail.tell(member.id, notices.done(f"You now play {bold(character.name)}. `/status` shows where things stand."))
    character.member_id, character.chosen = member.id, act.next_seq()
    for decision in act.all(decisions.waiting(Decision.character_id == character.id)):
        decision.member_id = member.id
    act.log(f"Handed {character.name} to {members.mention(member)}.")


def away(act: Action, name: str, days: int | None, *, back: bool) -> None:
    act.require_dm()
    character = characters.required(act, name)
    standing = conditions.fated(act, character, Fate.AWAY)
    if back and not standing:
        raise Refusal(f"{bold(character.name)} is not marked away.")
    for condition, _ in standing:
        act.remove(condition)
    act.log(f"Marked {character.name} {'back' if back else 'away'}.")
    act.mail.reply(card := notices.done(f"{bold(character.name)} is {'back' if back else 'away'}."))
    if back:
        act.mail.tell(character.member_id, card)
    else:
        conditions.announce(act, character, conditions.add(act, character, Aftermath(Fate.AWAY), days=days))


FEATURE = Feature(questions=(Claim,))
