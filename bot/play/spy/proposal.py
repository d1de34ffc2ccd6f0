"""A player's request to spy, and the DM's approval of whatever is new in it."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from bot.cards import rolls
from bot.cards import spy as cards
from bot.cards.card import Card, Form, TextBox
from bot.cards.character import CLASSES_BOX
from bot.cards.decisions import Choices, sent_to_dm
from bot.cards.journal import MAX_OPTIONS
from bot.cards.text import bold, counted
from bot.play import advantages
from bot.play.core import allowance, characters, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.spy import attempt
from bot.play.spy.operation import against
from bot.store.models import Character, Clock, Decision, Operation
from rules import spy
from rules.clock import MAX_TICKS, tracker
from rules.names import fold, tidy, whole_number
from rules.settings import Activity
from rules.sheet import MAX_COINS, Sheet
from rules.spy import MAX_TARGET, Scheme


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

    def vet(self, scene: Scene, character: Character | None) -> Scheme:
        return self._scheme(scene, against(scene, character, self.target) if character else None)

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        if character and against(scene, character, self.target):
            return []
        return [box for box in (cards.GOAL_BOX, cards.PLAN_BOX) if not fold(getattr(self, box.name))]

    def sheet_lacks(self, scene: Scene, sheet: Sheet) -> list[TextBox]:
        return [CLASSES_BOX] if sheet.classes is None else []

    def run(self, act: Action, character: Character) -> None:
        operation = against(act, character, self.target)
        scheme = self._scheme(act, operation)
        _require_nothing_waiting(act, character, operation, scheme)
        ticket = allowance.take(act, character)
        if operation and scheme == operation.scheme:
            attempt.make(act, character, operation, ticket)
            return
        decision = decisions.ask_dms(act, Proposal(scheme), character, operation, reserved=ticket)
        act.log(f"{decision.title}, which waits for the DM.")
        words = f"The DM {'looks at what is new' if operation else 'sets a tracker'}, and then it rolls."
        act.mail.tell(character.member_id, sent_to_dm(decision.title, words, Choices(decision.id)))

    def _scheme(self, scene: Scene, operation: Operation | None) -> Scheme:
        before = operation.scheme if operation else Scheme(tidy(self.target, "The target", MAX_TARGET), "", "", ())
        return spy.revised(scene.rules.spy, before, self.goal, self.plan, self.contacts, self.edges)


@dataclass(frozen=True)
class Proposal(Question):
    kind = "spy.proposal"

    scheme: Scheme

    def title(self, name: str) -> str:
        return cards.title(name, self.scheme.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        character, added = scene.get(Character, decision.character_id), None
        if decision.operation_id:
            accepted = scene.get(Operation, decision.operation_id).scheme.advantages
            added = tuple(bonus for bonus in self.scheme.advantages if bonus not in accepted)
        training = spy.training(scene.rules.spy, character.sheet)
        return cards.proposal(character.name, self.scheme, training, added, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "strike":
            return rolls.strike_form(Choices(decision.id), self.scheme.advantages)
        if choice == "refuse":
            return cards.refuse_form(Choices(decision.id))
        return cards.tracker_form(self.scheme.target, _trackers(scene, self.scheme.target), Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "strike":
            kept = advantages.strike(act, decision, self.scheme.advantages, press)
            decisions.amend(act, decision, Proposal(replace(self.scheme, advantages=kept)))
        elif press.arg == "approve" and decision.reserved:
            attempt.make(act, character, self._approve(act, decision, character, press), decision.reserved)
        else:
            act.log(f"Refused: {decision.title}.")
            decisions.settle(act, decision, "Refused. The action is back.")
            decisions.release(act, decision)
            card = cards.refused(
                character.name, self.scheme.target, press.text("why"), characters.means(act, character)
            )
            act.mail.tell(character.member_id, card)

    def _approve(self, act: Action, decision: Decision, character: Character, press: Press) -> Operation:
        if decision.operation_id:
            act.log("Approved a change of plan.")
            decisions.settle(act, decision, "Approved.")
            operation = act.get(Operation, decision.operation_id)
            operation.scheme = self.scheme
            return operation
        clock = _tracker_from(act, self.scheme.target, press)
        words = f"Approved, with a tracker of {counted(len(clock.ticks), 'step')}."
        act.log(words)
        decisions.settle(act, decision, words)
        return act.add(
            Operation(
                character_id=character.id,
                clock_id=clock.id,
                key=fold(self.scheme.target),
                scheme=self.scheme,
                progress=0,
                open=True,
            )
        )


def _require_nothing_waiting(act: Action, character: Character, operation: Operation | None, scheme: Scheme) -> None:
    if operation:
        waits = bool(act.first(decisions.waiting(Decision.operation_id == operation.id)))
    else:
        proposed = act.all(decisions.waiting(Decision.character_id == character.id, Decision.kind == Proposal.kind))
        questions = [decisions.question_of(act, decision) for decision in proposed]
        waits = any(
            isinstance(each, Proposal) and fold(each.scheme.target) == fold(scheme.target) for each in questions
        )
    if waits:
        raise Refusal(f"The operation against {bold(scheme.target)} is waiting for an answer. `/status` shows whose.")


def _trackers(scene: Scene, target: str) -> list[tuple[int, str, int]]:
    """Those for this target, and then the newest."""
    newest = select(Clock).where(Clock.campaign_id == scene.campaign.id).order_by(Clock.seq.desc()).limit(MAX_OPTIONS)
    clocks = dict.fromkeys([*scene.all(newest.where(Clock.key == fold(target))), *scene.all(newest)])
    return [(clock.id, clock.title, len(clock.ticks)) for clock in clocks][:MAX_OPTIONS]


def _tracker_from(act: Action, target: str, press: Press) -> Clock:
    if existing := press.pick("existing"):
        if any(press.text(name) for name in ("steps", "clues", "surcharge")):
            raise Refusal("Either pick a tracker that you have, or write a new one, but not both.")
        return act.get(Clock, int(existing))
    lines = [line.strip() for line in press.text("clues").splitlines() if fold(line)]
    steps = whole_number(press.text("steps"), "The number of steps", 1, MAX_TICKS)
    return act.add(
        Clock(
            title=target,
            key=fold(target),
            ticks=tracker(steps, lines, layered=press.pick("shape") != "payoff"),
            surcharge=whole_number(press.text("surcharge") or "0", "The surcharge", 0, MAX_COINS),
        )
    )
