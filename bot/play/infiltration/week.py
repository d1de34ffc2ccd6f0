"""A week inside: the roll, the points that it gives, and the weeks that are missed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import infiltration as cards
from bot.cards.card import Card
from bot.cards.decisions import Choices
from bot.play.clocks import questions, ticking
from bot.play.core import conditions, decisions, table
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.infiltration import heat
from bot.play.spy.obstacles import AboutTarget, pending, troubles
from bot.store.models import Character, Decision, Operation
from rules import infiltration
from rules.check import Band
from rules.clock import Pursuit
from rules.conditions import Heat
from rules.troubles import BLOCKING


@dataclass(frozen=True)
class Points(AboutTarget):
    kind = "infiltration.points"

    left: int
    cools: bool

    def title(self, name: str) -> str:
        return cards.points_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        character = scene.get(Character, decision.character_id)
        clocks = [questions.known(scene, each) for each in running(scene, character, self.target)]
        level = heat.of(scene, character, self.target).level if self.cools else None
        return cards.points(decision.title, self.left, clocks, level, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, choice = act.get(Character, decision.character_id), press.arg.partition(":")[0]
        act.log(f"Spent a point: {decision.title}.")
        if choice == cards.COOL:
            act.log(f"Heat is {heat.change(act, character, self.target, -1)}.")
        elif choice != cards.STOP:
            ticking.gain(act, act.get(Operation, int(choice)))
        if self.left == 1 or choice == cards.STOP:
            decisions.settle(act, decision, "The points are spent.")
        else:
            decisions.amend(act, decision, replace(self, left=self.left - 1))


def running(scene: Scene, character: Character, target: str) -> Sequence[Operation]:
    return scene.all(questions.of(character, Pursuit.INFILTRATION, target))


def spy(act: Action, character: Character, target: str) -> None:
    rules, settings, before = act.rules, act.settings, heat.of(act, character, target)
    week = infiltration.spy(rules, settings, character.sheet, before, act.dice)
    heat.keep(act, character, replace(week.heat, rolled_in=act.campaign.downtime))
    card = cards.rolled(character.name, week, before.level, rules.clock_rolls[settings.clock_roll], rules.infiltration)
    act.log(f"{character.name} spies on {target}. Scored {week.check.total}, and heat is {week.heat.level}.")
    table.report(act, character, card)
    clocks, cools = running(act, character, target), week.check.band is Band.HIGH
    if week.row:
        heat.suffer(act, character, target, week.row)
    elif week.points and not cools and len(clocks) == 1:
        ticking.gain(act, clocks[0])
    elif week.points:
        decisions.ask_player(act, Points(target, week.points, cools), character.member_id, character)


def pass_on(act: Action, finished: Operation, character: Character, ticks: int) -> None:
    """Ticks that were held beyond the end of a question can go to the target's others."""
    if finished.pursuit is Pursuit.INFILTRATION and running(act, character, finished.scheme.target):
        decisions.ask_player(act, Points(finished.scheme.target, ticks, cools=False), character.member_id, character)


def count_absences(act: Action) -> None:
    """The downtime that has just ended is missed if the character could have gone, and did not."""
    for condition in act.all(conditions.of_sort(act, "heat")):
        payload = condition.payload
        if isinstance(payload, Heat) and payload.attendance and payload.rolled_in < act.campaign.downtime - 1:
            character = act.get(Character, condition.character_id)
            if _could_have_gone(act, character, payload.about):
                condition.payload = replace(payload, missed=payload.missed + 1)


def try_walls(act: Action, character: Character, who: str) -> None:
    """A wall that demands a tier falls when the character has it."""
    for operation in running(act, character, who):
        if questions.known(act, operation).tier:
            ticking.flow(act, operation)


def _could_have_gone(scene: Scene, character: Character, target: str) -> bool:
    """A wait on the DM is an excuse. The character's own unanswered decision is not."""
    blocked = any(each.trouble.effect in BLOCKING for _, each in troubles(scene, character, target))
    waits = any(each.for_dms for each in pending(scene, character, target))
    unable = character.retired or conditions.restraint(scene, character)
    return scene.settings.spy and not (unable or blocked or waits) and bool(running(scene, character, target))
