"""A request to spy in the clocks style, and the DM's clocks for the questions that are new."""

from dataclasses import dataclass, replace

from bot.cards import infiltration as cards
from bot.cards.card import Card, Form, TextBox
from bot.cards.decisions import Choices, refuse_form
from bot.cards.spy import proposal
from bot.cards.text import bold, counted
from bot.play.clocks import questions, shelf, ticking
from bot.play.core import allowance, decisions, facts
from bot.play.core.caller import Press
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request, turn_down
from bot.play.core.scene import Action, Scene
from bot.play.infiltration import heat, week
from bot.play.referral import refer
from bot.play.spy import obstacles
from bot.play.spy import operation as operations
from bot.play.spy.obstacles import Plan
from bot.store.models import Character, Decision
from rules import prep_file
from rules.clock import MAX_CLUE, Pursuit, Tick
from rules.names import split, tidy, topic
from rules.settings import Activity
from rules.spy import MAX_TARGET, Scheme

DRAFT = (Tick(),) * 3


@dataclass(frozen=True)
class InfiltrationRequest(Request):
    kind = "infiltration.request"
    activity = Activity.SPY

    target: str
    goal: str = ""
    plan: str = ""

    def title(self, name: str) -> str:
        return proposal.title(name, self.target)

    def vet(self, scene: Scene, character: Character | None) -> Scheme:
        """Its goal is the questions that are new."""
        running = week.running(scene, character, self.target) if character else ()
        target = running[0].scheme.target if running else tidy(self.target, "The target", MAX_TARGET)
        if operations.against(scene, character, target):
            raise Refusal(f"The operation against {bold(target)} is in the trackers style. Use `/spy` afresh.")
        if character:
            obstacles.require_clear(scene, character, target)
        asked = {topic(each.scheme.goal) for each in running}
        new = [tidy(each, "Each question", MAX_TARGET) for each in split(self.goal) if topic(each) not in asked]
        return Scheme(target, "; ".join(new), self.plan.strip())

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        return (
            []
            if split(self.goal) or (character and week.running(scene, character, self.target))
            else [cards.QUESTIONS_BOX]
        )

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(scene.rules.infiltration.ability)]

    def run(self, act: Action, character: Character) -> None:
        scheme = self.vet(act, character)
        if scheme.goal:
            words = "The DM sets a clock for each new question, and then it rolls."
            refer(act, character, ClocksToSet(scheme.target, scheme), words)
        else:
            allowance.take(act, character)
            week.spy(act, character, scheme.target)


@dataclass(frozen=True)
class ClocksToSet(Plan):
    kind = "infiltration.clocks"

    def title(self, name: str) -> str:
        return proposal.title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.proposal(decision.title, self.scheme, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "refuse":
            return refuse_form(Choices(decision.id))
        asked = split(self.scheme.goal)
        drafted = prep_file.spell({each: shelf.ticks_for(scene, each) or DRAFT for each in asked})
        if len(drafted) > MAX_CLUE:  # The clocks that are written are then taken from the shelf.
            drafted = prep_file.spell(dict.fromkeys(asked, DRAFT))
        expected = heat.of(scene, scene.get(Character, decision.character_id), self.target).attendance
        return cards.clocks_form(drafted, scene.rules.infiltration, Choices(decision.id), attendance=expected)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "refuse":
            turn_down(act, decision, press.text("why"))
            return
        obstacles.require_clear(act, character, self.target, besides=decision)
        written = prep_file.read_clocks(press.text("clocks"))
        words = f"Approved, with {counted(len(written), 'clock')}."
        act.log(words)
        decisions.settle(act, decision, words)
        heat.keep(
            act, character, replace(heat.of(act, character, self.target), attendance=press.pick("attendance") == "yes")
        )
        for question, ticks in written.items():
            chosen = (shelf.ticks_for(act, question) if ticks == DRAFT else ()) or ticks
            ticking.flow(
                act, questions.start(act, [character], Pursuit.INFILTRATION, Scheme(self.target, question), chosen)
            )
        week.spy(act, character, self.target)
