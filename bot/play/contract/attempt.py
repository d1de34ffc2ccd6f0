"""The attempt, and what it brings."""

from dataclasses import dataclass

from bot.cards.card import Card, Form
from bot.cards.contract import attempt as cards
from bot.cards.contract import job as job_cards
from bot.cards.decisions import Choices
from bot.cards.text import bold
from bot.play.contract import aftermath, guild, jobs
from bot.play.contract.guild import GuildRequest
from bot.play.core import clues, decisions, facts, purse, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clue, Contract, Decision, Job, Settlement, Stage
from rules.check import worth
from rules.contract import failure, reward, terms
from rules.contract.defence import DEXTERITY
from rules.contract.reward import Coins, Item
from rules.contract.terms import Chance, Percentile, Target
from rules.names import whole_number
from rules.sheet import MAX_COINS


@dataclass(frozen=True)
class AttemptRequest(GuildRequest):
    kind = "contract.attempt"

    def title(self, name: str) -> str:
        return f"{name} makes the attempt"

    def vet(self, scene: Scene, character: Character | None) -> tuple[Job, Chance]:
        job = jobs.required(scene, character)
        if job.stage is not Stage.READY:
            raise Refusal(f"Not yet. {job_cards.WAITING}")
        assassin, contract = scene.get(Character, job.character_id), scene.get(Contract, job.contract_id)
        [chance] = guild.chances(scene, assassin, [contract], job.modifier)
        guild.require_assassin(scene, assassin)
        if chance.total <= 0:
            raise Refusal(f"As things stand, {bold(assassin.name)} has no chance. Wait, or `/contract abandon`.")
        return job, chance

    def subject(self, scene: Scene, character: Character | None) -> Job:
        return jobs.required(scene, character)

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.ability(DEXTERITY), *facts.body()]

    def run(self, act: Action, character: Character) -> None:
        job, chance = self.vet(act, character)
        contract, settlement = jobs.contract_of(act, job)
        result = terms.try_for(chance, act.dice)
        act.log(f"{cards.title(character.name, contract.target.name)}: {result.roll.total} against {chance.total}%.")
        decisions.drop_all(act, Decision.subject_id == job.id)
        job.stage = Stage.OVER if result.made else Stage.FAILED
        if result.made:
            _succeed(act, character, contract, job.fee, result)
        else:
            _fail(act, character, contract.target, settlement, result)


@dataclass(frozen=True)
class ItemToName(Question):
    kind = "contract.item"

    target: str
    target_level: int
    level: int

    def title(self, name: str) -> str:
        return cards.item_title(name, self.target)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.item_to_name(decision.title, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.item_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        xp = reward.cut(whole_number(press.text("xp"), "The XP", 0, MAX_COINS), self.level, self.target_level)
        purse.gain_contract_xp(act, act.get(Character, decision.character_id), xp, f"A find on {self.target}")
        act.log(f"Named the find, for {xp:,} XP: {decision.title}.")
        clues.answer_with(act, decision, Clue(title=self.target, provenance=f"Loot, for {xp:,} XP"), press, "searches")


def from_card(act: Action, job: Job, _: Press) -> None:
    character = act.get(Character, job.character_id)
    act.require_control(character)
    if job is not jobs.current(act, character):
        raise Refusal("That job is over. `/status` shows where things stand.")
    AttemptRequest().submit(act, character)


def _succeed(act: Action, character: Character, contract: Contract, fee: int, result: Percentile) -> None:
    rule, target, level = act.rules.contract, contract.target, guild.level(act, character)
    loot = reward.loot(rule.loot, target, act.dice)
    haul, found = (loot.haul, loot.value) if loot else (None, 0)
    xp = reward.xp(rule.xp, level, target, fee, found, cut_all=act.settings.cut_all_xp)
    reason = f"The contract on {target.name}{f', and {cards.haul(haul)}' if haul else ''}"
    moved = purse.credit(act, character, fee + (found if isinstance(haul, Coins) else 0), reason)
    purse.gain_contract_xp(act, character, worth(xp), reason)
    act.log(f"Succeeded, for {fee:,} coins and {worth(xp):,} XP.")
    card = cards.success(character.name, result, target, fee, loot, xp, act.settings.coin, kept=bool(moved))
    table.report(act, character, card)
    if isinstance(haul, Item):
        decisions.ask_dms(act, ItemToName(target.name, target.level, level), character)
    jobs.close(act, contract)


def _fail(act: Action, character: Character, target: Target, settlement: Settlement, result: Percentile) -> None:
    who, rule = aftermath.assassin(act, character), act.rules.contract.failure
    mishap = failure.suffer(rule, who, target.level, result.missed_by, act.dice)
    act.log(f"Failed: {mishap.turns[-1].row.name}{'' if mishap.harm else ', and no harm'}.")
    card = cards.failed(character.name, result, target, mishap, act.rules.contract.retry, act.settings.coin)
    table.report(act, character, card)
    if mishap.harm:
        aftermath.inflict(act, character, mishap.harm, target, settlement)
