"""A searcher's ratings, which are on a character's sheet or else in the search, and the traits left to use."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play.core import sheets
from bot.play.core.scene import Action, Scene
from bot.play.search import finding
from bot.store.models import Search
from rules.names import fold
from rules.search import hunt
from rules.search.hunt import Searcher
from rules.sheet import Rating, Ratings, merged


def ratings(scene: Scene, who: Searcher) -> Ratings:
    return character.sheet.skills if (character := finding.character_of(scene, who)) else who.ratings


def rate(act: Action, search: Search, who: Searcher, given: Sequence[Rating]) -> None:
    """A sheet that has been locked meanwhile stays as it is, so the check goes on to ask the DM."""
    if not (character := finding.character_of(act, who)):
        search.hunt = hunt.with_searcher(search.hunt, replace(who, ratings=merged(who.ratings, given)))
    elif not sheets.is_locked(act):
        sheets.rewrite(act, character, replace(character.sheet, skills=merged(character.sheet.skills, given)))


def attributes(scene: Scene, name: str | None, quarry: str | None) -> list[str]:
    _, who = finding.part_in(scene, finding.live(scene), quarry, name)
    rule = scene.rules.search
    return _unused(who, [rule.sides[who.side].attribute, *rule.attributes])


def skills(scene: Scene, name: str | None, quarry: str | None) -> list[str]:
    _, who = finding.part_in(scene, finding.live(scene), quarry, name)
    rule = scene.rules.search
    own = [each.name for each in ratings(scene, who) if fold(each.name) not in map(fold, rule.attributes)]
    return _unused(who, [rule.sides[who.side].skill, *own])


def _unused(who: Searcher, names: list[str]) -> list[str]:
    return [*{fold(name): name for name in names if fold(name) not in who.used}.values()]
