"""What stands between a character and a target: troubles, and open decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import conditions as condition_cards
from bot.cards.text import bold
from bot.play.clocks.branches import ClockToSet
from bot.play.core import conditions, decisions
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition, Decision, Outcome
from rules.conditions import Troubled
from rules.names import topic
from rules.spy import Scheme
from rules.troubles import BLOCKING


@dataclass(frozen=True)
class AboutTarget(Question):
    """While one of these is open, its character makes no attempt on the target."""

    target: str

    def topic(self) -> str:
        return topic(self.target)


@dataclass(frozen=True)
class Plan(AboutTarget):
    """A question on the way to an attempt. Its subject is the operation, if there is one already."""

    scheme: Scheme


def troubles(scene: Scene, character: Character, target: str) -> list[tuple[Condition, Troubled]]:
    return conditions.about(scene, character, target, Troubled)


def obstacle(scene: Scene, character: Character, target: str, besides: Decision | None = None) -> Refusal | None:
    """Why no attempt can be made on this target now."""
    for condition, troubled in troubles(scene, character, target):
        if troubled.trouble.effect in BLOCKING:
            shown = conditions.shown(scene, condition)
            return Refusal(condition_cards.line(shown, named=False), *condition_cards.pay_buttons([shown]))
    if any(each is not besides for each in pending(scene, character, target)):
        return Refusal(f"The operation against {bold(target)} is waiting for an answer. `/status` shows whose.")
    return None


def require_clear(scene: Scene, character: Character, target: str, besides: Decision | None = None) -> None:
    if refusal := obstacle(scene, character, target, besides):
        raise refusal


def drop_plans(act: Action, character: Character, target: str) -> None:
    for decision in pending(act, character, target):
        if isinstance(decisions.question_of(act, decision), Plan | ClockToSet):
            decisions.drop(act, decision, Outcome.CLOSED)


def pending(scene: Scene, character: Character, target: str) -> Sequence[Decision]:
    return scene.all(decisions.waiting(Decision.character_id == character.id, Decision.topic == topic(target)))
