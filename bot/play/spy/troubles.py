"""A trouble is drawn, or picked for a rival spy, and takes effect."""

from dataclasses import dataclass, replace

from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy import troubles as cards
from bot.cards.text import bold, lines
from bot.play.clocks import questions
from bot.play.core import conditions, decisions
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.spy import confrontation, obstacles
from bot.play.spy import operation as operations
from bot.play.spy.obstacles import AboutTarget
from bot.play.spy.quandary import QuandaryToWord
from bot.store.models import Character, Condition, Decision
from rules import troubles
from rules.clock import Pursuit
from rules.conditions import Troubled
from rules.dice import throw
from rules.names import whole_number
from rules.ruleset import Effect, Trouble, Troubles


@dataclass(frozen=True, slots=True)
class Occasion:
    target: str
    spy: str | None  # The hired spy who ran into it.
    last_step: bool = False
    hold: bool = False


@dataclass(frozen=True)
class RivalPick(AboutTarget):
    kind = "spy.rival"

    occasion: Occasion
    table: Troubles

    def title(self, name: str) -> str:
        return cards.rival_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.rival_pick(decision.title, self.table, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.rival_form(self.table, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        trouble = picked(self.table, press)
        act.log(f"{decision.title}.")
        decisions.settle(act, decision, f"Picked {bold(trouble.name)}.")
        inflict(act, act.get(Character, decision.character_id), self.occasion, trouble, cards.BY_RIVAL)


def picked(table: Troubles, press: Press) -> Trouble:
    return table[whole_number(press.pick("row") or press.text("row"), "The row", 1, len(table)) - 1]


def draw(act: Action, character: Character, occasion: Occasion, table: Troubles) -> None:
    standing = {each.trouble.effect for _, each in obstacles.troubles(act, character, occasion.target)}
    if drawn := troubles.draw(act.rules.spy, table, standing, act.dice):
        inflict(act, character, occasion, drawn.trouble, cards.drawn(drawn))
        return
    decision = decisions.ask_dms(act, RivalPick(occasion.target, occasion, tuple(dict.fromkeys(table))), character)
    act.mail.tell(character.member_id, cards.rival_at_work(decision.title))


def on_request(act: Action, character: Character, target: str, trouble: Trouble) -> None:
    """A trouble that the DM brings about, with no roll."""
    operation = operations.against(act, character, target)
    spy = operation.hired.name if operation and operation.hired else None
    inflict(act, character, Occasion(operation.scheme.target if operation else target, spy), trouble, None)


def repeated(scene: Scene, character: Character, target: str, trouble: Trouble) -> tuple[Condition, Troubled] | None:
    """The trouble that stands, if this one would only repeat it."""
    standing = obstacles.troubles(scene, character, target)
    return next((each for each in standing if troubles.repeats(trouble, each[1].trouble)), None)


def inflict(act: Action, character: Character, occasion: Occasion, trouble: Trouble, lead: str | None) -> None:
    """`lead` says how the trouble came."""
    target = occasion.target
    operation = operations.against(act, character, target)
    trouble = troubles.as_it_falls(trouble, last_step=occasion.last_step, under_way=operation is not None)
    earlier = repeated(act, character, target, trouble)
    condition, troubled = earlier or (
        conditions.add(act, character, new := Troubled(target, trouble, hold=occasion.hold)),
        new,
    )
    if trouble.effect is Effect.EXPENSE:
        cost = throw(act.rules.spy.expense, act.dice)
        condition.payload = replace(troubled, owed=troubled.owed + cost.total)
        lead = lines(lead, cards.expense(cost, act.settings.coin))
    elif earlier:
        lead = lines(lead, cards.REPEAT)
    act.log(f"Trouble for {character.name}: {trouble.name}.")
    conditions.announce(act, character, condition, cards.PREFIX if target else "", lead)
    if earlier:
        return
    if trouble.effect in troubles.CLOSING:
        obstacles.drop_plans(act, character, target)
        if operation:
            operations.end(act, character, operation)
        for question in act.all(questions.of(character, Pursuit.INFILTRATION, target)):
            questions.close(act, question)
    if trouble.effect is Effect.QUANDARY:
        decisions.ask_dms(act, QuandaryToWord(target), character, condition)
    elif trouble.effect is Effect.COVER_BLOWN:
        confrontation.begin(act, character, target, occasion.spy)
