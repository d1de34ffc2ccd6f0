"""Giving a character a clue."""

from typing import Any

from sqlalchemy import Row, select

from bot.cards import journal as cards
from bot.cards.card import Dial
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clue, Decision
from rules import marks
from rules.names import fold

TOLD = (Clue.id, Clue.day, Clue.title, Clue.teller, Clue.provenance, Clue.text)  # All that a player may read.


def give(act: Action, character: Character, clue: Clue, verb: str = "learns", dial: Dial | None = None) -> Clue:
    """Write a new clue in the character's journal, and tell the player. It needs a title, provenance and text."""
    act.add(clue)
    clue.character_id, clue.day, clue.entry_id = character.id, act.campaign.day, act.id
    clue.origin, clue.teller, clue.truth = clue.origin or clue.id, clue.teller or "", clue.truth or ""
    word(clue, clue.text)
    act.mail.tell(character.member_id, cards.clue(character.name, told(clue), verb, dial))
    return clue


def answer_with(act: Action, decision: Decision, clue: Clue, press: Press, verb: str = "learns") -> None:
    """Settle a decision by sending the clue, in the words of the DM's form."""
    clue.text, clue.truth = press.text("text"), press.text("truth")
    give(act, act.get(Character, decision.character_id), clue, verb)
    decisions.settle(act, decision, cards.sent(clue.text, clue.slant), cards.correct_button(clue.id))


def has(scene: Scene, character: Character, origin: int, text: str) -> bool:
    return bool(
        scene.first(select(Clue.id).where(Clue.origin == origin, Clue.character_id == character.id, Clue.text == text))
    )


def word(clue: Clue, text: str) -> None:
    if not fold(text):
        raise Refusal("A clue cannot be blank. Write what the character learns.")
    marks.require_none(text)
    clue.text = text
    clue.searchable = " ".join(map(fold, (clue.title, clue.provenance, clue.teller, text)))


def told(clue: Clue | Row[*tuple[Any, ...]]) -> cards.Told:
    return cards.Told(clue.id, clue.day, clue.title, cards.shared_by(clue.teller, clue.provenance), clue.text)
