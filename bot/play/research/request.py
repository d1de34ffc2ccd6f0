"""A request to research."""

from dataclasses import dataclass

from bot.cards import research as cards
from bot.cards.card import TextBox
from bot.cards.text import bold
from bot.play.clocks import questions, walls
from bot.play.core import characters, facts
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.referral import refer
from bot.play.research.study import NewQuestion, is_waiting, scheme_of, study
from bot.store.models import Character, Operation
from rules.clock import Pursuit
from rules.names import fold
from rules.settings import Activity
from rules.spy import Scheme


@dataclass(frozen=True)
class ResearchRequest(Request):
    kind = "research.request"
    activity = Activity.RESEARCH

    question: str
    sources: str = ""

    def title(self, name: str) -> str:
        return cards.title(name, self.question)

    def vet(self, scene: Scene, character: Character | None) -> tuple[Operation | None, Scheme]:
        scheme = scheme_of(self.question, self.sources)
        operation = questions.find(scene, character, Pursuit.RESEARCH, scheme) if character else None
        if character and is_waiting(scene, character, operation, scheme):
            raise Refusal(f"{bold(scheme.goal)} is waiting for an answer. `/status` shows whose.")
        return operation, scheme

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        is_open = character and scene.first(questions.of(character, Pursuit.RESEARCH, self.question))
        return [] if is_open or fold(self.sources) else [cards.SOURCES_BOX]

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(scene.rules.research.ability)]

    def costs_action(self, scene: Scene, character: Character) -> bool:
        """Naming sources at a wall is an offer."""
        operation = scene.first(questions.of(character, Pursuit.RESEARCH, self.question))
        return not (operation and fold(self.sources) and questions.known(scene, operation).wall)

    def run(self, act: Action, character: Character) -> None:
        operation, scheme = self.vet(act, character)
        if not operation:
            question = NewQuestion(Pursuit.RESEARCH, scheme, (character.id,))
            refer(act, character, question, "The DM sets a clock, and then it rolls.")
        elif not self.costs_action(act, character):
            walls.offer(act, character, operation, self.sources)
        else:
            study(act, character, operation, self.sources, None)


def titles(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    return [each.scheme.goal for each in scene.all(questions.of(chosen, Pursuit.RESEARCH))] if chosen else []
