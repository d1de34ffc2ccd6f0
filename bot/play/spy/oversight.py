"""Looking over an operation from /status, giving it up, and dismissing its spy."""

from bot.cards.card import Card, Part
from bot.cards.spy import operation as cards
from bot.cards.spy.attempt import Progress
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.spy import obstacles
from bot.play.spy import operation as operations
from bot.store.models import Character, Clock, Operation


def status(scene: Scene, character: Character) -> list[Part]:
    return cards.status([_shown(scene, character, each) for each in scene.all(operations.under_way(character))])


def show(scene: Scene, operation: Operation, press: Press) -> Card:
    shown = _shown(scene, _runner(scene, operation), operation)
    return cards.confirm(shown, press.arg) if press.arg else cards.in_full(shown)


def give_up(act: Action, operation: Operation, _: Press) -> None:
    character = _runner(act, operation)
    act.log(f"{character.name} gave up on {operation.scheme.target}.")
    act.mail.announce(character.member_id, cards.given_up(character.name, operation.scheme.target))
    operations.end(act, character, operation)


def dismiss_spy(act: Action, operation: Operation, _: Press) -> None:
    character, spy = _runner(act, operation), operation.hired
    if not spy:
        raise Refusal("No spy works that operation now. `/status` shows where things stand.")
    operation.hired = None
    act.log(f"{character.name} dismissed {spy.name} from {operation.scheme.target}.")
    act.mail.announce(character.member_id, cards.dismissed(character.name, spy.name, operation.scheme.target))


def _runner(scene: Scene, operation: Operation) -> Character:
    character = scene.get(Character, operation.character_id)
    scene.require_control(character)
    if not operation.open:
        raise Refusal("That operation is over already. `/status` shows where things stand.")
    return character


def _shown(scene: Scene, character: Character, operation: Operation) -> cards.UnderWay:
    obstacle = obstacles.obstacle(scene, character, operation.scheme.target)
    return cards.UnderWay(
        operation.id,
        character.name,
        operation.scheme,
        Progress(operation.progress, len(scene.get(Clock, operation.clock_id).ticks)),
        operation.hired,
        scene.settings.coin,
        str(obstacle) if obstacle else None,
    )
