"""A character's relations."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from bot.cards.text import bold
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Relation
from rules.names import topic
from rules.relations import MAX_RELATIONS, Tier, tier_at
from rules.sheet import Sheet

_OF = select(Relation).where(Relation.character_id == bindparam("character")).order_by(Relation.key)


def of(scene: Scene, character: Character) -> Sequence[Relation]:
    return scene.session.scalars(_OF, {"character": character.id}).all()


def find(scene: Scene, character: Character, who: str) -> Relation | None:
    return scene.first(select(Relation).where(Relation.character_id == character.id, Relation.key == topic(who)))


def tier(scene: Scene, relation: Relation | None) -> Tier:
    return tier_at(relation.ticks if relation else 0, scene.rules.tiers)


def known(scene: Scene, character: Character) -> list[Relation]:
    """Those who are more than strangers."""
    return [relation for relation in of(scene, character) if tier(scene, relation) is not Tier.STRANGER]


def named(scene: Scene, character: Character | None, names: Sequence[str], otherwise: str) -> list[Relation]:
    """Each name must be more than a stranger's. `otherwise` says what to do if one is not."""
    by_key = {relation.key: relation for relation in known(scene, character)} if character and names else {}
    for name in names:
        if topic(name) not in by_key:
            raise Refusal(
                f"{bold(name)} is not among your relations of acquaintance or better. `/character show` lists them. "
                f"Put `;` between names, or {otherwise}."
            )
    return list(dict.fromkeys(by_key[topic(name)] for name in names))


def require_room(scene: Scene, character: Character) -> None:
    if len(of(scene, character)) >= MAX_RELATIONS:
        raise Refusal(f"A character can have {MAX_RELATIONS} relations. The DM can make an old one a stranger.")


def changed(act: Action, character: Character, who: str) -> None:
    for hook in act.features.each_relation:
        hook(act, character, who)


def add(act: Action, character: Character, who: str) -> Relation:
    require_room(act, character)
    return act.add(Relation(character_id=character.id, name=who, key=topic(who), ticks=0, sheet=Sheet()))
