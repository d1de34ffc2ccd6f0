"""Sending a player's request to the DM before any die falls."""

from bot.cards.decisions import Choices, sent_to_dm
from bot.play.core import allowance, decisions
from bot.play.core.decisions import Question
from bot.play.core.scene import Action
from bot.store.models import Character, Operation


def refer(act: Action, character: Character, question: Question, words: str, subject: Operation | None = None) -> None:
    """It reserves an action. `words` tell the player what the DM has to do."""
    decision = decisions.ask_dms(act, question, character, subject, reserved=allowance.take(act, character))
    act.log(f"{decision.title}, which waits for the DM.")
    act.mail.tell(character.member_id, sent_to_dm(decision.title, words, Choices(decision.id)))
