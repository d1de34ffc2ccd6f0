"""A character's operations."""

from sqlalchemy import Select, select

from bot.cards import spy as cards
from bot.cards.card import Field
from bot.play.core import characters, conditions
from bot.play.core.scene import Scene
from bot.store.models import Character, Clock, Operation
from rules.conditions import SpyTrouble
from rules.names import fold


def under_way(character: Character) -> Select[Operation]:
    return select(Operation).where(Operation.character_id == character.id, Operation.open).order_by(Operation.key)


def against(scene: Scene, character: Character, target: str) -> Operation | None:
    return scene.first(under_way(character).where(Operation.key == fold(target)))


def progress(scene: Scene, operation: Operation) -> cards.Progress:
    return cards.Progress(operation.progress, len(scene.get(Clock, operation.clock_id).ticks))


def targets(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    return [operation.scheme.target for operation in scene.all(under_way(chosen))] if chosen else []


def status(scene: Scene, character: Character) -> Field:
    running = scene.all(under_way(character))
    return cards.operations([(operation.scheme.target, progress(scene, operation)) for operation in running])


def troubles(scene: Scene, character: Character) -> Field:
    return cards.troubles([(each.name, each.target) for _, each in conditions.on(scene, character, SpyTrouble)])
