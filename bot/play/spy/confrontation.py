"""What follows a blown cover: the hidden trace, and the confrontation."""

from dataclasses import dataclass

from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy import confrontation as cards
from bot.play.core import conditions, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision
from rules import check, hire
from rules.check import Band
from rules.conditions import Troubled
from rules.hire import Trace
from rules.names import tidy
from rules.trouble_table import MAX_TEXT


@dataclass(frozen=True)
class Confrontation(Question):
    kind = "spy.confrontation"

    target: str
    spy: str | None
    trace: Trace | None

    def title(self, name: str) -> str:
        return cards.title(f"{name}'s spy {self.spy}" if self.spy else name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.to_settle(decision.title, scene.rules.spy.confrontation, self.trace, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.outcomes_form(scene.rules.spy.confrontation, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, rule = act.get(Character, decision.character_id), act.rules.spy.confrontation
        if press.arg == "play":
            act.log(f"To be played out: {decision.title}.")
            decisions.settle(act, decision, "To be played out. It stays among the conditions until you clear it.")
            hook = Troubled(self.target, cards.owed(self.spy or character.name))
            conditions.announce(act, character, conditions.add(act, character, hook))
            return
        outcomes = {band: tidy(press.text(band), "Each outcome", MAX_TEXT) for band in Band}
        result = check.make(rule, (), act.dice)
        words = cards.result(rule, result, outcomes[result.band])
        act.log(f"{decision.title}. Rolled {result.total}: {outcomes[result.band]}")
        decisions.settle(act, decision, words)
        act.mail.tell(character.member_id, cards.rolled(decision.title, words, result.band))


def begin(act: Action, character: Character, target: str, spy: str | None) -> None:
    trace = hire.trace(act.rules.hire, act.dice) if spy else None
    if spy and trace and trace.found:
        act.log(f"The trail leads to {character.name}.")
        conditions.add(act, character, Troubled(target, cards.traced(spy)), secret=True)
    decisions.ask_dms(act, Confrontation(target, spy, trace), character)
