"""The relations and edges that a player names, and the DM's striking of them."""

from bot.cards import rolls
from bot.play.core import characters, relations
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Decision
from rules.check import Bonuses


def relation_names(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    return [relation.name for relation in relations.known(scene, chosen)] if chosen else []


def strike(act: Action, decision: Decision, advantages: Bonuses, press: Press) -> Bonuses:
    """Tell the player what the DM's form strikes, and return what it keeps."""
    tags = press.picked.get("struck", ())
    struck = tuple(bonus for bonus in advantages if rolls.tag(bonus) in tags)
    if not struck:
        raise Refusal("That has been struck already.")
    act.log(f"Struck {', '.join(bonus.reason for bonus in struck)}: {decision.title}.")
    act.mail.tell(decision.member_id, rolls.struck(decision.title, struck))
    return tuple(bonus for bonus in advantages if bonus not in struck)
