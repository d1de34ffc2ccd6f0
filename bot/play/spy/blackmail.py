"""Blackmail: it falls due at each game session, and a refusal goes to the DM."""

from dataclasses import dataclass, replace

from bot.cards import rolls
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy import blackmail as cards
from bot.cards.text import coins, plain
from bot.play.core import conditions, decisions, purse
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.spy import operation as operations
from bot.play.spy import trackers, troubles
from bot.play.spy.obstacles import AboutTarget
from bot.store.models import Character, Clock, Condition, Decision, Outcome
from rules.names import fold, tidy
from rules.ruleset import Effect, Troubles
from rules.trouble_table import MAX_TEXT
from rules.troubles import hush_money, reprisals


@dataclass(frozen=True)
class Due(AboutTarget):
    kind = "spy.blackmail"

    demand: cards.Demand
    session: int

    def title(self, name: str) -> str:
        return cards.title(name, self.target, self.session)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.due(decision.title, self.demand, scene.settings.coin, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "refuse":
            act.log(f"Refused: {decision.title}.")
            decisions.settle(act, decision, "Refused. The DM says what comes of it.")
            self._refuse(act, character, by_silence=False)
        elif self.demand.terms:
            act.log(f"Agreed: {decision.title}.")
            decisions.settle(act, decision, "Agreed.")
            act.mail.tell_dms(cards.agreed(character.name, self.target, self.demand.terms))
        else:
            moved = purse.debit(act, character, self.demand.coins, f"Blackmail, over {self.target}")
            act.log(f"Paid {self.demand.coins:,}: {decision.title}.")
            left = f" That leaves {coins(character.purse, act.settings.coin)}." if character.purse is not None else ""
            decisions.settle(
                act, decision, rolls.settled(self.demand.coins, act.settings.coin, taken=bool(moved)) + left
            )

    def unanswered(self, act: Action, decision: Decision) -> None:
        if decision.outcome is Outcome.LAPSED:
            act.log(f"Unanswered, and so refused: {decision.title}.")
            act.mail.tell(decision.member_id, cards.lapsed(decision.title))
            self._refuse(act, act.get(Character, decision.character_id), by_silence=True)

    def _refuse(self, act: Action, character: Character, *, by_silence: bool) -> None:
        operation = operations.against(act, character, self.target)
        table = trackers.troubles_of(act, act.get(Clock, operation.clock_id)) if operation else ()
        decisions.ask_dms(act, Refused(self.target, self.demand, by_silence, table), character)


@dataclass(frozen=True)
class Refused(AboutTarget):
    kind = "spy.blackmail-refused"

    demand: cards.Demand
    by_silence: bool
    table: Troubles = ()  # The tracker's, if the operation was still under way.

    def title(self, name: str) -> str:
        return cards.refusal_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        coin, table, choices = scene.settings.coin, self._reprisals(scene), Choices(decision.id)
        return cards.refused(decision.title, self.demand, coin, table, choices, by_silence=self.by_silence)

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.reprisal_form(self._reprisals(scene), Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        words = tidy(press.text("text"), "What happens", MAX_TEXT) if press.arg == "write" else ""
        act.log(f"Answered: {decision.title}.")
        decisions.settle(act, decision, f"Sent: {plain(words)}" if words else "Nothing comes of it yet.")
        act.mail.tell(character.member_id, cards.reprisal(character.name, words))
        if press.pick("row") or press.text("row"):
            troubles.on_request(act, character, self.target, troubles.picked(self._reprisals(act), press))

    def _reprisals(self, scene: Scene) -> Troubles:
        return reprisals(scene.rules.spy, self.table or scene.rules.spy.troubles)


def fall_due(act: Action) -> list[str]:
    """Returns the titles of the demands. It lapses once a whole downtime has passed."""
    titles = []
    for condition in act.all(conditions.of_sort(act, Effect.BLACKMAIL)):
        character, troubled = act.get(Character, condition.character_id), conditions.troubled(condition)
        if not character.retired:
            wanted = cards.Demand(hush_money(act.rules.spy, character.sheet), troubled.terms)
            due = Due(troubled.about, wanted, act.campaign.sessions)
            decision = decisions.ask_player(act, due, character.member_id, character, condition)
            decision.last_downtime = act.campaign.downtime + 1
            titles.append(decision.title)
    return titles


def demand_form(scene: Scene, condition: Condition, _: Press) -> Form:
    scene.require_dm()
    return cards.demand_form(condition.id, conditions.troubled(condition).terms)


def demand(act: Action, condition: Condition, press: Press) -> None:
    act.require_dm()
    character = act.get(Character, condition.character_id)
    terms = tidy(press.text("text"), "The demand", MAX_TEXT) if fold(press.text("text")) else ""
    condition.payload = replace(conditions.troubled(condition), terms=terms)
    act.log(f"Changed what {character.name}'s blackmailer demands.")
    conditions.announce(act, character, condition, "A new demand: ")
