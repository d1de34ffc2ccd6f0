"""Questions that open: from a branch, and with a clock that the DM sets."""

from dataclasses import dataclass

from bot.cards import clock_desk
from bot.cards import clocks as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.text import counted
from bot.play.clocks import questions, shelf
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision, Operation
from rules import clock_text
from rules.clock import Pursuit
from rules.names import topic
from rules.prep_file import fitting
from rules.spy import Scheme


@dataclass(frozen=True)
class ClockToSet(Question):
    """A question with no clock yet."""

    kind = "clock.to-set"

    pursuit: Pursuit
    scheme: Scheme
    workers: tuple[int, ...]

    def title(self, name: str) -> str:
        return clock_desk.title(name, self.scheme.goal)

    def topic(self) -> str:
        return pending_topic(self.pursuit, self.scheme)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return clock_desk.to_set(decision.title, self.scheme, Choices(decision.id), any_written=shelf.has_any(scene))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "attach":
            return shelf.attach_form(scene, decision, self.scheme.goal, "clock")
        return clock_desk.clock_form(shelf.ticks_for(scene, self.scheme.goal), Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        self.set_clock(act, decision, press)

    def set_clock(self, act: Action, decision: Decision, press: Press) -> Operation:
        if press.arg == "attach":
            ticks = clock_text.as_layers(shelf.picked(act, press).ticks)
        else:
            ticks = clock_text.read(press.text("ticks"), shelf.steps(press))
        workers = [act.get(Character, each) for each in self.workers]
        running = [questions.find(act, each, self.pursuit, self.scheme) for each in workers]
        fresh = [each for each, found in zip(workers, running, strict=True) if not found]
        already = None if fresh else running[0]
        operation = already or questions.start(act, fresh, self.pursuit, self.scheme, fitting(ticks))
        words = "It is under way already." if already else f"Approved, with a clock of {counted(len(ticks), 'tick')}."
        act.log(f"{decision.title}. {words}")
        decisions.settle(act, decision, words, cards.open_button(operation.id))
        return operation


def pending_topic(pursuit: Pursuit, scheme: Scheme) -> str:
    """No target's topic has a space in it."""
    return topic(scheme.target) if pursuit is Pursuit.INFILTRATION else f"research {topic(scheme.goal)}"


def open_at(act: Action, operation: Operation, step: int) -> None:
    """Open the branch on a tick, for those to whom its question is new."""
    if not (question := questions.clock_of(act, operation).ticks[step - 1].branch):
        return
    pursuit = operation.pursuit
    scheme = Scheme(operation.scheme.target if pursuit is Pursuit.INFILTRATION else question, question)
    workers = [each for each in questions.at_work(act, operation) if _is_new(act, each, pursuit, scheme)]
    ticks = shelf.ticks_for(act, question) if all(questions.has_room(act, each) for each in workers) else ()
    for each in workers:
        act.mail.tell(each.member_id, cards.branched(question, has_clock=bool(ticks)))
    if workers and ticks:
        questions.start(act, workers, pursuit, scheme, ticks)
    elif workers:
        decisions.ask_dms(act, ClockToSet(pursuit, scheme, tuple(each.id for each in workers)), workers[0])


def _is_new(scene: Scene, character: Character, pursuit: Pursuit, scheme: Scheme) -> bool:
    mine = (Decision.campaign_id == scene.campaign.id, Decision.topic == pending_topic(pursuit, scheme))
    asked = (decisions.question_of(scene, each) for each in scene.all(decisions.waiting(*mine)))
    return not (
        questions.find(scene, character, pursuit, scheme)
        or questions.has_answered(scene, character, scheme.goal)
        or any(
            isinstance(each, ClockToSet) and character.id in each.workers and each.scheme.goal == scheme.goal
            for each in asked
        )
    )
