"""Ticks falling on a question's clock: clues, branches, walls and the end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import clock_desk, journal
from bot.cards import clocks as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.text import counted
from bot.play.clocks import questions, shelf
from bot.play.core import clues, decisions, relations
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clue, Decision, Operation
from rules import clock_text
from rules.clock import Pursuit, Ticks, awaits_dm, with_tick, written
from rules.infiltration import tier_of
from rules.names import topic
from rules.prep_file import fitting
from rules.ruleset import Slant
from rules.spy import Scheme


@dataclass(frozen=True)
class TickToWrite(Question):
    """Its subject is the operation. The clue goes to those who worked on it when the tick fell."""

    kind = "clock.tick"

    known: cards.Known
    readers: tuple[int, ...]

    def title(self, name: str) -> str:
        return cards.tick_title(name, self.known.question)

    def topic(self) -> str:
        return topic(self.known.target or "")

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.to_write(decision.title, _ticks(scene, decision), self.known.done, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        so_far = _ticks(scene, decision)[self.known.done - 1].text or ""
        return Choices(decision.id).form(f"Tick {self.known.done}", "write", *journal.clue_inputs("", so_far))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        operation = act.get(Operation, decision.subject_id)
        clock = questions.clock_of(act, operation)
        clock.ticks = written(clock.ticks, self.known.done, press.text("text"))
        clue = self.deliver(act, operation, press.text("truth"))
        act.log(f"Wrote the clue: {decision.title}.")
        buttons = [journal.correct_button(clue.id)] if clue else []
        decisions.settle(
            act, decision, journal.sent(press.text("text"), None), *buttons, cards.open_button(operation.id)
        )
        self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        operation = act.get(Operation, decision.subject_id)
        _branch(act, operation, self.known.done)
        flow(act, operation)

    def deliver(self, act: Action, operation: Operation, truth: str = "") -> Clue | None:
        """Returns one of the clues. A tick that was taken back and falls again tells nobody twice."""
        clock, step, given = questions.clock_of(act, operation), self.known.done, None
        tick = clock.ticks[step - 1]
        for reader in (act.get(Character, each) for each in self.readers):
            if not clues.has(act, reader, clock.id, tick.text or ""):
                clue = Clue(title=clock.title, provenance=cards.provenance(self.known), text=tick.text, truth=truth)
                clue.origin, clue.clock_id, clue.step = clock.id, clock.id, step
                clue.slant = Slant.FALSE if tick.false else None
                given = clues.give(act, reader, clue, dial=cards.dial(self.known))
        return given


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
        flow(act, self.set_clock(act, decision, press))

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


def gain(act: Action, operation: Operation) -> None:
    operation.held += 1
    if (known := questions.known(act, operation)).wall:
        questions.tell(act, operation, cards.at_wall(known))
    flow(act, operation)


def flow(act: Action, operation: Operation) -> None:
    """Let the ticks that are held fall, in order, up to a wall or to one that the DM has yet to write."""
    while operation.open and not is_being_written(act, operation):
        if operation.progress == len(questions.clock_of(act, operation).ticks):
            questions.tell(act, operation, cards.answered(questions.known(act, operation)))
            questions.close(act, operation)
        elif is_walled(act, operation) or not operation.held:
            return
        else:
            _fall(act, operation)


def is_being_written(scene: Scene, operation: Operation) -> bool:
    return bool(scene.first(decisions.waiting(Decision.subject_id == operation.id, Decision.kind == TickToWrite.kind)))


def is_walled(act: Action, operation: Operation) -> bool:
    """Whether a wall is next. To ask is to run into it, so the players hear of it."""
    clock, step = questions.clock_of(act, operation), operation.progress + 1
    tick = clock.ticks[step - 1]
    if not tick.wall:
        return False
    if operation.pursuit is Pursuit.INFILTRATION and (tier := tier_of(tick.wall)):
        relation = relations.find(act, act.get(Character, operation.character_id), operation.scheme.target)
        if (relation.ticks if relation else 0) >= act.rules.tiers[tier]:
            lift_wall(act, operation)
            return False
    if not tick.met:
        clock.ticks = with_tick(clock.ticks, step, replace(tick, met=True))
        act.log(f"A wall stops “{clock.title}”.")
        questions.tell(act, operation, cards.at_wall(questions.known(act, operation)))
    return True


def lift_wall(act: Action, operation: Operation) -> None:
    clock, step = questions.clock_of(act, operation), operation.progress + 1
    if clock.ticks[step - 1].met:
        questions.tell(act, operation, cards.wall_fallen(questions.known(act, operation)))
    questions.drop_sources(act, operation)
    clock.ticks = with_tick(clock.ticks, step, replace(clock.ticks[step - 1], wall=None, met=False))
    act.log(f"A wall falls on “{clock.title}”.")


def _fall(act: Action, operation: Operation) -> None:
    operation.held -= 1
    operation.progress += 1
    known, ticks, workers = (
        questions.known(act, operation),
        questions.clock_of(act, operation).ticks,
        questions.colleagues(act, operation),
    )
    tick = TickToWrite(replace(known, held=0), tuple(each.id for each in workers))
    act.log(f"“{known.question}” stands at {known.done} of {len(ticks)}.")
    if awaits_dm(ticks, known.done):
        questions.tell(act, operation, cards.awaited(known))
        decisions.ask_dms(act, tick, workers[0], operation)
        return
    clue = tick.deliver(act, operation)
    act.mail.tell_dms(cards.sent(known, ticks, known.done, clue.id if clue else None), caller_too=True)
    _branch(act, operation, known.done)


def _branch(act: Action, operation: Operation, step: int) -> None:
    if not (question := questions.clock_of(act, operation).ticks[step - 1].branch):
        return
    pursuit = operation.pursuit
    scheme = Scheme(operation.scheme.target if pursuit is Pursuit.INFILTRATION else question, question)
    workers = [each for each in questions.colleagues(act, operation) if not questions.find(act, each, pursuit, scheme)]
    for each in workers:
        act.mail.tell(each.member_id, cards.branched(question))
    if workers:
        _open(act, workers, pursuit, scheme, shelf.ticks_for(act, question))


def _open(act: Action, workers: Sequence[Character], pursuit: Pursuit, scheme: Scheme, ticks: Ticks) -> None:
    if ticks and all(questions.has_room(act, each) for each in workers):
        flow(act, questions.start(act, workers, pursuit, scheme, ticks))
    else:
        decisions.ask_dms(act, ClockToSet(pursuit, scheme, tuple(each.id for each in workers)), workers[0])


def _ticks(scene: Scene, decision: Decision) -> Ticks:
    return questions.clock_of(scene, scene.get(Operation, decision.subject_id)).ticks
