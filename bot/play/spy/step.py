"""The clue of a step, which the DM writes when it is reached if it was not written before."""

from dataclasses import dataclass

from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy import attempt as cards
from bot.play.core import clues
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.spy.obstacles import AboutTarget
from bot.store.models import Clock, Clue, Decision
from rules.clock import written


@dataclass(frozen=True)
class StepToWrite(AboutTarget):
    """Its subject is the clock, so that a step once earned outlives the operation."""

    kind = "spy.step"

    goal: str
    progress: cards.Progress
    spy: str | None

    def title(self, name: str) -> str:
        return cards.step_title(name, self.target, self.progress)

    def card(self, scene: Scene, decision: Decision) -> Card:
        ticks = scene.get(Clock, decision.subject_id).ticks
        return cards.step_to_write(decision.title, self.goal, self.progress, ticks, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        # Another character on the same tracker may have reached this step meanwhile.
        so_far = scene.get(Clock, decision.subject_id).ticks[self.progress.done - 1].text
        return cards.step_form(self.progress, so_far or "", Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        clock, step = act.get(Clock, decision.subject_id), self.progress.done
        clue = self.clue(clock)
        clues.answer_with(act, decision, clue, press, cards.verb(deed=clock.ticks[step - 1].deed))
        clock.ticks = written(clock.ticks, step, clue.text)
        act.log(f"Wrote the clue: {decision.title}.")

    def clue(self, clock: Clock) -> Clue:
        provenance, step = cards.provenance(self.progress, self.spy), self.progress.done
        text = clock.ticks[step - 1].text
        return Clue(title=self.target, provenance=provenance, text=text, clock_id=clock.id, step=step)
