"""What a DM hands out: awards and relations."""

from bot.cards import dm as cards
from bot.cards.text import bold
from bot.play.core import characters, purse, relations
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Relation
from rules.names import fold, tidy
from rules.relations import MAX_RELATIONS, Tier


def award(act: Action, name: str, xp: int, gold: int, actions: int, reason: str) -> None:
    act.require_dm()
    character = characters.required(act, name)
    parts = cards.award_parts(xp, gold, actions, act.settings.coin)
    if not parts:
        raise Refusal("Say what to award: `xp`, `gold` or `actions`.")
    purse.gain_xp(act, character, xp, reason or "From the DM")
    moved = purse.credit(act, character, gold, reason or "From the DM")
    character.allowance = character.allowance.grant(actions)
    act.log(f"Awarded {character.name} {parts}{f': {reason}' if reason else ''}.")
    means = characters.means(act, character)
    act.mail.tell(character.member_id, cards.award(character.name, parts, reason, means, coins_elsewhere=moved != gold))


def relation(act: Action, name: str, who: str, tier: Tier) -> None:
    """A stranger is no relation, so that tier removes one."""
    act.require_dm()
    character, who = characters.required(act, name), tidy(who, "The relation's name")
    existing = relations.of(act, character)
    row = next((each for each in existing if each.key == fold(who)), None)
    if tier is (relations.tier(act, row) if row else Tier.STRANGER):
        raise Refusal(f"To {bold(character.name)}, {bold(who)} is at the tier of {tier} already.")
    if not row and len(existing) >= MAX_RELATIONS:
        raise Refusal(f"A character can have {MAX_RELATIONS} relations. Make an old one a stranger first.")
    row = row or act.add(Relation(character_id=character.id, name=who, key=fold(who)))
    if tier is Tier.STRANGER:
        act.remove(row)
    else:
        row.ticks = act.rules.tiers[tier]
    act.log(f"Set {character.name}'s relation with {row.name} to {tier}.")
    act.mail.tell(character.member_id, cards.relation(character.name, row.name, tier))


def relation_names(scene: Scene, character: str | None) -> list[str]:
    scene.require_dm()
    return [each.name for each in relations.of(scene, characters.required(scene, character))]
