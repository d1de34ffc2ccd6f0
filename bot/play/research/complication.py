"""The DM's choice of complication, after a Poor roll."""

from dataclasses import dataclass, replace

from bot.cards import clocks
from bot.cards import research as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.text import plain
from bot.play.clocks import questions
from bot.play.core import conditions, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision, Operation
from rules import clock_text
from rules.clock import with_false, with_tick
from rules.conditions import Troubled
from rules.names import tidy
from rules.prep_file import fitting
from rules.trouble_table import MAX_TEXT


@dataclass(frozen=True)
class Complication(Question):
    """Its subject is the operation."""

    kind = "research.complication"

    question: str

    def title(self, name: str) -> str:
        return cards.complication_title(name, self.question)

    def card(self, scene: Scene, decision: Decision) -> Card:
        operation = scene.get(Operation, decision.subject_id)
        clock, known = questions.clock_of(scene, operation), questions.known(scene, operation)
        false_tick = operation.open and operation.progress < len(clock.ticks) and not clock.shown
        wall = bool(_unwalled(scene, operation))
        return cards.complication(
            decision.title, known, clock.ticks, Choices(decision.id), false_tick=false_tick, wall=wall
        )

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        operation, choices = scene.get(Operation, decision.subject_id), Choices(decision.id)
        if choice == "wall":
            return cards.wall_form(questions.clock_of(scene, operation).ticks, _unwalled(scene, operation), choices)
        return cards.false_form(choices) if choice == "false" else cards.own_form(choices)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, operation = act.get(Character, decision.character_id), act.get(Operation, decision.subject_id)
        words = self._apply(act, character, operation, press)
        fitting(questions.clock_of(act, operation).ticks[operation.progress :])
        act.log(f"{decision.title}. {words}")
        decisions.settle(act, decision, plain(words), clocks.open_button(operation.id))
        act.mail.tell(character.member_id, cards.settled(self.question))

    def _apply(self, act: Action, character: Character, operation: Operation, press: Press) -> str:
        clock, typed = questions.clock_of(act, operation), press.text("text")
        if press.arg == "false":
            clock.ticks = with_false(clock.ticks, operation.progress, lie := clock_text.lie(typed, MAX_TEXT))
            return f"A false tick: {lie}"
        if press.arg == "wall":
            if (step := int(press.pick("step") or 0)) not in _unwalled(act, operation):
                raise Refusal("The clock has changed while your form was open. Open it again.")
            clock.ticks = with_tick(clock.ticks, step, replace(clock.ticks[step - 1], wall=clock_text.wall(typed)))
            return f"A wall before tick {step}."
        hook = cards.hook(self.question, tidy(typed, "The complication", MAX_TEXT) if press.arg == "own" else "")
        conditions.add(act, character, Troubled("", hook), secret=True)
        return f"{hook.text} It is kept as a hidden condition."


def _unwalled(scene: Scene, operation: Operation) -> list[int]:
    """The ticks still to come that a wall could go before."""
    ticks = questions.clock_of(scene, operation).ticks if operation.open else ()
    return [step for step, tick in enumerate(ticks, 1) if step > operation.progress and not tick.wall]
