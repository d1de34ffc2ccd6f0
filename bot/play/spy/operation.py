"""Starting, finding and ending operations."""

from sqlalchemy import Select, select

from bot.cards import conditions as condition_cards
from bot.cards.text import bold
from bot.play.clocks import questions
from bot.play.core import characters, conditions
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.spy import obstacles
from bot.store.models import Character, Clock, Operation
from rules.clock import Pursuit
from rules.names import tidy, topic
from rules.ruleset import Effect
from rules.spy import MAX_OPERATIONS, MAX_TARGET, Scheme


def under_way(character: Character) -> Select[Operation]:
    return (
        select(Operation)
        .where(Operation.character_id == character.id, Operation.open, Operation.pursuit == Pursuit.TRACKER)
        .order_by(Operation.key)
    )


def against(scene: Scene, character: Character | None, target: str) -> Operation | None:
    return scene.first(under_way(character).where(Operation.key == topic(target))) if character else None


def scheme_so_far(scene: Scene, character: Character | None, operation: Operation | None, target: str) -> Scheme:
    if character and not operation and scene.first(questions.of(character, Pursuit.INFILTRATION, target)):
        raise Refusal(f"Your operation against {bold(target)} is in the clocks style, which only you can work.")
    return operation.scheme if operation else Scheme(tidy(target, "The target", MAX_TARGET))


def targets(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    running = [*scene.all(under_way(chosen)), *scene.all(questions.of(chosen, Pursuit.INFILTRATION))] if chosen else []
    return list(dict.fromkeys(each.scheme.target for each in running))


def start(act: Action, character: Character, clock: Clock, scheme: Scheme) -> Operation:
    if act.count(under_way(character)) >= MAX_OPERATIONS:
        raise Refusal(f"{bold(character.name)} has {MAX_OPERATIONS} operations under way, and must give one up first.")
    return act.add(Operation.begun(character.id, clock.id, Pursuit.TRACKER, scheme))


def end(act: Action, character: Character, operation: Operation) -> None:
    """Blackmail ends with it, though what has fallen due stays due."""
    obstacles.drop_plans(act, character, operation.scheme.target)
    operation.open, operation.hired = False, None
    for condition, troubled in obstacles.troubles(act, character, operation.scheme.target):
        if troubled.trouble.effect is Effect.BLACKMAIL:
            ended = condition_cards.ended(conditions.shown(act, condition), "It ends with the operation.")
            act.mail.tell(character.member_id, ended)
            act.remove(condition)
