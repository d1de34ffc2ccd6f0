"""A moral quandary. Each of its decisions has the condition as its subject."""

from dataclasses import dataclass, replace

from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.spy import quandary as cards
from bot.cards.text import plain
from bot.play.core import conditions, decisions
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.play.spy.obstacles import AboutTarget
from bot.store.models import Character, Condition, Decision
from rules.names import tidy
from rules.trouble_table import MAX_TEXT


@dataclass(frozen=True)
class _Unchosen(AboutTarget):
    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def unanswered(self, act: Action, decision: Decision) -> None:
        """With no choice left to make, the condition would block the operation for good."""
        _lift(act, decision)


@dataclass(frozen=True)
class QuandaryToWord(_Unchosen):
    kind = "spy.quandary-to-word"

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.to_word(decision.title, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.word_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, condition = act.get(Character, decision.character_id), act.get(Condition, decision.subject_id)
        terms = tidy(press.text("text"), "The choice", MAX_TEXT)
        condition.payload = replace(conditions.troubled(condition), terms=terms)
        act.log(f"Worded the quandary: {decision.title}.")
        decisions.settle(act, decision, f"Sent: {plain(terms)}")
        decisions.ask_player(act, Quandary(self.target, terms), character.member_id, character, condition)


@dataclass(frozen=True)
class Quandary(_Unchosen):
    kind = "spy.quandary"

    terms: str

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.choice(decision.title, self.terms, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, condition = act.get(Character, decision.character_id), act.get(Condition, decision.subject_id)
        if press.arg == "agree":
            act.log(f"Agreed: {decision.title}.")
            decisions.settle(act, decision, "Agreed. Spying can go on.")
            act.mail.tell_dms(cards.agreed(character.name, self.target, self.terms))
            _lift(act, decision)
        else:
            act.log(f"Refused: {decision.title}.")
            decisions.settle(act, decision, "Refused. The DM says whether there is a way round.")
            condition.payload = replace(conditions.troubled(condition), refused=True)
            decisions.ask_dms(act, WayRound(self.target, self.terms), character, condition)


@dataclass(frozen=True)
class WayRound(AboutTarget):
    kind = "spy.way-round"

    terms: str

    def title(self, name: str) -> str:
        return cards.refusal_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.way_round(decision.title, self.terms, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.way_round_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, allowed = act.get(Character, decision.character_id), press.arg == "allow"
        words = "Allowed a way round" if allowed else "Confirmed the block"
        act.log(f"{words}: {decision.title}.")
        decisions.settle(act, decision, f"{words}.")
        if allowed:
            _lift(act, decision)
            act.mail.tell(character.member_id, cards.allowed(character.name, self.target, press.text("text")))
        else:
            act.mail.tell(character.member_id, cards.blocked(character.name, self.target))


def _lift(act: Action, decision: Decision) -> None:
    conditions.clear(act, act.get(Condition, decision.subject_id))
