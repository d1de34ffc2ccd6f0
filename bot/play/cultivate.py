"""Spending an action on a relation."""

from dataclasses import dataclass, replace

from bot.cards import cultivate as cards
from bot.cards.card import TextBox, Tone
from bot.cards.text import bold
from bot.play.core import allowance, characters, facts, relations, table
from bot.play.core.facts import Fact
from bot.play.core.feature import Feature
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Relation
from rules.cultivate import cultivate
from rules.names import fold
from rules.relations import Tier, read_name
from rules.settings import Activity


@dataclass(frozen=True)
class CultivateRequest(Request):
    kind = "cultivate.request"
    activity = Activity.CULTIVATE

    who: str
    how: str

    def title(self, name: str) -> str:
        return cards.title(name, self.who)

    def vet(self, scene: Scene, character: Character | None) -> tuple[str, Relation | None]:
        who = read_name(self.who)
        relation = relations.find(scene, character, who) if character else None
        if relations.tier(scene, relation) is Tier.INTIMATE:
            raise Refusal(f"{bold(who)} is an intimate already, and there is no closer tier. Your action is kept.")
        if character and not relation:
            relations.require_room(scene, character)
        return relation.name if relation else who, relation

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        return [] if fold(self.how) else [cards.HOW_BOX]

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(scene.rules.cultivate.ability)]

    def run(self, act: Action, character: Character) -> None:
        who, relation = self.vet(act, character)
        allowance.take(act, character)
        result = cultivate(act.rules, character.sheet, relation.ticks if relation else 0, act.dice)
        if result.after:
            (relation or relations.add(act, character, who)).ticks = result.after
        act.log(
            f"{cards.title(character.name, who)}. Scored {result.check.total}: ticks {result.before} → {result.after}."
        )
        card = cards.rolled(character.name, who, self.how, result, act.rules)
        table.tell_roll(act, character, card.adding(*characters.means(act, character).fields()))
        act.mail.tell_dms(replace(card, tone=Tone.DM))
        relations.changed(act, character, who)


FEATURE = Feature(questions=(CultivateRequest,))
