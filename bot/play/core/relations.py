"""A character's relations."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from bot.play.core.scene import Scene
from bot.store.models import Character, Relation
from rules.relations import Tier, tier_at

_OF = select(Relation).where(Relation.character_id == bindparam("character")).order_by(Relation.key)


def of(scene: Scene, character: Character) -> Sequence[Relation]:
    return scene.session.scalars(_OF, {"character": character.id}).all()


def tier(scene: Scene, relation: Relation) -> Tier:
    return tier_at(relation.ticks, scene.rules.tiers)


def known(scene: Scene, character: Character) -> dict[str, Relation]:
    """Those who are more than strangers, by folded name."""
    return {relation.key: relation for relation in of(scene, character) if tier(scene, relation) is not Tier.STRANGER}
