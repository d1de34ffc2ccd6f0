"""A job under way: the days that it takes, and its end short of an attempt."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from bot.cards import notices
from bot.cards.card import Part
from bot.cards.contract import job as cards
from bot.cards.text import bold
from bot.play.contract import guild, settlements
from bot.play.core import characters, decisions
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Contract, Decision, Job, Posting, Settlement, Stage
from rules.contract import terms

_UNDER_WAY = Job.stage.in_((Stage.PLANNED, Stage.AT_WORK, Stage.READY))
_CURRENT = select(Job).where(Job.character_id == bindparam("character"), _UNDER_WAY)
_DUE = (
    select(Job)
    .where(Job.campaign_id == bindparam("campaign"), Job.stage == Stage.AT_WORK, Job.due <= bindparam("day"))
    .order_by(Job.due, Job.seq)
)


def current(scene: Scene, character: Character) -> Job | None:
    return scene.session.scalar(_CURRENT, {"character": character.id})


def required(scene: Scene, character: Character | None) -> Job:
    if not character or not (job := current(scene, character)):
        raise Refusal("There is no job under way. `/contract board` shows what is on offer.")
    return job


def contract_of(scene: Scene, job: Job) -> tuple[Contract, Settlement]:
    contract = scene.get(Contract, job.contract_id)
    return contract, settlements.of(scene, contract)


def set_to_work(act: Action, character: Character, job: Job) -> None:
    contract, _ = contract_of(act, job)
    duration = terms.duration(act.rules.contract, contract.target, act.dice)
    job.stage, job.due = Stage.AT_WORK, (due := act.campaign.day + duration.days)
    [chance] = guild.chances(act, character, [contract], job.modifier)
    act.log(f"{cards.title(character.name, contract.target.name)}, which takes until day {due}.")
    act.mail.tell(character.member_id, cards.taken(character.name, contract.target, job.fee, chance, act.settings.coin))
    act.mail.tell_dms(cards.timed(job.id, character.name, contract.target, duration, due), caller_too=True)


def ripen(act: Action) -> None:
    for job in _due(act, act.campaign.day):
        _make_ready(act, job)


def due_by(scene: Scene, day: int) -> list[str]:
    return [
        cards.due(job.due, scene.get(Character, job.character_id).name, scene.get(Contract, job.contract_id).target)
        for job in _due(scene, day)
    ]


def time_up(act: Action, job: Job, _: Press) -> None:
    act.require_dm()
    if job.stage is not Stage.AT_WORK:
        raise Refusal("That job is no longer waiting for its day. `/status character:` shows where it stands.")
    act.mail.reply(notices.done("The player is told that the day has come."))
    _make_ready(act, job)


def abandon(act: Action, name: str | None) -> None:
    character = characters.required(act, name)
    job = required(act, character)
    target, why = contract_of(act, job)[0].target, "It is abandoned, which does not count as a failure."
    act.log(f"{character.name} abandoned the contract on {target.name}.")
    act.mail.tell_dms(cards.over(character.name, target, why))
    end(act, job, why)


def end(act: Action, job: Job, why: str) -> None:
    character = act.get(Character, job.character_id)
    decisions.drop_all(act, Decision.subject_id == job.id)
    job.stage = Stage.OVER
    act.mail.tell(character.member_id, cards.over(character.name, contract_of(act, job)[0].target, why))


def on_retirement(act: Action, character: Character) -> None:
    if job := current(act, character):
        end(act, job, "It ends with the retirement.")


def close(act: Action, contract: Contract) -> None:
    """Whoever else is on it is not told by whom, or whether by anyone."""
    contract.state, contract.closed_at = Posting.CLOSED, act.next_seq()
    for job in act.all(select(Job).where(Job.contract_id == contract.id, _UNDER_WAY).order_by(Job.seq)):
        end(act, job, "The guild has closed the contract, and pays you nothing.")


def withdraw_contract(act: Action, contract: Contract, _: Press) -> None:
    act.require_dm()
    if contract.state is not Posting.OPEN:
        raise Refusal("That contract is closed already.")
    act.log(f"Took {contract.target.name} off the board of {act.get(Settlement, contract.settlement_id).name}.")
    act.mail.reply(notices.done(f"{bold(contract.target.name)} is off the board."))
    close(act, contract)


def status(scene: Scene, character: Character) -> list[Part]:
    if not (job := current(scene, character)):
        return (
            [cards.IDLE] if scene.settings.contract and guild.level(scene, character) and not character.retired else []
        )
    contract = scene.get(Contract, job.contract_id)
    words, buttons = "The DM has yet to judge the plan.", []
    if job.stage is Stage.READY:
        words, buttons = "The day has come.", [cards.attempt_button(job.id)]
    elif job.stage is Stage.AT_WORK and scene.is_dm:
        words, buttons = f"Hidden from the player: it is ready on day {job.due}.", [cards.time_up_button(job.id)]
    elif job.stage is Stage.AT_WORK:
        words = cards.WAITING
    [chance] = guild.chances(scene, character, [contract], job.modifier)
    return cards.status(contract.target, words, job.fee, chance, scene.settings.coin, *buttons)


def _due(scene: Scene, day: int) -> Sequence[Job]:
    return scene.session.scalars(_DUE, {"campaign": scene.campaign.id, "day": day}).all()


def _make_ready(act: Action, job: Job) -> None:
    character, target = act.get(Character, job.character_id), contract_of(act, job)[0].target
    job.stage = Stage.READY
    act.log(f"The day has come for {character.name}'s contract on {target.name}.")
    act.mail.tell(character.member_id, cards.ready(job.id, character.name, target))
