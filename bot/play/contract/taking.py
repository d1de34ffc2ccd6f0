"""Taking a contract, and the DM's judgement of a special one's plan."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from bot.cards import notices
from bot.cards.card import Card, Form, TextBox
from bot.cards.contract import job as cards
from bot.cards.decisions import Choices, refuse_form
from bot.cards.text import bold, lines, plain, signed, stamp
from bot.play.contract import board, guild, jobs, settlements
from bot.play.contract.guild import GuildRequest
from bot.play.core import characters, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Contract, Decision, Job, Posting, Settlement, Stage
from rules.contract.terms import MAX_MODIFIER
from rules.names import fold, topic, whole_number


@dataclass(frozen=True)
class TakeRequest(GuildRequest):
    kind = "contract.take"
    rolls = False

    target: str
    settlement: str = ""
    plan: str = ""

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def vet(self, scene: Scene, character: Character | None) -> Contract:
        if not character:
            raise Refusal("You have no character here yet. Start with `/contract board`.")
        guild.require_member(scene, character)
        if job := jobs.current(scene, character):
            taken = bold(scene.get(Contract, job.contract_id).target.name)
            raise Refusal(f"One job at a time, and the contract on {taken} is yours. `/contract abandon` gives it up.")
        contract = find(scene, character, self.target, self.settlement)
        [chance] = guild.chances(scene, character, [contract], for_good=True)
        if (chance.base if contract.special else chance.total) <= 0 or not guild.fee(scene, character, contract):
            raise Refusal(f"{bold(character.name)} has no chance against {bold(contract.target.name)}.")
        return contract

    def lacks(self, scene: Scene, character: Character | None) -> list[TextBox]:
        with suppress(Refusal):  # `vet` gives it.
            if character and not fold(self.plan) and find(scene, character, self.target, self.settlement).special:
                return [cards.PLAN_BOX]
        return []

    def run(self, act: Action, character: Character) -> None:
        contract = self.vet(act, character)
        fee = guild.fee(act, character, contract)
        job = act.add(Job(character_id=character.id, contract_id=contract.id, stage=Stage.PLANNED, fee=fee, modifier=0))
        if not contract.special:
            jobs.set_to_work(act, character, job)
            return
        decision = decisions.ask_dms(act, PlanToJudge(contract.target.name, self.plan.strip()), character, job)
        act.log(f"{decision.title}, which waits for the DM.")
        act.mail.reply(notices.done("The DM judges your plan, and then the work starts."))


@dataclass(frozen=True)
class PlanToJudge(Question):
    """Its subject is the job."""

    kind = "contract.plan"

    target: str
    plan: str

    def title(self, name: str) -> str:
        return cards.title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        contract, _ = jobs.contract_of(scene, scene.get(Job, decision.subject_id))
        [chance] = guild.chances(scene, scene.get(Character, decision.character_id), [contract], for_good=True)
        return cards.plan(decision.title, contract.target, self.plan, chance, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return (refuse_form if choice == "refuse" else cards.modifier_form)(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character, job = act.get(Character, decision.character_id), act.get(Job, decision.subject_id)
        if press.arg == "refuse":
            act.log(f"Refused: {decision.title}.")
            decisions.settle(act, decision, "Refused.")
            jobs.end(act, job, lines(plain(press.text("why")), "The DM has refused the plan. You can offer another."))
            return
        job.modifier = whole_number(press.text("modifier").rstrip("% "), "The modifier", -MAX_MODIFIER, MAX_MODIFIER)
        if guild.chances(act, character, [jobs.contract_of(act, job)[0]], job.modifier, for_good=True)[0].total <= 0:
            raise Refusal("That would leave no chance at all. Give a smaller penalty, or **Refuse** the plan.")
        decisions.settle(act, decision, f"Approved, at {signed(job.modifier)}.")
        jobs.set_to_work(act, character, job)

    def unanswered(self, act: Action, decision: Decision) -> None:
        act.get(Job, decision.subject_id).stage = Stage.OVER


def find(scene: Scene, character: Character, target: str, place: str) -> Contract:
    """One that is hidden reads as one that does not exist."""
    found = []
    for contract in _posted(scene, target):
        settlement = settlements.of(scene, contract)
        if topic(place) in ("", settlement.key) and contract.id in guild.on_board(scene, settlement, character):
            found.append((contract, settlement))
    if not found:
        raise Refusal(f"No board has {bold(target)} for you. `/contract board` shows what is on offer.")
    if found[1:]:
        raise Refusal(f"{bold(target)} is on more than one board. Say which, with the `settlement` option.")
    guild.require_welcome(scene, character, found[0][1])
    return found[0][0]


def from_card(act: Action, contract: Contract, press: Press) -> None:
    viewer, _, seen = press.arg.partition(":")
    character = act.get(Character, int(viewer))
    act.require_control(character)
    if contract.state is not Posting.OPEN or seen != stamp(contract.target):
        raise Refusal("That contract has closed or changed. `/contract board` shows what is on offer.")
    TakeRequest(contract.target.name, settlements.of(act, contract).name).submit(act, character)


def targets(scene: Scene, name: str | None) -> list[str]:
    """Those on the boards that have been rolled. Suggesting rolls none."""
    if not (character := characters.chosen(scene, name)):
        return []
    guild.require_member(scene, character)
    month, seen = settlements.month(scene), set()
    for settlement in (rolled := scene.all(settlements.every(scene).where(Settlement.month == month))):
        with suppress(Refusal):
            board.require_access(scene, character, settlement)
            seen.update(guild.on_board(scene, settlement, character))
    posted = select(Contract.id, Contract.target).where(
        Contract.settlement_id.in_([each.id for each in rolled]), Contract.month == month
    )
    return [each.target.name for each in scene.session.execute(posted.order_by(Contract.key)) if each.id in seen]


def _posted(scene: Scene, name: str) -> Sequence[Contract]:
    now = (Contract.campaign_id == scene.campaign.id, Contract.month == settlements.month(scene))
    return scene.all(select(Contract).where(*now, Contract.key == fold(name)).order_by(Contract.seq))
