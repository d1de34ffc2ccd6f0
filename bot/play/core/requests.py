"""Requests to act. One that lacks a fact is stored, and runs again when a form has supplied it."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cards import decisions as cards
from bot.cards.card import Card, Form, TextBox
from bot.cards.character import NAME_BOX
from bot.play.core import allowance, characters, decisions, facts, sheets
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision, Outcome
from bot.store.rows import CampaignRow
from rules.names import tidy
from rules.settings import Activity
from rules.sheet import Sheet


@dataclass(frozen=True)
class Request(Question):
    activity: ClassVar[Activity]
    rolls: ClassVar[bool] = True  # Whether the dice fall as soon as it is filled in.

    @abstractmethod
    def vet(self, scene: Scene, character: Character | None) -> object:
        """Refuse a request that could not run, before anyone fills in a form for it."""

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        """Boxes for this request's own empty fields, named after them."""
        return []

    def needs(self, scene: Scene) -> list[Fact]:
        """What any outcome could need from the sheet."""
        return []

    def costs_action(self, scene: Scene, character: Character) -> bool:
        return True

    def subject(self, scene: Scene, character: Character | None) -> CampaignRow | None:
        """What it closes with, while it waits to be filled in."""
        return None

    @abstractmethod
    def run(self, act: Action, character: Character) -> None:
        """Carry it out, now that nothing is missing."""

    def card(self, scene: Scene, decision: Decision) -> Card:
        wanted = [box.label for box in self._wanted(scene, decision)]
        return cards.fill_in(
            decision.title, wanted, cards.Choices(decision.id), for_dms=decision.for_dms, rolls=self.rolls
        )

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if not (boxes := self._wanted(scene, decision)):
            raise unavailable()
        return cards.Choices(decision.id).form(cards.filling(rolls=self.rolls), choice, *boxes)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        if not decision.character_id and decision.member_id != act.member.id:
            raise Refusal("Only that player can name their character. You can dismiss the request.")
        closed = decisions.close(act, decision, "")
        if decision.for_dms:
            act.mail.reply(closed)
        decisions.release(act, decision)
        character = act.get(Character, decision.character_id) if decision.character_id else characters.active(act)
        is_new = character is None
        character = character or characters.create(act, press.text("name"))
        act.require_control(character)
        sheets.rewrite(act, character, facts.filled(self.needs(act), character.sheet, press))
        if is_new:
            characters.introduce(act, character)
        own = [box for box in self.lacks(act, character) if box.name in press.typed]
        filled = replace(self, **{box.name: tidy(press.text(box.name), f"“{box.label}”", box.limit) for box in own})
        filled.submit(act, character)

    def submit(self, act: Action, character: Character | None, *, gated: bool = True) -> None:
        require_on(act, self.activity)
        if character:
            allowance.require_able(act, character, action=self.costs_action(act, character))
        if self._player_supplies(act, character) or not character:
            self.vet(act, character)
            self._ask_player(act, character, act.member.id if gated or not character else character.member_id)
        elif self._sheet_lacks(act, character.sheet):
            self.vet(act, character)
            ticket = allowance.take(act, character) if self.costs_action(act, character) else None
            if subject := self.subject(act, character):
                decisions.drop_all(act, Decision.subject_id == subject.id, Decision.kind == self.kind)
            decision = decisions.ask_dms(act, self, character, subject, ticket)
            act.log(f"{decision.title}, which waits for the DM to fill in the sheet.")
            words = "The DM has to fill in your sheet first."
            act.mail.tell(
                character.member_id,
                cards.sent_to_dm(decision.title, words, cards.Choices(decision.id), reserved=bool(ticket)),
            )
        elif not (gated and any(gate(act, character, self) for gate in act.features.gates)):
            self.run(act, character)

    def _ask_player(self, act: Action, character: Character | None, member_id: int) -> None:
        decisions.drop_all(act, Decision.member_id == member_id, ~Decision.for_dms, Decision.kind == self.kind)
        decision = decisions.ask_player(act, self, member_id, character, self.subject(act, character))
        act.log(f"{decision.title}, which waits to be filled in.")

    def _sheet_lacks(self, scene: Scene, sheet: Sheet) -> list[TextBox]:
        return [fact.box for fact in facts.lacking(self.needs(scene), sheet)]

    def _player_supplies(self, scene: Scene, character: Character | None) -> list[TextBox]:
        on_sheet = (
            [] if sheets.is_locked(scene) else self._sheet_lacks(scene, character.sheet if character else Sheet())
        )
        return [*([] if character else [NAME_BOX]), *self.lacks(scene, character), *on_sheet]

    def _wanted(self, scene: Scene, decision: Decision) -> list[TextBox]:
        if decision.character_id:
            character = scene.get(Character, decision.character_id)
            return (
                self._sheet_lacks(scene, character.sheet)
                if decision.for_dms
                else self._player_supplies(scene, character)
            )
        is_mine = decision.member_id == scene.member.id
        return self._player_supplies(scene, characters.active(scene) if is_mine else None)


def require_on(scene: Scene, activity: Activity) -> None:
    if not scene.settings.allows(activity):
        raise Refusal(f"`/{activity}` is switched off in this campaign. `/status` shows what you can do.")


def turn_down(act: Action, decision: Decision, why: str) -> None:
    """The DM refuses a request, and its action goes back."""
    character = act.get(Character, decision.character_id)
    act.log(f"Refused: {decision.title}.")
    decisions.settle(act, decision, "Refused. The action is back.")
    decisions.release(act, decision)
    act.mail.tell(character.member_id, cards.refused(decision.title, why, characters.means(act, character)))


def is_request(scene: Scene, decision: Decision) -> bool:
    """Whether no die has fallen for it yet, so that it can be withdrawn."""
    return bool(decision.reserved) or isinstance(decisions.question_of(scene, decision), Request)


def close_all(act: Action, character: Character) -> None:
    """For one who can no longer act. What has been rolled still gets its answer."""
    for decision in act.all(decisions.waiting(Decision.character_id == character.id)):
        if is_request(act, decision):
            decisions.drop(act, decision, Outcome.CLOSED)


def submit(act: Action, request: Request, character: str | None) -> None:
    request.submit(act, characters.chosen(act, character))
