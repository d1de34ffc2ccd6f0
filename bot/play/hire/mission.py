"""A player asks relations to spy. The DM rates the danger, and each of them answers."""

from dataclasses import dataclass, replace

from bot.cards import hire as cards
from bot.cards.card import MAX_INPUTS, Card, Form, Tone
from bot.cards.decisions import Choices
from bot.cards.text import bold
from bot.play.core import decisions, facts, relations
from bot.play.core.caller import Press
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.hire.engagement import Pick, require_free
from bot.play.referral import refer
from bot.play.spy import obstacles
from bot.play.spy import operation as operations
from bot.play.spy.approval import Approval, spy_needs
from bot.store.models import Character, Decision, Operation, Relation
from rules import hire, spy
from rules.hire import MAX_ASKED
from rules.names import split, tidy, topic
from rules.ruleset import Danger
from rules.settings import Activity
from rules.sheet import Sheet
from rules.spy import MAX_GOAL, Scheme


@dataclass(frozen=True)
class HireRequest(Request):
    kind = "hire.request"
    activity = Activity.HIRE

    target: str
    goal: str
    who: str
    double_pay: bool = False
    plan: str = ""
    contacts: str = ""
    edges: str = ""

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def vet(self, scene: Scene, character: Character | None) -> tuple[Operation | None, Scheme, list[Relation]]:
        names = split(self.who)
        if not 1 <= len(names) <= MAX_ASKED:
            raise Refusal(f"Ask from 1 to {MAX_ASKED} of your relations, with `;` between their names.")
        asked = relations.named(scene, character, names, "get to know this one with `/cultivate`")
        operation = operations.against(scene, character, self.target)
        before = operations.scheme_so_far(scene, character, operation, self.target)
        if operation and operation.hired:
            raise Refusal(f"{bold(operation.hired.name)} works that operation. Dismiss them from `/status` first.")
        if character:
            obstacles.require_clear(scene, character, before.target)
            require_free(scene, character, [each.name for each in asked])
        goal = tidy(self.goal, "The goal", MAX_GOAL)
        return operation, spy.revised(scene.rules.spy, before, goal, self.plan, self.contacts, self.edges), asked

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.classes(scene.rules)]  # Blackmail goes by the employer's level.

    def run(self, act: Action, character: Character) -> None:
        operation, scheme, asked = self.vet(act, character)
        mission = Mission(scheme.target, scheme, tuple(each.name for each in asked), self.double_pay)
        refer(act, character, mission, "The DM rates the danger, and then each of them answers.", operation)


@dataclass(frozen=True)
class Mission(Approval):
    kind = "hire.mission"

    asked: tuple[str, ...]
    double_pay: bool
    danger: Danger = Danger.ORDINARY

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        asked = [
            cards.Asked(each.name, relations.tier(scene, each), each.sheet, not _lacking(scene, each))
            for each in self._asked(scene, decision)
        ]
        briefing = self.briefing(scene, decision, Sheet())
        return cards.mission(decision.title, briefing, asked, Choices(decision.id), double_pay=self.double_pay)

    def approval_form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        boxes = [fact.box for each in self._asked(scene, decision) for fact in _lacking(scene, each)]
        return cards.mission_form(scene.rules.hire, self.danger, boxes[: MAX_INPUTS - 1], Choices(decision.id))

    def approve(self, act: Action, decision: Decision, character: Character, press: Press) -> None:
        asked, danger = self._asked(act, decision), Danger(press.pick("danger") or self.danger)
        if not asked:
            raise Refusal("All who were asked are strangers now. Refuse the request, and the action goes back.")
        for each in asked:
            each.sheet = facts.filled(_lacking(act, each), each.sheet, press)
        if any(_lacking(act, each) for each in asked):
            act.log(f"Described some of those asked: {decision.title}.")
            decisions.amend(act, decision, replace(self, danger=danger))
            return
        rule, double_pay = act.rules.hire, self.double_pay
        answers = tuple(
            hire.ask(rule, each.name, each.sheet, relations.tier(act, each), danger, act.dice, double_pay=double_pay)
            for each in asked
        )
        willing = ", ".join(each.spy.name for each in answers if each.willing)
        act.log(f"{decision.title}. Rated {danger}. Willing: {willing or 'nobody'}.")
        decisions.settle(act, decision, f"Approved, as {danger}.")
        card = cards.answers(decision.title, answers, rule, act.settings.coin)
        act.mail.tell_dms(replace(card, tone=Tone.DM), caller_too=True)
        if willing:
            pick, operation = Pick(self.target, self.scheme, answers), operations.against(act, character, self.target)
            decisions.ask_player(act, pick, character.member_id, character, operation)
        else:
            act.mail.tell(character.member_id, card)

    def _asked(self, scene: Scene, decision: Decision) -> list[Relation]:
        """Those of them who are still more than strangers."""
        known = {each.key: each for each in relations.known(scene, scene.get(Character, decision.character_id))}
        return [known[topic(name)] for name in self.asked if topic(name) in known]


def _lacking(scene: Scene, relation: Relation) -> list[Fact]:
    wanted = facts.lacking(spy_needs(scene), relation.sheet)
    return [replace(fact, box=cards.box_for(relation.id, relation.name, fact.box)) for fact in wanted]
