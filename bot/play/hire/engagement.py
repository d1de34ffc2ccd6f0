"""The player picks among the willing, and the spy starts on an operation."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import hire as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy.trackers import settled
from bot.cards.text import bold
from bot.play.core import allowance, decisions, relations
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.spy import operation as operations
from bot.play.spy import trackers
from bot.play.spy.obstacles import Plan
from bot.store.models import Character, Decision, Operation
from rules.hire import Answer, Spy
from rules.names import topic
from rules.relations import Tier
from rules.spy import Scheme


@dataclass(frozen=True)
class Pick(Plan):
    kind = "hire.pick"

    answers: tuple[Answer, ...]

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        card = cards.answers(decision.title, self.answers, scene.rules.hire, scene.settings.coin)
        return cards.pick(card, self.answers, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        if press.arg == cards.NOBODY:
            act.log(f"Hired nobody: {decision.title}.")
            decisions.settle(act, decision, "Nobody is hired.")
            return
        character, spy = act.get(Character, decision.character_id), self.answers[int(press.arg)].spy
        allowance.require_able(act, character, action=False)
        if relations.tier(act, relations.find(act, character, spy.name)) is Tier.STRANGER:
            raise Refusal(f"{bold(spy.name)} is a stranger now. Pick another, or hire nobody.")
        require_free(act, character, [spy.name])
        act.log(f"Picked {spy.name}: {decision.title}.")
        if decision.subject_id:
            decisions.settle(act, decision, f"Picked {bold(spy.name)}.")
            _engage(act, character, act.get(Operation, decision.subject_id), self.scheme, spy)
        else:
            decisions.settle(act, decision, f"Picked {bold(spy.name)}, who starts once the DM has set a tracker.")
            decisions.ask_dms(act, TrackerToSet(self.target, self.scheme, spy), character)


@dataclass(frozen=True)
class TrackerToSet(Plan):
    kind = "hire.tracker"

    spy: Spy

    def title(self, name: str) -> str:
        return cards.tracker_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.needs_tracker(decision.title, self.scheme, self.spy, trackers.buttons(scene, decision, "Write"))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return trackers.form(scene, decision, self.target, choice)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, clock = act.get(Character, decision.character_id), trackers.chosen(act, self.target, press)
        act.log(settled(clock.ticks))
        decisions.settle(act, decision, settled(clock.ticks))
        _engage(act, character, operations.start(act, character, clock, self.scheme), self.scheme, self.spy)


def require_free(scene: Scene, character: Character, names: Sequence[str]) -> None:
    """A relation does one job at a time for a character."""
    starting = decisions.waiting(Decision.character_id == character.id, Decision.kind == TrackerToSet.kind)
    questions = [decisions.question_of(scene, each) for each in scene.all(starting)]
    jobs = [(each.spy, each.target) for each in questions if isinstance(each, TrackerToSet)]
    jobs += [(each.hired, each.scheme.target) for each in scene.all(operations.under_way(character)) if each.hired]
    for spy, target in jobs:
        if topic(spy.name) in map(topic, names):
            raise Refusal(f"{bold(spy.name)} is busy with {bold(target)}. Ask another, or dismiss them from `/status`.")


def _engage(act: Action, character: Character, operation: Operation, scheme: Scheme, spy: Spy) -> None:
    operation.scheme, operation.hired = scheme, spy
    act.log(f"{character.name} hired {spy.name} to spy on {scheme.target}, at {spy.wage:,}.")
    act.mail.announce(character.member_id, cards.hired(character.name, spy, scheme.target, act.settings.coin))
