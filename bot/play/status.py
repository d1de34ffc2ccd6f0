"""What a character can do, and what is waiting."""

from collections.abc import Sequence

from bot.cards import status as cards
from bot.cards.card import Card, Part, Style
from bot.play import inbox
from bot.play.core import characters, conditions, decisions
from bot.play.core.scene import Scene
from bot.store.models import Character, Decision
from rules.calendar import days_to_next_week
from rules.settings import FREE, Activity


def status(scene: Scene, name: str | None) -> Card:
    day = scene.campaign.day
    when = cards.next_downtime(day + days_to_next_week(day, scene.rules.week) if scene.settings.weekly else None)
    character = characters.chosen(scene, name)
    owed = inbox.waiting_on_me(scene).parts("Waiting on you", Style.MAIN)
    return _of(scene, character, when, owed) if character else cards.nobody(when, is_dm=scene.is_dm).adding(*owed)


def _of(scene: Scene, character: Character, next_downtime: str, owed: Sequence[Part]) -> Card:
    activities = [each for each in Activity if scene.settings.allows(each) and each not in FREE]
    restraint = conditions.restraint(scene, character)
    means = characters.means(scene, character)
    card = cards.character(
        character.name,
        means,
        activities,
        next_downtime,
        restraint.payload.name if restraint else "Retired" if character.retired else None,
    )
    card = card.adding(*owed, *(part for parts in scene.features.status for part in parts(scene, character)))
    waiting = decisions.waiting(Decision.character_id == character.id).limit(cards.MAX_LISTED + 1)
    if character.member_id != scene.member.id:
        card = cards.waiting_on_player(card, [each.title for each in scene.all(waiting.where(~Decision.for_dms))])
    asked = scene.all(waiting.where(Decision.for_dms))
    return cards.waiting_on_dms(card, [(each.id, each.title, bool(each.reserved)) for each in asked])
