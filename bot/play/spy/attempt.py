"""One attempt: the price, the roll, a step with its clue, and a trouble."""

from dataclasses import dataclass

from bot.cards import spy as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.journal import correct_button
from bot.play.core import characters, clues, conditions, decisions, purse, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clock, Decision, Operation
from rules import spy
from rules.allowance import Ticket
from rules.clock import written
from rules.conditions import SpyTrouble
from rules.settings import Activity


@dataclass(frozen=True)
class StepToWrite(Question):
    kind = "spy.step"

    target: str
    progress: cards.Progress

    def title(self, name: str) -> str:
        return cards.step_title(name, self.target, self.progress)

    def card(self, scene: Scene, decision: Decision) -> Card:
        goal = scene.get(Operation, decision.operation_id).scheme.goal
        return cards.step_to_write(decision.title, goal, self.progress, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        # Another character on the same tracker may have reached this step meanwhile.
        so_far = _clock(scene, decision).ticks[self.progress.done - 1].text
        return cards.step_form(self.progress, so_far or "", Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        clue = clues.answer_with(act, decision, self.target, cards.provenance(self.progress), press, None)
        clock = _clock(act, decision)
        clock.ticks = written(clock.ticks, self.progress.done, clue.text)
        act.log(f"Wrote the clue: {decision.title}.")


def make(act: Action, character: Character, operation: Operation, ticket: Ticket) -> None:
    rule, scheme, clock = act.rules.spy, operation.scheme, act.get(Clock, operation.clock_id)
    price = purse.roll_price(act, character, ticket, Activity.SPY, rule.price, clock.surcharge)
    if not price:
        return
    purse.debit(act, character, price.total + clock.surcharge, f"Spying on {scheme.target}")
    attempt = spy.attempt(rule, character.sheet, scheme, act.dice)
    operation.progress += attempt.steps
    operation.open = operation.progress < len(clock.ticks)
    progress = cards.Progress(operation.progress, len(clock.ticks))
    tick = clock.ticks[operation.progress - 1] if attempt.steps else None
    awaits_clue = bool(tick and not tick.silent and not tick.text)

    means = characters.means(act, character)
    card = cards.attempted(character.name, scheme, attempt, price, clock.surcharge, progress, rule, means)
    act.log(cards.account(character.name, scheme, attempt, price.total + clock.surcharge, progress))
    table.tell_roll(act, character, cards.for_player(card, progress, means, awaits_clue=awaits_clue))
    if tick and tick.text:
        clue = clues.give(act, character, scheme.target, cards.provenance(progress), tick.text)
        card = cards.with_clue(card, clue.text).adding(correct_button(clue.id))
    act.mail.tell_dms(cards.for_dms(card), caller_too=True)
    if awaits_clue:
        decisions.ask_dms(act, StepToWrite(scheme.target, progress), character, operation)
    if attempt.drawn:
        trouble = SpyTrouble(scheme.target, attempt.drawn.trouble)
        if all(each != trouble for _, each in conditions.on(act, character, SpyTrouble)):
            conditions.add(act, character, trouble)


def _clock(scene: Scene, decision: Decision) -> Clock:
    return scene.get(Clock, scene.get(Operation, decision.operation_id).clock_id)
