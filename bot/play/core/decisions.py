"""Decisions: whatever waits on a person. Each resolves once, and closes with its subject."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import TypeAdapter
from sqlalchemy import ColumnExpressionArgument, Select, select

from bot.cards import decisions as cards
from bot.cards.card import Button, Card, Form
from bot.play.core.caller import Press
from bot.play.core.refusal import unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Decision, Outcome
from bot.store.rows import CampaignRow
from rules.allowance import Ticket

if TYPE_CHECKING:
    from bot.play.core.feature import Features


class Question(ABC):
    """A decision's payload, as a frozen dataclass that knows how to be asked and answered."""

    kind: ClassVar[str]

    @abstractmethod
    def title(self, name: str) -> str:
        """Plain text with no secret in it. `name` is the character's."""

    @abstractmethod
    def card(self, scene: Scene, decision: Decision) -> Card:
        """Only the choices on this card are accepted."""

    @abstractmethod
    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        """Carry out the choice `press.arg`, and then `close` or `amend` the decision."""

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        raise unavailable()

    def topic(self) -> str:
        """The target that cannot be spied on while this is open, if any."""
        return ""

    def vetted(self) -> Question:
        """Checks that an imported one needs, beyond its shape."""
        return self

    def unanswered(self, act: Action, decision: Decision) -> None:  # noqa: B027
        """What follows once the decision has been dismissed, or has lapsed."""


@cache
def _adapter(question: type) -> TypeAdapter[Any]:
    return TypeAdapter(question)


def encode(question: Question) -> str:
    return _adapter(type(question)).dump_json(question).decode()


def question_of(scene: Scene, decision: Decision) -> Question:
    return decode(scene.features, decision.kind, decision.payload)


def decode(features: Features, kind: str, payload: str) -> Question:
    question: Question = _adapter(features.questions[kind]).validate_json(payload)
    return question


def key(decision_id: int) -> str:
    return f"decision:{decision_id}"


def card_of(scene: Scene, decision: Decision) -> Card:
    return replace(question_of(scene, decision).card(scene, decision), key=key(decision.id))


def waiting(*where: ColumnExpressionArgument[bool]) -> Select[Decision]:
    return select(Decision).where(Decision.outcome == Outcome.OPEN, *where).order_by(Decision.seq)


def ask_dms(
    act: Action,
    question: Question,
    character: Character | None,
    subject: CampaignRow | None = None,
    reserved: Ticket | None = None,
    *,
    in_reply: bool = False,
) -> Decision:
    """With no character, it is nobody's business but the DMs'. `in_reply` asks only the DM who is calling."""
    decision = _open(
        act, question, character.member_id if character else act.member.id, character, subject, for_dms=True
    )
    decision.reserved = reserved
    card = replace(question.card(act, decision), key=key(decision.id))
    if in_reply:
        act.mail.reply(card)
    else:
        act.mail.tell_dms(card, caller_too=True)
    return decision


def ask_player(
    act: Action, question: Question, member_id: int, character: Character | None, subject: CampaignRow | None = None
) -> Decision:
    decision = _open(act, question, member_id, character, subject, for_dms=False)
    act.mail.tell(member_id, card_of(act, decision))
    return decision


def amend(act: Action, decision: Decision, question: Question) -> None:
    """Keep a decision open, on new terms."""
    decision.payload, decision.amended_in = encode(question), act.number
    card = card_of(act, decision)
    act.mail.revise(key(decision.id), card)
    act.mail.reply(card)


def close(
    act: Action,
    decision: Decision,
    words: str,
    buttons: Sequence[Button] = (),
    outcome: Outcome = Outcome.ANSWERED,
) -> Card:
    """Resolve a decision, and edit its card wherever it went. Returns that card."""
    if decision.character_id:
        act.get(Character, decision.character_id)  # So that undo reopens it only with all that has followed.
    card = cards.closed(card_of(act, decision), _closer(act, outcome), outcome, words).adding(*buttons)
    decision.outcome, decision.closed_by = outcome, act.member.id
    act.mail.revise(key(decision.id), card)
    return card


def settle(act: Action, decision: Decision, words: str, *buttons: Button) -> None:
    """Close a decision with the caller's answer, and show them that it is closed."""
    card = close(act, decision, words, buttons)
    act.mail.reply(card)
    if not decision.for_dms and decision.member_id != act.member.id:  # A DM has answered for the player.
        act.mail.tell(decision.member_id, card.inert())


def drop(act: Action, decision: Decision, outcome: Outcome) -> Card:
    """Close a decision with no answer."""
    release(act, decision)
    return close(act, decision, "", outcome=outcome)


def drop_all(act: Action, *where: ColumnExpressionArgument[bool], outcome: Outcome = Outcome.CLOSED) -> None:
    for decision in act.all(waiting(*where)):
        drop(act, decision, outcome)


def lapsing(scene: Scene, downtimes: int) -> Sequence[Decision]:
    """Those that lapse if this many downtimes open. Only a player's can."""
    mine = Decision.campaign_id == scene.campaign.id
    return scene.all(waiting(mine, ~Decision.for_dms, Decision.last_downtime < scene.campaign.downtime + downtimes))


def end_with_downtime(act: Action) -> None:
    for decision in lapsing(act, 1):
        drop(act, decision, Outcome.LAPSED)
        question_of(act, decision).unanswered(act, decision)


def release(act: Action, decision: Decision) -> None:
    """Put back the action that a decision reserved."""
    if decision.reserved:
        character = act.get(Character, decision.character_id)
        character.allowance = character.allowance.put_back(decision.reserved, act.campaign.downtime)


def _closer(act: Action, outcome: Outcome) -> str | None:
    return None if outcome in (Outcome.LAPSED, Outcome.OVERTAKEN) else act.member.name


def _open(
    act: Action,
    question: Question,
    member_id: int,
    character: Character | None,
    subject: CampaignRow | None,
    *,
    for_dms: bool,
) -> Decision:
    return act.add(
        Decision(
            for_dms=for_dms,
            member_id=member_id,
            character_id=character.id if character else None,
            subject_id=subject.id if subject else None,
            topic=question.topic(),
            title=question.title(character.name if character else "A newcomer"),
            kind=question.kind,
            payload=encode(question),
            amended_in=act.number,
            outcome=Outcome.OPEN,
        )
    )
