"""Putting a question to a whole side. Each of its players gets a decision, and the first answer closes them all."""

from bot.play.core import decisions
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding
from bot.store.models import Character, Decision, Search
from rules.ruleset import Side


def ask(act: Action, question: Question, search: Search, side: Side, asker: Character | None) -> None:
    """The DMs can answer too. Nobody is asked about a character of their own."""
    members = (act.get(Character, each.character_id) for each in search.hunt.side(side) if each.character_id)
    others = {each.member_id: each for each in members if not asker or each.member_id != asker.member_id}
    asked = [decisions.ask_player(act, question, member_id, each, search) for member_id, each in others.items()]
    if asked:
        act.mail.tell_dms(decisions.card_of(act, asked[0]))
    else:
        decisions.ask_dms(act, question, asker, search)


def require_on_side(scene: Scene, search: Search, side: Side) -> None:
    if not scene.is_dm and all(each.side is not side for each in finding.mine(scene, search)):
        raise Refusal(f"That is for the {side} to answer, and you have left them.")


def settle(act: Action, decision: Decision, words: str) -> None:
    decisions.settle(act, decision, words)
    for other in act.all(
        decisions.waiting(Decision.subject_id == decision.subject_id, Decision.topic == decision.topic)
    ):
        decisions.close(act, other, words)


def dismiss(act: Action, decision: Decision) -> None:
    decisions.drop_all(act, Decision.subject_id == decision.subject_id, Decision.topic == decision.topic)
