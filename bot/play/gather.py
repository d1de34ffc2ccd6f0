"""Gathering rumors: the player's request and roll, and the DM's answer."""

from dataclasses import dataclass, replace

from bot.cards import gather as cards
from bot.cards import rolls, rumors
from bot.cards.card import MAX_OPTIONS, Card, Form, TextBox
from bot.cards.decisions import Choices
from bot.play import advantages
from bot.play.core import allowance, characters, clues, decisions, purse, relations, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.feature import Feature
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.referral import refer
from bot.play.rumors import stock
from bot.store.models import Character, Clue, Decision, Rumor
from rules import check, gather
from rules.allowance import Ticket
from rules.check import Band, Bonuses, Ground
from rules.gather import MAX_TOPIC, Flag, Gathered, Inquiry
from rules.names import fold, split, tidy
from rules.ruleset import Slant
from rules.settings import Activity


@dataclass(frozen=True)
class GatherRequest(Request):
    kind = "gather.request"
    activity = Activity.GATHER

    about: str
    source: str = ""
    how: str = ""
    relations: str = ""
    edges: str = ""
    bribe: int = 0

    def title(self, name: str) -> str:
        return cards.title(name, self.about)

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        return [box for box in (cards.SOURCE_BOX, cards.HOW_BOX) if not fold(getattr(self, box.name))]

    def run(self, act: Action, character: Character) -> None:
        inquiry = self.vet(act, character)
        if act.settings.ask_first:
            words = "The DM says first whether these people could know, and then it rolls."
            refer(act, character, MayAsk(inquiry), words)
        else:
            _roll(act, character, inquiry, allowance.take(act, character))

    def vet(self, scene: Scene, character: Character | None) -> Inquiry:
        helping = _helping(scene, character, self.relations)
        helping += check.named(scene.rules.gather.check, Ground.EDGE, self.edges, helping)
        return Inquiry(tidy(self.about, "The topic", MAX_TOPIC), self.source, self.how, helping, self.bribe)


