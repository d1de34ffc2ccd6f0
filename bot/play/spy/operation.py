"""Starting, finding and ending operations, and what holds one up."""

from dataclasses import dataclass

from sqlalchemy import Select, select

from bot.cards import conditions as condition_cards
from bot.cards.text import bold
from bot.play.core import characters, conditions, decisions
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clock, Condition, Decision, Operation
from rules.conditions import Troubled
from rules.names import tidy, topic
from rules.ruleset import Effect
from rules.spy import MAX_OPERATIONS, MAX_TARGET, Scheme
from rules.troubles import BLOCKING


@dataclass(frozen=True)
class AboutTarget(Question):
    """While one of these is open, its character makes no attempt on the target."""

    target: str

    def topic(self) -> str:
        return topic(self.target)


def under_way(character: Character) -> Select[Operation]:
    return select(Operation).where(Operation.character_id == character.id, Operation.open).order_by(Operation.key)


def against(scene: Scene, character: Character | None, target: str) -> Operation | None:
    return scene.first(under_way(character).where(Operation.key == topic(target))) if character else None


def scheme_so_far(operation: Operation | None, target: str) -> Scheme:
    return operation.scheme if operation else Scheme(tidy(target, "The target", MAX_TARGET))


def targets(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    return [operation.scheme.target for operation in scene.all(under_way(chosen))] if chosen else []


def troubles(scene: Scene, character: Character, target: str) -> list[tuple[Condition, Troubled]]:
    return conditions.about(scene, character, target, Troubled)


def obstacle(scene: Scene, character: Character, target: str, besides: Decision | None = None) -> Refusal | None:
    """Why no attempt can be made on this target now."""
    for condition, troubled in troubles(scene, character, target):
        if troubled.trouble.effect in BLOCKING:
            shown = conditions.shown(scene, condition)
            return Refusal(condition_cards.line(shown, named=False), *condition_cards.pay_buttons([shown]))
    pending = decisions.waiting(Decision.character_id == character.id, Decision.topic == topic(target))
    if any(each is not besides for each in scene.all(pending)):
        return Refusal(f"The operation against {bold(target)} is waiting for an answer. `/status` shows whose.")
    return None


def require_clear(scene: Scene, character: Character, target: str, besides: Decision | None = None) -> None:
    if refusal := obstacle(scene, character, target, besides):
        raise refusal


def start(act: Action, character: Character, clock: Clock, scheme: Scheme) -> Operation:
    if act.count(under_way(character)) >= MAX_OPERATIONS:
        raise Refusal(f"{bold(character.name)} has {MAX_OPERATIONS} operations under way, and must give one up first.")
    return act.add(
        Operation(
            character_id=character.id,
            clock_id=clock.id,
            key=topic(scheme.target),
            scheme=scheme,
            progress=0,
            open=True,
            rolled_in=0,
        )
    )


def end(act: Action, character: Character, operation: Operation) -> None:
    """Blackmail ends with it, though what has fallen due stays due."""
    decisions.drop_all(act, Decision.subject_id == operation.id)
    operation.open, operation.hired = False, None
    for condition, troubled in troubles(act, character, operation.scheme.target):
        if troubled.trouble.effect is Effect.BLACKMAIL:
            ended = condition_cards.ended(conditions.shown(act, condition), "It ends with the operation.")
            act.mail.tell(character.member_id, ended)
            act.remove(condition)
