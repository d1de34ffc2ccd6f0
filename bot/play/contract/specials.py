"""Special contracts: those that the dice call for, and those that the DM adds."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.cards.card import Address, Card, Form
from bot.cards.contract import board as cards
from bot.cards.decisions import DECIDE, Choices
from bot.cards.text import bold
from bot.play.contract import settlements
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Contract, Decision, Posting, Settlement
from rules.contract import board
from rules.contract.tables import Difficulty
from rules.contract.terms import MAX_OUTLINE, Special, Target
from rules.names import fold, tidy, whole_number
from rules.sheet import MAX_COINS, MAX_LEVEL


@dataclass(frozen=True)
class Draft(Question):
    """Its subject is the contract. It concerns no character, so that no player's /status lists it."""

    kind = "contract.draft"

    settlement: str

    def title(self, name: str) -> str:
        return cards.draft_title(self.settlement)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.draft(decision.title, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        name = scene.get(Contract, decision.subject_id).target.name
        return cards.special_form(Address(DECIDE, decision.id, choice), name)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        contract = act.get(Contract, decision.subject_id)
        _post(act, act.get(Settlement, contract.settlement_id), contract, press)
        decisions.settle(act, decision, f"{bold(contract.target.name)} is on the board.")

    def unanswered(self, act: Action, decision: Decision) -> None:
        act.remove(act.get(Contract, decision.subject_id))


def form(scene: Scene, name: str) -> Form:
    scene.require_dm()
    return cards.special_form(Address(cards.SAVE, settlements.with_guild(scene, name).id))


def save(act: Action, settlement: Settlement, press: Press) -> None:
    act.require_dm()
    contract = _post(act, settlement, None, press)
    offer = cards.Offer(contract.id, contract.target, contract.target.special.fee if contract.target.special else 0)
    act.mail.reply(cards.in_full(offer, settlement.name, "", act.settings.coin))


def carry_over(act: Action, settlement: Settlement) -> None:
    """Each one since the last board gets a roll for each month that has begun."""
    now, rule = settlements.month(act), act.rules.contract.board
    since = (Contract.settlement_id == settlement.id, Contract.month >= settlement.month, Contract.month < now)
    waiting = select(Contract).where(*since, Contract.special, Contract.state != Posting.CLOSED).order_by(Contract.seq)
    for contract in act.all(waiting):
        if board.carries_over(rule, now - contract.month, act.dice):
            contract.month = now
        else:
            decisions.drop_all(act, Decision.subject_id == contract.id)


def _post(act: Action, settlement: Settlement, draft: Contract | None, press: Press) -> Contract:
    special = Special(
        tidy(press.text("outline"), "The outline", MAX_OUTLINE),
        Difficulty(press.pick("difficulty") or Difficulty.DIFFICULT),
        whole_number(press.text("fee"), "The fee", 1, MAX_COINS // 10),
    )
    name = tidy(press.text("target"), "The target's name")
    target = Target(name, "", whole_number(press.text("level"), "The level", 0, MAX_LEVEL), special)
    now = settlements.month(act)
    same = (Contract.campaign_id == act.campaign.id, Contract.key == fold(name), Contract.state == Posting.OPEN)
    earlier = act.first(
        select(Contract).where(*same, Contract.settlement_id == settlement.id).order_by(Contract.month.desc())
    )
    if earlier and (draft or earlier.month == now):
        raise Refusal(f"There is a contract on {bold(name)} here already.")
    # One whose month has passed is posted again, so that a target dies once and earlier failures count.
    contract = draft or earlier or act.add(Contract(settlement_id=settlement.id))
    contract.special = True
    contract.target, contract.key, contract.state = target, fold(name), Posting.OPEN
    contract.month, contract.seq = now, act.next_seq()
    act.log(f"Posted a special contract on {name}, in {settlement.name}.")
    return contract
