"""Offering a new source at a wall. It costs no action."""

from dataclasses import dataclass

from bot.cards import clock_desk
from bot.cards import clocks as cards
from bot.cards.card import Card, Form, Tone
from bot.cards.decisions import Choices, refuse_form
from bot.cards.text import lines, plain
from bot.play.clocks import questions, ticking
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision, Operation
from rules.gather import MAX_METHOD
from rules.names import tidy


@dataclass(frozen=True)
class NewSource(Question):
    """Its subject is the operation, and it closes if the wall falls some other way."""

    kind = questions.SOURCE_KIND

    question: str
    wall: str
    source: str

    def title(self, name: str) -> str:
        return clock_desk.source_title(name, self.question)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return clock_desk.source_offered(decision.title, self.wall, self.source, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return refuse_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        operation, words = act.get(Operation, decision.subject_id), "Approved" if press.arg == "approve" else "Refused"
        act.log(f"{words}: {decision.title}.")
        decisions.settle(act, decision, f"{words}.")
        if press.arg == "approve":
            ticking.lift_wall(act, operation)
            ticking.flow(act, operation)
        else:
            why = lines(plain(press.text("why")), "Another source may do it. `/status` has the question.")
            act.mail.tell(
                decision.member_id, cards.news(questions.known(act, operation), "The wall stands", why, Tone.MIXED)
            )


def source_form(scene: Scene, operation: Operation, _: Press) -> Form:
    questions.own_part(scene, operation)
    return cards.source_form(_at_wall(scene, operation))


def offer_from_form(act: Action, operation: Operation, press: Press) -> None:
    offer(act, questions.own_part(act, operation), operation, press.text("source"))


def offer(act: Action, character: Character, operation: Operation, source: str) -> None:
    known = _at_wall(act, operation)
    question = NewSource(known.question, known.wall or "", tidy(source, "The source", MAX_METHOD))
    act.log(f"{decisions.ask_dms(act, question, character, operation).title}.")
    act.mail.reply(
        cards.news(known, "A source is offered", "The DM says whether it gets past the wall. No action is spent.")
    )


def _at_wall(scene: Scene, operation: Operation) -> cards.Known:
    known = questions.known(scene, operation)
    if not known.wall or known.tier:
        raise Refusal("No source is needed there now. `/status` shows where things stand.")
    if scene.first(decisions.waiting(Decision.subject_id == operation.id, Decision.kind == NewSource.kind)):
        raise Refusal("The DM has yet to answer the last source that was offered.")
    return known
