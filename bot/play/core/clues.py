"""Giving a character a clue."""

from bot.cards import journal as cards
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action
from bot.store.models import Character, Clue, Decision
from rules.names import fold
from rules.ruleset import Slant


def give(
    act: Action,
    character: Character,
    title: str,
    provenance: str,
    text: str,
    slant: Slant | None = None,
    truth: str = "",
) -> Clue:
    """Write a clue in the character's journal, and tell the player."""
    clue = act.add(
        Clue(
            character_id=character.id,
            day=act.campaign.day,
            title=title,
            provenance=provenance,
            slant=slant,
            truth=truth,
        )
    )
    clue.origin = clue.id
    word(clue, text)
    act.mail.tell(character.member_id, cards.clue(character.name, told(clue)))
    return clue


def answer_with(
    act: Action, decision: Decision, title: str, provenance: str, press: Press, slant: Slant | None
) -> Clue:
    """Settle a decision by sending the clue that the DM wrote in its form."""
    character = act.get(Character, decision.character_id)
    clue = give(act, character, title, provenance, press.text("text"), slant, press.text("truth"))
    decisions.settle(act, decision, cards.sent(clue.text, slant), cards.correct_button(clue.id))
    return clue


def word(clue: Clue, text: str) -> None:
    if not fold(text):
        raise Refusal("A clue cannot be blank. Write what the character learns.")
    clue.text = text
    clue.searchable = " ".join(map(fold, (clue.title, clue.provenance, text)))


def told(clue: Clue) -> cards.Told:
    return cards.Told(clue.id, clue.day, clue.title, clue.provenance, clue.text)
