"""The roll, and the two decisions that lead to a tick: a new question's clock, and a Good roll's spare tick."""

from dataclasses import dataclass

from sqlalchemy import Select

from bot.cards import clock_desk, clocks
from bot.cards import research as cards
from bot.cards.card import MAX_OPTIONS, Card, Form
from bot.cards.decisions import Choices, refuse_form
from bot.cards.text import bold, plain
from bot.play.clocks import questions, shelf, ticking
from bot.play.clocks.branches import ClockToSet, pending_topic
from bot.play.core import allowance, characters, decisions, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.requests import turn_down
from bot.play.core.scene import Action, Scene
from bot.play.research.complication import Complication
from bot.store.models import Character, Decision, Operation
from rules import check
from rules.allowance import Ticket
from rules.check import Band
from rules.clock import Pursuit
from rules.names import tidy, topic
from rules.spy import MAX_TARGET, Scheme


@dataclass(frozen=True)
class NewQuestion(ClockToSet):
    """With no action reserved, it comes of a spare tick, which it gains in place of a roll."""

    kind = "research.question"

    earned_on: int | None = None

    def card(self, scene: Scene, decision: Decision) -> Card:
        choices = Choices(decision.id)
        join = (
            choices.ask("Join another's", "join")
            if scene.first(_research(scene).with_only_columns(Operation.id))
            else None
        )
        others = (join, choices.ask("Refuse", "refuse"))
        return clock_desk.to_set(decision.title, self.scheme, choices, *others, any_written=shelf.has_any(scene))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "join":
            likely = (
                _research(scene).order_by(None).order_by(Operation.key != topic(self.scheme.goal), Operation.seq.desc())
            )
            return clock_desk.join_form(
                [questions.known(scene, each) for each in scene.all(likely.limit(MAX_OPTIONS))], Choices(decision.id)
            )
        return refuse_form(Choices(decision.id)) if choice == "refuse" else super().form(scene, decision, choice)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "refuse":
            self._refuse(act, decision, character, press.text("why"))
            return
        operation = (
            self._join(act, decision, character, press) if press.arg == "join" else self.set_clock(act, decision, press)
        )
        if decision.reserved:
            study(act, character, operation, self.scheme.plan, decision.reserved)
        else:
            ticking.gain(act, operation)

    def unanswered(self, act: Action, decision: Decision) -> None:
        if not decision.reserved:
            character = act.get(Character, decision.character_id)
            decisions.ask_player(act, SpareTick(self.earned_on), character.member_id, character)

    def _join(self, act: Action, decision: Decision, character: Character, press: Press) -> Operation:
        operation = act.get(Operation, int(press.pick("operation") or 0))
        if not operation.open:
            raise Refusal("That question has closed meanwhile.")
        questions.join(act, operation, character)
        known = questions.known(act, operation)
        act.log(f"Joined {character.name} to “{known.question}”.")
        decisions.settle(act, decision, f"Joined to {bold(known.question)}.", clocks.open_button(operation.id))
        questions.tell(act, operation, clocks.shared(known, character.name))
        return operation

    def _refuse(self, act: Action, decision: Decision, character: Character, why: str) -> None:
        if decision.reserved:
            turn_down(act, decision, why)
            return
        act.log(f"Refused: {decision.title}.")
        decisions.settle(act, decision, "Refused. The player keeps the spare tick.")
        act.mail.tell(character.member_id, Card(f"Refused: {plain(decision.title)}", plain(why)))
        self.unanswered(act, decision)


@dataclass(frozen=True)
class SpareTick(Question):
    kind = "research.spare-tick"

    earned_on: int | None

    def title(self, name: str) -> str:
        return cards.spare_title(name)

    def card(self, scene: Scene, decision: Decision) -> Card:
        running = scene.all(questions.of(scene.get(Character, decision.character_id), Pursuit.RESEARCH))
        others = [questions.known(scene, each) for each in running if each.id != self.earned_on]
        return cards.spare_tick(decision.title, others, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.question_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg != "propose":
            operation = act.get(Operation, int(press.arg))
            act.log(f"{character.name} put a spare tick on “{operation.scheme.goal}”.")
            decisions.settle(act, decision, f"It goes to {bold(operation.scheme.goal)}.")
            ticking.gain(act, operation)
            return
        scheme = scheme_of(press.text("question"), "")
        if questions.find(act, character, Pursuit.RESEARCH, scheme):
            raise Refusal("The spare tick is for another question than the one that earned it.")
        act.log(f"{character.name} proposed “{scheme.goal}” for a spare tick.")
        decisions.settle(act, decision, f"Proposed: {bold(scheme.goal)}\nThe DM sets its clock.")
        decisions.ask_dms(act, NewQuestion(Pursuit.RESEARCH, scheme, (character.id,), self.earned_on), character)


def study(act: Action, character: Character, operation: Operation, sources: str, reserved: Ticket | None) -> None:
    """A roll against a wall costs nothing. Nor does joining a question that is waiting for an answer."""
    waits, known = is_waiting(act, character, operation, operation.scheme), questions.known(act, operation)
    if waits or ticking.is_walled(act, operation):
        if reserved:
            allowance.put_back(act, character, reserved)
        if known.wall or waits:  # A wall that has just been met has had its card.
            act.mail.tell(character.member_id, clocks.at_wall(known) if known.wall else cards.not_yet(known.question))
        act.mail.tell(character.member_id, cards.kept(characters.means(act, character)))
        return
    if not reserved:
        allowance.take(act, character)
    result = check.by_ability(act.rules, act.settings, character.sheet, act.rules.research.ability, act.dice)
    question = operation.scheme.goal
    card = cards.rolled(character.name, question, sources, result, act.rules.clock_rolls[act.settings.clock_roll])
    act.log(f"{cards.title(character.name, question)}. Scored {result.total}.")
    table.report(act, character, card, openly=act.settings.open_rolls)
    ticking.gain(act, operation)
    if result.band is Band.HIGH:
        decisions.ask_player(act, SpareTick(operation.id), character.member_id, character, operation)
    elif result.band is Band.LOW:
        decisions.ask_dms(act, Complication(question), character, operation)


def pass_on(act: Action, finished: Operation, character: Character, ticks: int) -> None:
    """Ticks that were held beyond the end of a question are spare."""
    for _ in range(ticks if finished.pursuit is Pursuit.RESEARCH else 0):
        decisions.ask_player(act, SpareTick(finished.id), character.member_id, character)


def is_waiting(scene: Scene, character: Character, operation: Operation | None, scheme: Scheme) -> bool:
    if operation:
        theirs = Decision.for_dms | (Decision.character_id == character.id)
        return bool(scene.first(decisions.waiting(Decision.subject_id == operation.id, theirs)))
    pending = pending_topic(Pursuit.RESEARCH, scheme)
    return bool(scene.first(decisions.waiting(Decision.character_id == character.id, Decision.topic == pending)))


def scheme_of(question: str, sources: str) -> Scheme:
    question = tidy(question, "The question", MAX_TARGET)
    return Scheme(question, question, sources.strip())


def _research(scene: Scene) -> Select[Operation]:
    return questions.in_campaign(scene).where(Operation.pursuit == Pursuit.RESEARCH)
