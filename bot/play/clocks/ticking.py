"""Ticks falling on a question's clock: clues, walls and the end."""

from dataclasses import dataclass, replace

from bot.cards import clock_desk, journal
from bot.cards import clocks as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.play.clocks import branches, questions
from bot.play.core import clues, decisions, relations
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clue, Decision, Operation
from rules import clock_text
from rules.clock import Pursuit, Ticks, awaits_dm, with_tick
from rules.infiltration import tier_of
from rules.names import topic
from rules.ruleset import Slant


@dataclass(frozen=True)
class TickToWrite(Question):
    """Its subject is the operation. The clue goes to those who worked on it when the tick fell."""

    kind = "clock.tick"

    known: cards.Known
    readers: tuple[int, ...]

    def title(self, name: str) -> str:
        return clock_desk.tick_title(name, self.known.question)

    def topic(self) -> str:
        return topic(self.known.target or "")

    def card(self, scene: Scene, decision: Decision) -> Card:
        return clock_desk.to_write(decision.title, _ticks(scene, decision), self.known.done, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        so_far = _ticks(scene, decision)[self.known.done - 1].text or ""
        return Choices(decision.id).form(f"Tick {self.known.done}", "write", *journal.clue_inputs("", so_far))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        operation = act.get(Operation, decision.subject_id)
        clock = questions.clock_of(act, operation)
        tick = clock_text.filled_in(clock.ticks[self.known.done - 1], press.text("text"))
        clock.ticks = with_tick(clock.ticks, self.known.done, tick)
        clue = self.deliver(act, operation, press.text("truth"))
        act.log(f"Wrote the clue: {decision.title}.")
        buttons = [journal.correct_button(clue.id)] if clue else []
        decisions.settle(
            act,
            decision,
            journal.sent(tick.text or "", Slant.FALSE if tick.false else None),
            *buttons,
            cards.open_button(operation.id),
        )
        self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        operation = act.get(Operation, decision.subject_id)
        branches.open_at(act, operation, self.known.done)
        flow(act, operation)

    def deliver(self, act: Action, operation: Operation, truth: str = "") -> Clue | None:
        """Returns one of the clues. A tick that was taken back and falls again gives no second copy."""
        clock, step, given = questions.clock_of(act, operation), self.known.done, None
        tick = clock.ticks[step - 1]
        for reader in (act.get(Character, each) for each in self.readers):
            if clues.has(act, reader, clock.id, tick.text or ""):
                act.mail.tell(reader.member_id, cards.regained(self.known))
            else:
                clue = Clue(title=clock.title, provenance=cards.provenance(self.known), text=tick.text, truth=truth)
                clue.origin, clue.clock_id, clue.step = clock.id, clock.id, step
                clue.slant = Slant.FALSE if tick.false else None
                given = clues.give(act, reader, clue, dial=cards.dial(self.known))
        return given


def gain(act: Action, operation: Operation) -> None:
    operation.held += 1
    if (known := questions.known(act, operation)).wall:
        questions.tell(act, operation, cards.at_wall(known))
    flow(act, operation)


def flow(act: Action, operation: Operation) -> None:
    """Let the ticks that are held fall, in order, up to a wall or to one that the DM has yet to write."""
    while operation.open and not is_being_written(act, operation):
        if operation.progress == len(questions.clock_of(act, operation).ticks):
            _finish(act, operation)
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
    known, ticks = questions.known(act, operation), questions.clock_of(act, operation).ticks
    workers = questions.at_work(act, operation)
    tick = TickToWrite(replace(known, held=0), tuple(each.id for each in workers))
    act.log(f"“{known.question}” stands at {known.done} of {len(ticks)}.")
    if awaits_dm(ticks, known.done):
        questions.tell(act, operation, cards.awaited(known))
        decisions.ask_dms(act, tick, workers[0], operation)
        return
    clue = tick.deliver(act, operation)
    act.mail.tell_dms(clock_desk.sent(known, ticks, known.done, clue.id if clue else None), caller_too=True)
    branches.open_at(act, operation, known.done)


def _finish(act: Action, operation: Operation) -> None:
    surplus, lead = operation.held, questions.at_work(act, operation)[0]
    questions.tell(act, operation, cards.answered(questions.known(act, operation)))
    questions.close(act, operation)
    for hook in act.features.each_surplus if surplus else ():
        hook(act, operation, lead, surplus)


def _ticks(scene: Scene, decision: Decision) -> Ticks:
    return questions.clock_of(scene, scene.get(Operation, decision.subject_id)).ticks
