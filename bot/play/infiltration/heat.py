"""Heat, and what follows from each row of its table."""

from dataclasses import dataclass, replace

from bot.cards import infiltration as cards
from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.text import bold
from bot.play.core import conditions, decisions
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.spy import troubles
from bot.play.spy.obstacles import AboutTarget
from bot.store.models import Character, Condition, Decision
from rules.conditions import Heat
from rules.infiltration import warmed
from rules.names import tidy
from rules.ruleset import HeatRow, Sequel
from rules.trouble_table import MAX_TEXT


@dataclass(frozen=True)
class Trial(AboutTarget):
    kind = "infiltration.trial"

    terms: str = ""

    def title(self, name: str) -> str:
        return cards.trial_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.trial(decision.title, self.terms, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.trial_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, rule = act.get(Character, decision.character_id), act.rules.infiltration
        if press.arg == "write":
            terms = tidy(press.text("text"), "The test", MAX_TEXT)
            act.log(f"Set the test: {decision.title}.")
            decisions.amend(act, decision, replace(self, terms=terms))
            act.mail.tell(character.member_id, cards.trial_set(decision.title, terms))
            return
        passed = press.arg == "passed"
        level = change(act, character, self.target, rule.passed if passed else rule.failed)
        act.log(f"{press.arg.capitalize()}: {decision.title}. Heat is {level}.")
        decisions.settle(act, decision, f"{press.arg.capitalize()}. Heat is {level}.")
        act.mail.tell(character.member_id, cards.judged(decision.title, level, len(rule.heat), passed=passed))


def of(scene: Scene, character: Character, target: str) -> Heat:
    return next((heat for _, heat in conditions.about(scene, character, target, Heat)), Heat(target))


def keep(act: Action, character: Character, heat: Heat) -> None:
    if standing := conditions.about(act, character, heat.about, Heat):
        standing[0][0].payload = heat
    else:
        conditions.add(act, character, heat)


def change(act: Action, character: Character, target: str, by: int) -> int:
    """Returns the new level."""
    heat = warmed(act.rules.infiltration, of(act, character, target), by)
    keep(act, character, heat)
    return heat.level


def suffer(act: Action, character: Character, target: str, row: HeatRow) -> None:
    if row.sequel is Sequel.TEST:
        decision = decisions.ask_dms(act, Trial(target), character)
        act.mail.tell(character.member_id, cards.trial_set(decision.title, row.trouble.text))
    else:
        occasion = troubles.Occasion(target, None, hold=row.sequel is Sequel.HOLD)
        troubles.inflict(act, character, occasion, row.trouble, None)


def expose(act: Action, condition: Condition, _: Press) -> None:
    """Whoever had a hold on the spy uses it: the table's last row."""
    act.require_dm()
    character, target = act.get(Character, condition.character_id), condition.payload.about
    conditions.clear(act, condition)
    act.mail.reply(notices.done(f"{bold(character.name)} is given away."))
    suffer(act, character, target, act.rules.infiltration.heat[-1])
