"""Conditions: whatever lasts."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import bindparam, select

from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition
from rules.conditions import Lasting

P = TypeVar("P")

_ON = select(Condition).where(Condition.character_id == bindparam("character")).order_by(Condition.seq)


def add(act: Action, character: Character, payload: Lasting, last_downtime: int | None = None) -> Condition:
    return act.add(Condition(character_id=character.id, last_downtime=last_downtime, payload=payload))


def all_on(scene: Scene, character: Character) -> Sequence[Condition]:
    return scene.session.scalars(_ON, {"character": character.id}).all()


def on(scene: Scene, character: Character, kind: type[P]) -> list[tuple[Condition, P]]:
    return [(row, row.payload) for row in all_on(scene, character) if isinstance(row.payload, kind)]


def end_with_downtime(act: Action) -> None:
    ending = select(Condition).where(
        Condition.campaign_id == act.campaign.id, Condition.last_downtime <= act.campaign.downtime
    )
    for condition in act.all(ending):
        act.remove(condition)
