"""What a DM hands out: awards and relations."""

from dataclasses import replace

from bot.cards import dm as cards
from bot.cards.text import bold
from bot.play.core import characters, purse, relations
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Relation
from rules.relations import Tier, read_name
from rules.sheet import merged, read_classes, read_skills


def award(act: Action, name: str, xp: int, gold: int, actions: int, reason: str) -> None:
    act.require_dm()
    character = characters.required(act, name)
    parts = cards.award_parts(xp, gold, actions, act.settings.coin)
    if not parts:
        raise Refusal("Say what to award: `xp`, `gold` or `actions`.")
    act.log(f"Awarded {character.name} {parts}{f': {reason}' if reason else ''}.")
    hand_out(act, character, xp, gold, actions, reason)


def hand_out(act: Action, character: Character, xp: int, gold: int, actions: int, reason: str) -> None:
    purse.gain_xp(act, character, xp, reason or "From the DM")
    moved = purse.credit(act, character, gold, reason or "From the DM")
    character.allowance = character.allowance.grant(actions)
    parts, means = cards.award_parts(xp, gold, actions, act.settings.coin), characters.means(act, character)
    act.mail.tell(character.member_id, cards.award(character.name, parts, reason, means, coins_elsewhere=moved != gold))


def relation(act: Action, name: str, who: str, tier: Tier, classes: str | None, skills: str | None) -> None:
    """A stranger is no relation, so that tier removes one."""
    act.require_dm()
    character, who = characters.required(act, name), read_name(who)
    row = relations.find(act, character, who)
    moves = tier is not relations.tier(act, row)
    if not moves and not (row and (classes or skills)):
        raise Refusal(f"To {bold(character.name)}, {bold(who)} is at the tier of {tier} already.")
    row = row or relations.add(act, character, who)
    if classes or skills:
        _describe(act, row, classes, skills)
        act.log(f"Described {character.name}'s relation {row.name}.")
        act.mail.reply(cards.described(row.name, row.sheet))
    if moves:
        act.log(f"Set {character.name}'s relation with {row.name} to {tier}.")
        act.mail.tell(character.member_id, cards.relation(character.name, row.name, tier))
        row.ticks = act.rules.tiers[tier]
        relations.changed(act, character, who)
    if tier is Tier.STRANGER:
        act.remove(row)


def relation_names(scene: Scene, character: str | None) -> list[str]:
    scene.require_dm()
    return [each.name for each in relations.of(scene, characters.required(scene, character))]


def _describe(act: Action, row: Relation, classes: str | None, skills: str | None) -> None:
    if classes:
        row.sheet = replace(row.sheet, classes=read_classes(classes, act.rules.class_aliases))
    if skills:
        row.sheet = replace(row.sheet, skills=merged(row.sheet.skills, read_skills(skills)))
