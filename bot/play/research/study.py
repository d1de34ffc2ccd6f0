"""A request to research, the DM's clock for a new question, the roll, and a Good roll's spare tick."""

from dataclasses import dataclass, replace

from sqlalchemy import Select

from bot.cards import clock_desk, clocks
from bot.cards import research as cards
from bot.cards.card import MAX_OPTIONS, Card, Form, TextBox, Tone
from bot.cards.decisions import Choices, refuse_form, sent_to_dm
from bot.cards.text import bold, plain
from bot.play.clocks import questions, shelf, ticking, walls
from bot.play.clocks.ticking import ClockToSet
from bot.play.core import allowance, characters, decisions, facts, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request, turn_down
from bot.play.core.scene import Action, Scene
from bot.play.research.complication import Complication
from bot.store.models import Character, Decision, Operation
from rules import check
from rules.allowance import Ticket
from rules.check import Band
from rules.clock import Pursuit
from rules.names import fold, tidy, topic
from rules.settings import Activity
from rules.spy import MAX_TARGET, Scheme


@dataclass(frozen=True)
class ResearchRequest(Request):
    kind = "research.request"
    activity = Activity.RESEARCH

    question: str
    sources: str = ""

    def title(self, name: str) -> str:
        return cards.title(name, self.question)

    def vet(self, scene: Scene, character: Character | None) -> tuple[Operation | None, Scheme]:
        scheme = _scheme(self.question, self.sources)
        operation = questions.find(scene, character, Pursuit.RESEARCH, scheme) if character else None
        if character and _waiting(scene, character, operation, scheme):
            raise Refusal(f"{bold(scheme.goal)} is waiting for an answer, from the DM or from one who works on it.")
        return operation, scheme

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        is_open = character and scene.first(questions.of(character, Pursuit.RESEARCH, self.question))
        return [] if is_open or fold(self.sources) else [cards.SOURCES_BOX]

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(scene.rules.research.ability)]

    def run(self, act: Action, character: Character) -> None:
        operation, scheme = self.vet(act, character)
        if not operation:
            question = NewQuestion(Pursuit.RESEARCH, scheme, (character.id,))
            decision = decisions.ask_dms(act, question, character, reserved=allowance.take(act, character))
            act.log(f"{decision.title}, which waits for the DM.")
            words = "The DM sets a clock, and then it rolls."
            act.mail.tell(character.member_id, sent_to_dm(decision.title, words, Choices(decision.id)))
        elif questions.known(act, operation).wall and fold(self.sources):
            walls.offer(act, character, operation, self.sources)
        else:
            _study(act, character, operation, self.sources, None)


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
            _study(act, character, operation, self.scheme.plan, decision.reserved)
        else:
            ticking.gain(act, operation)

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
        decisions.ask_player(act, SpareTick(self.earned_on), character.member_id, character)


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
        scheme = _scheme(press.text("question"), "")
        if questions.find(act, character, Pursuit.RESEARCH, scheme):
            raise Refusal("The spare tick is for another question than the one that earned it.")
        act.log(f"{character.name} proposed “{scheme.goal}” for a spare tick.")
        decisions.settle(act, decision, f"Proposed {bold(scheme.goal)}. The DM sets its clock.")
        decisions.ask_dms(act, NewQuestion(Pursuit.RESEARCH, scheme, (character.id,), self.earned_on), character)


def titles(scene: Scene, character: str | None) -> list[str]:
    chosen = characters.chosen(scene, character)
    return [each.scheme.goal for each in scene.all(questions.of(chosen, Pursuit.RESEARCH))] if chosen else []


def _study(act: Action, character: Character, operation: Operation, sources: str, reserved: Ticket | None) -> None:
    """A roll against a wall costs nothing. Nor does joining a question that is waiting for an answer."""
    waits = _waiting(act, character, operation, operation.scheme)
    if waits or ticking.is_walled(act, operation):
        if reserved:
            allowance.put_back(act, character, reserved)
        known = questions.known(act, operation)
        act.mail.tell(
            character.member_id,
            clocks.at_wall(known) if known.wall else cards.not_yet(known.question),
            cards.kept(characters.means(act, character)),
        )
        return
    if not reserved:
        allowance.take(act, character)
    result = check.by_ability(act.rules, act.settings, character.sheet, act.rules.research.ability, act.dice)
    question = operation.scheme.goal
    card = cards.rolled(character.name, question, sources, result, act.rules.clock_rolls[act.settings.clock_roll])
    act.log(f"{cards.title(character.name, question)}. Scored {result.total}.")
    means = characters.means(act, character)
    table.tell_roll(act, character, card.adding(*means.fields()), openly=act.settings.open_rolls)
    act.mail.tell_dms(replace(card, tone=Tone.DM), caller_too=True)
    ticking.gain(act, operation)
    if result.band is Band.HIGH:
        decisions.ask_player(act, SpareTick(operation.id), character.member_id, character, operation)
    elif result.band is Band.LOW:
        decisions.ask_dms(act, Complication(question), character, operation)


def _waiting(scene: Scene, character: Character, operation: Operation | None, scheme: Scheme) -> bool:
    if operation:
        return bool(scene.first(decisions.waiting(Decision.subject_id == operation.id)))
    pending = ticking.pending_topic(Pursuit.RESEARCH, scheme)
    return bool(scene.first(decisions.waiting(Decision.character_id == character.id, Decision.topic == pending)))


def _scheme(question: str, sources: str) -> Scheme:
    question = tidy(question, "The question", MAX_TARGET)
    return Scheme(question, question, sources.strip())


def _research(scene: Scene) -> Select[Operation]:
    return questions.in_campaign(scene).where(Operation.pursuit == Pursuit.RESEARCH)
