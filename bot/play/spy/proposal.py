"""A player's request to spy, and the DM's approval of whatever is new in it."""

from dataclasses import dataclass

from bot.cards.card import Card, Form, TextBox
from bot.cards.decisions import Choices
from bot.cards.spy import proposal as cards
from bot.cards.spy.trackers import settled
from bot.cards.text import bold
from bot.play.core import allowance, decisions
from bot.play.core.caller import Press
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.referral import refer
from bot.play.spy import attempt, obstacles, trackers
from bot.play.spy import operation as operations
from bot.play.spy.approval import Approval, spy_needs
from bot.store.models import Character, Decision, Operation
from rules import spy
from rules.names import fold
from rules.settings import Activity
from rules.spy import Scheme


@dataclass(frozen=True)
class SpyRequest(Request):
    kind = "spy.request"
    activity = Activity.SPY

    target: str
    goal: str = ""
    plan: str = ""
    contacts: str = ""
    edges: str = ""

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def vet(self, scene: Scene, character: Character | None) -> tuple[Operation | None, Scheme]:
        operation = operations.against(scene, character, self.target)
        before = operations.scheme_so_far(scene, character, operation, self.target)
        if character:
            obstacles.require_clear(scene, character, before.target)
        if operation:
            _require_unrolled(scene, operation)
        return operation, spy.revised(scene.rules.spy, before, self.goal, self.plan, self.contacts, self.edges)

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        if operations.against(scene, character, self.target):
            return []
        return [box for box in (cards.GOAL_BOX, cards.PLAN_BOX) if not fold(getattr(self, box.name))]

    def needs(self, scene: Scene) -> list[Fact]:
        return spy_needs(scene)

    def run(self, act: Action, character: Character) -> None:
        operation, scheme = self.vet(act, character)
        if operation and scheme == operation.scheme:
            attempt.in_person(act, character, operation, allowance.take(act, character))
        else:
            words = f"The DM {'looks at what is new' if operation else 'sets a tracker'}, and then it rolls."
            refer(act, character, Proposal(scheme.target, scheme), words, operation)


@dataclass(frozen=True)
class Proposal(Approval):
    kind = "spy.proposal"

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        briefing = self.briefing(scene, decision, scene.get(Character, decision.character_id).sheet)
        if decision.subject_id:
            return cards.change_of_plan(decision.title, briefing, Choices(decision.id))
        set_tracker = trackers.buttons(scene, decision, "Approve")
        return cards.new_operation(decision.title, briefing, set_tracker, Choices(decision.id))

    def approval_form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return trackers.form(scene, decision, self.target, choice)

    def approve(self, act: Action, decision: Decision, character: Character, press: Press) -> None:
        if not decision.reserved:
            raise unavailable()
        if decision.subject_id:
            operation, words = act.get(Operation, decision.subject_id), "Approved the change of plan."
            decisions.settle(act, decision, words)
            operation.scheme = self.scheme
        else:
            clock = trackers.chosen(act, self.target, press)
            operation, words = operations.start(act, character, clock, self.scheme), settled(clock.ticks)
            decisions.settle(act, decision, words)
        act.log(words)
        attempt.in_person(act, character, operation, decision.reserved)


def _require_unrolled(scene: Scene, operation: Operation) -> None:
    if operation.hired and operation.rolled_in == scene.campaign.downtime:
        raise Refusal(
            f"While {bold(operation.hired.name)} works it, this operation rolls once in a downtime, and it has. "
            "Wait for the next, or dismiss the spy from `/status`."
        )
