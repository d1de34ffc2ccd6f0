"""What the DM can do with a scheme before it rolls, whoever is to carry it out."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from bot.cards import rolls
from bot.cards.card import Form
from bot.cards.decisions import Choices, refuse_form
from bot.cards.spy import proposal as cards
from bot.play import advantages
from bot.play.core import decisions, facts
from bot.play.core.caller import Press
from bot.play.core.facts import Fact
from bot.play.core.requests import turn_down
from bot.play.core.scene import Action, Scene
from bot.play.spy import obstacles
from bot.play.spy.obstacles import Plan
from bot.store.models import Character, Decision, Operation
from rules import spy
from rules.settings import System
from rules.sheet import Sheet


def spy_needs(scene: Scene) -> list[Fact]:
    """What is needed from the sheet of whoever spies."""
    return [facts.classes(scene.rules), *([facts.skills(skills)] if (skills := _skills(scene)) else [])]


@dataclass(frozen=True)
class Approval(Plan):
    @abstractmethod
    def approval_form(self, scene: Scene, decision: Decision, choice: str) -> Form: ...

    @abstractmethod
    def approve(self, act: Action, decision: Decision, character: Character, press: Press) -> None: ...

    def briefing(self, scene: Scene, decision: Decision, sheet: Sheet) -> cards.Briefing:
        scheme, character = self.scheme, scene.get(Character, decision.character_id)
        accepted = scene.get(Operation, decision.subject_id).scheme if decision.subject_id else scheme
        return cards.Briefing(
            scheme,
            spy.training(scene.rules.spy, scene.settings.system, sheet, scheme),
            tuple(bonus for bonus in scheme.advantages if bonus not in accepted.advantages),
            _skills(scene),
            [each.name for _, each in obstacles.troubles(scene, character, self.target)],
        )

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "strike":
            return rolls.strike_form(Choices(decision.id), self.scheme.advantages)
        if choice == "refuse":
            return refuse_form(Choices(decision.id))
        return self.approval_form(scene, decision, choice)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "strike":
            kept = advantages.strike(act, decision, self.scheme.advantages, press)
            decisions.amend(act, decision, replace(self, scheme=replace(self.scheme, advantages=kept)))
        elif press.arg.startswith(cards.SKILL):
            self._turn(act, decision, press.arg.removeprefix(cards.SKILL)[1:])
        elif press.arg == "refuse":
            turn_down(act, decision, press.text("why"))
        else:
            obstacles.require_clear(act, character, self.target, besides=decision)
            self.approve(act, decision, character, press)

    def _turn(self, act: Action, decision: Decision, skill: str) -> None:
        counted = set(self.scheme.skills) ^ {skill}
        skills = tuple(each for each in _skills(act) if each in counted)
        act.log(f"{'Counted' if skill in skills else 'Dropped'} {skill}: {decision.title}.")
        decisions.amend(act, decision, replace(self, scheme=replace(self.scheme, skills=skills)))


def _skills(scene: Scene) -> dict[str, str]:
    return scene.rules.spy.skills if scene.settings.system is System.JORUNE else {}
