"""Sending /gather and /spy to the rules of the right style."""

from bot.play.core import characters
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.gather import GatherRequest
from bot.play.infiltration import week
from bot.play.infiltration.entry import InfiltrationRequest
from bot.play.rumors.asking import RumorRequest
from bot.play.spy import operation
from bot.play.spy.proposal import SpyRequest
from bot.store.models import Character
from rules.settings import Style


def gather(act: Action, request: GatherRequest, name: str | None) -> None:
    character = characters.chosen(act, name)
    if act.settings.gather_style is Style.TRACKERS:
        request.submit(act, character)
        return
    _refuse_any(act.rules.rumors.ability, relations=request.relations, edges=request.edges, bribe=request.bribe)
    RumorRequest(request.about, ". ".join(filter(None, (request.source, request.how)))).submit(act, character)


def spy(act: Action, request: SpyRequest, name: str | None) -> None:
    character = characters.chosen(act, name)
    if not spies_by_clocks(act, character, request.target):
        request.submit(act, character)
        return
    _refuse_any(act.rules.infiltration.ability, contacts=request.contacts, edges=request.edges)
    InfiltrationRequest(request.target, request.goal, request.plan).submit(act, character)


def spies_by_clocks(scene: Scene, character: Character | None, target: str) -> bool:
    """An operation keeps the style that it began with."""
    if scene.settings.spy_style is Style.CLOCKS:
        return not operation.against(scene, character, target)
    return bool(character and week.running(scene, character, target))


def _refuse_any(ability: str, **options: str | int) -> None:
    if given := [f"`{option}`" for option, value in options.items() if value]:
        raise Refusal(
            f"This is played in the clocks style, where it costs nothing and only {ability} helps the roll. "
            f"Leave out {' and '.join(given)}. Your action is kept."
        )
