"""Asking around, in the clocks style."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import conditions as condition_cards
from bot.cards import gather
from bot.cards import rumors as cards
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.text import bold, clip, counted
from bot.play.core import allowance, clues, conditions, debts, decisions, facts, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.play.rumors import stock
from bot.store.models import Character, Clue, Condition, Decision, Rumor
from rules import rumors
from rules.conditions import Stonewall, Troubled
from rules.dice import pick
from rules.gather import MAX_TOPIC
from rules.names import tidy
from rules.ruleset import Slant, Snag
from rules.settings import Activity


@dataclass(frozen=True)
class RumorRequest(Request):
    kind = "rumors.request"
    activity = Activity.GATHER

    about: str
    how: str

    def title(self, name: str) -> str:
        return gather.title(name, self.about)

    def vet(self, scene: Scene, character: Character | None) -> str:
        about = tidy(self.about, "The topic", MAX_TOPIC)
        for condition, _ in conditions.about(scene, character, about, Stonewall) if character else ():
            shown = conditions.shown(scene, condition)
            raise Refusal(condition_cards.line(shown, named=False), *condition_cards.pay_buttons([shown]))
        return about

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(scene.rules.rumors.ability)]

    def run(self, act: Action, character: Character) -> None:
        about, settings = self.vet(act, character), act.settings
        allowance.take(act, character)
        asked = rumors.ask_around(act.rules, settings, character.sheet, act.dice)
        card = cards.rolled(
            character.name, about, self.how, asked, act.rules.clock_rolls[settings.clock_roll], settings.coin
        )
        outcome = asked.snag[1] if asked.snag else counted(asked.ticks, "rumor")
        act.log(f"{gather.title(character.name, about)}. Scored {asked.check.total}: {outcome}.")
        table.report(act, character, card, openly=settings.open_rolls)
        if not asked.snag:
            _hear(act, character, about, asked.ticks)
        elif asked.snag[1] is Snag.ENCOUNTER:
            conditions.announce(
                act, character, conditions.add(act, character, Troubled(about, cards.ENCOUNTER), secret=True)
            )
        else:
            stonewall = Stonewall(about, asked.bribe.total if asked.bribe else 0)
            conditions.announce(act, character, conditions.add(act, character, stonewall))


@dataclass(frozen=True)
class RumorsToWrite(Question):
    kind = "rumors.to-write"

    about: str
    count: int

    def title(self, name: str) -> str:
        return cards.to_write_title(name, self.about, self.count)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.to_write(decision.title, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.write_form(self.count, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        written = rumors.read(press.text("rumors"))
        if len(written) > self.count:
            raise Refusal(
                f"That is {len(written)} lines, for {counted(self.count, 'rumor')}. `/prep rumor` stocks more."
            )
        character, (stocked, _) = act.get(Character, decision.character_id), stock.add(act, self.about, written)
        unheard = act.all(stock.unheard(act, character, self.about).with_only_columns(Rumor.id))
        if heard := [each.text for each in stocked if each.id not in unheard]:
            raise Refusal(f"{bold(character.name)} has heard {bold(clip(heard[0], 60))} already. Write a new one.")
        act.log(f"Wrote {counted(len(written), 'rumor')}: {decision.title}.")
        sent = _tell(act, character, self.about, stocked)
        decisions.settle(act, decision, sent.body, *sent.buttons)
        if owed := self.count - len(written):
            decisions.ask_dms(act, RumorsToWrite(self.about, owed), character)


def pay_bribe(act: Action, condition: Condition, press: Press) -> None:
    _hear(act, debts.pay(act, condition, press), condition.payload.about, 1)


def _hear(act: Action, character: Character, about: str, count: int) -> None:
    """A hidden die draws each from the stock, so that its order says nothing. The DM writes the rest."""
    unheard = [*act.all(stock.unheard(act, character, about).with_only_columns(Rumor.id))]
    drawn: list[int] = []
    while unheard and len(drawn) < count:
        drawn.append(unheard.pop(pick(range(len(unheard)), act.dice)[1] if unheard[1:] else 0))
    if drawn:
        act.mail.tell_dms(_tell(act, character, about, [act.get(Rumor, each) for each in drawn]), caller_too=True)
    if owed := count - len(drawn):
        act.mail.tell(character.member_id, cards.awaited(about, owed))
        decisions.ask_dms(act, RumorsToWrite(about, owed), character)


def _tell(act: Action, character: Character, about: str, heard: Sequence[Rumor]) -> Card:
    """Returns the DMs' card."""
    given = [
        clues.give(
            act,
            character,
            Clue(
                title=about,
                provenance=cards.PROVENANCE,
                text=each.text,
                origin=each.id,
                slant=Slant.FALSE if each.false else None,
            ),
            "hears",
        )
        for each in heard
    ]
    return cards.sent(character.name, about, [stock.shown(each) for each in heard], [each.id for each in given])