@dataclass(frozen=True)
class MayAsk(Question):
    """With `ask_first`, the DM speaks before the dice fall."""

    kind = "gather.may-ask"

    inquiry: Inquiry

    def title(self, name: str) -> str:
        return cards.title(name, self.inquiry.about)

    def card(self, scene: Scene, decision: Decision) -> Card:
        name = scene.get(Character, decision.character_id).name
        return cards.request_for_dms(name, self.inquiry, scene.settings.coin, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return rolls.strike_form(Choices(decision.id), self.inquiry.advantages)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "strike":
            kept = advantages.strike(act, decision, self.inquiry.advantages, press)
            decisions.amend(act, decision, MayAsk(replace(self.inquiry, advantages=kept)))
        elif press.arg == "approve" and decision.reserved:
            act.log("Approved.")
            decisions.settle(act, decision, "Approved.")
            _roll(act, character, self.inquiry, decision.reserved)
        else:
            decisions.release(act, decision)
            _would_not_know(act, decision, self.inquiry, "The action is back.")


@dataclass(frozen=True)
class WhatTheyHear(Question):
    """Every roll comes to the DM, so that a delay gives nothing away."""

    kind = "gather.rumor"

    inquiry: Inquiry
    gathered: Gathered
    flag: Flag | None
    ticket: Ticket
    taken: bool  # Whether the coins came out of a purse that the bot keeps.

    def title(self, name: str) -> str:
        return cards.title(name, self.inquiry.about)

    def card(self, scene: Scene, decision: Decision) -> Card:
        roll = self.roll_card(scene, scene.get(Character, decision.character_id))
        choices, stray = Choices(decision.id), scene.settings.stray_rumors
        return cards.for_dms(roll, self.inquiry, self.gathered.check.band, self.flag, choices, stray=stray)

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "strike":
            return rolls.strike_form(Choices(decision.id), self.inquiry.advantages)
        character, band = scene.get(Character, decision.character_id), self.gathered.check.band
        unheard = stock.unheard(scene, character, self.inquiry.about)
        offered = scene.all((unheard.where(~Rumor.false) if band is Band.HIGH else unheard).limit(MAX_OPTIONS))
        picker = rumors.picker([stock.shown(each) for each in offered]) if offered else None
        return cards.rumor_form(character.name, band, self.flag, picker, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "write":
            self._write(act, decision, press)
        elif press.arg == "strike":
            self._strike(act, decision, character, press)
        elif press.arg == "unknown":
            character.allowance = character.allowance.refund(self.ticket)
            owed = self.gathered.cost if self.taken else 0
            moved = purse.credit(act, character, owed, f"Refund: asking about {self.inquiry.about}")
            refund = cards.refund(self.gathered.cost, act.settings.coin, taken=bool(moved))
            _would_not_know(act, decision, self.inquiry, refund)
        else:
            act.log(f"Confirmed that nothing comes of it: {decision.title}.")
            decisions.settle(act, decision, "Nothing comes of it.")

    def roll_card(self, scene: Scene, character: Character) -> Card:
        rule, coin = scene.rules.gather, scene.settings.coin
        return cards.rolled(character.name, self.inquiry, self.gathered, rule, coin, taken=self.taken)

    def player_card(self, scene: Scene, character: Character) -> Card:
        roll = self.roll_card(scene, character)
        return cards.for_player(roll, self.gathered.check.band, characters.means(scene, character))

    def account(self) -> str:
        flag = f" The flag suggests {self.flag.slant}." if self.flag else ""
        return f"Scored {self.gathered.check.total}, for {self.gathered.cost:,} coins.{flag}"

    def _write(self, act: Action, decision: Decision, press: Press) -> None:
        slant = Slant(press.pick("slant") or Slant.STRAIGHT) if self.flag else None
        provenance = cards.provenance(self.inquiry, self.gathered.check.band, act.rules.gather.check)
        clue = Clue(title=self.inquiry.about, provenance=provenance, slant=slant)
        if rumor_id := press.pick("stock"):
            rumor = act.get(Rumor, int(rumor_id))
            clue.origin, clue.slant = rumor.id, Slant.FALSE if rumor.false else slant
            press = replace(press, typed={**press.typed, "text": press.text("text") or rumor.text})
        clues.answer_with(act, decision, clue, press)
        act.log(f"Wrote the rumor{f' as {slant}' if slant else ''}: {decision.title}.")

    def _strike(self, act: Action, decision: Decision, character: Character, press: Press) -> None:
        kept = advantages.strike(act, decision, self.inquiry.advantages, press)
        struck = tuple(bonus for bonus in self.inquiry.advantages if bonus not in kept)
        gathered = gather.strike(act.rules.gather, self.gathered, struck)
        flag = gather.flag(act.rules.gather, gathered, act.dice, self.flag)
        rescored = replace(self, inquiry=replace(self.inquiry, advantages=kept), gathered=gathered, flag=flag)
        decisions.amend(act, decision, rescored)
        act.log(rescored.account())
        card = cards.scored_again(rescored.player_card(act, character))
        table.tell_roll(act, character, card, decision, openly=act.settings.open_rolls)


def _roll(act: Action, character: Character, inquiry: Inquiry, ticket: Ticket) -> None:
    rule = act.rules.gather
    price = purse.roll_price(act, character, ticket, Activity.GATHER, rule.price)
    if not price:
        return
    gathered = gather.gather(rule, inquiry, price, character.purse, act.dice)
    taken = purse.debit(act, character, gathered.cost, f"Asking about {inquiry.about}")
    question = WhatTheyHear(inquiry, gathered, gather.flag(rule, gathered, act.dice), ticket, bool(taken))
    decision = decisions.ask_dms(act, question, character)
    act.log(f"{decision.title}. {question.account()}")
    table.tell_roll(act, character, question.player_card(act, character), decision, openly=act.settings.open_rolls)


def _helping(scene: Scene, character: Character | None, typed: str) -> Bonuses:
    helpers = relations.named(scene, character, split(typed), "offer this one as an edge")
    return check.named(scene.rules.gather.check, Ground.RELATION, ";".join(each.name for each in helpers))


def _would_not_know(act: Action, decision: Decision, inquiry: Inquiry, refund: str) -> None:
    character = act.get(Character, decision.character_id)
    act.log(f"They would not know: {decision.title}.")
    decisions.settle(act, decision, f"They would not know. {refund}")
    card = cards.would_not_know(character.name, inquiry, refund, characters.means(act, character))
    act.mail.tell(character.member_id, card)


FEATURE = Feature(questions=(GatherRequest, MayAsk, WhatTheyHear))
