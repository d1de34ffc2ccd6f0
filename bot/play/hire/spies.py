"""Hired spies at work: as each downtime opens, each is paid and rolls, or pauses at no cost."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from bot.cards import hire as cards
from bot.cards.text import bold, coins
from bot.play.core import characters, purse
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.spy import attempt, obstacles
from bot.store.models import Character, Clock, Operation
from rules.hire import Spy


@dataclass(frozen=True, slots=True)
class Job:
    employer: Character
    operation: Operation
    spy: Spy
    surcharge: int

    @property
    def target(self) -> str:
        return self.operation.scheme.target

    @property
    def cost(self) -> int:
        return self.spy.wage + self.surcharge


def work(act: Action) -> None:
    for job in _jobs(act):
        if why := _pause(act, job):
            act.mail.tell(job.employer.member_id, cards.paused(job.spy.name, job.target, str(why), why.buttons))
        else:
            purse.debit(act, job.employer, job.cost, f"{job.spy.name}, for spying on {job.target}")
            paid = cards.paid(job.spy, job.surcharge, characters.means(act, job.employer))
            attempt.make(act, job.employer, job.operation, job.spy, job.cost, paid)


def forecast(scene: Scene) -> list[str]:
    lines, promised = [], Counter[int]()
    for job in _jobs(scene):
        if not (why := _pause(scene, job, promised[job.employer.id])):
            promised[job.employer.id] += job.cost
        cost = coins(job.cost, scene.settings.coin)
        lines.append(cards.forecast(job.employer.name, job.spy.name, job.target, cost, str(why) if why else None))
    return lines


def _jobs(scene: Scene) -> list[Job]:
    """Oldest operation first."""
    hired = (
        select(Character, Operation, Clock)
        .select_from(Operation)
        .join(Character)
        .join(Clock)
        .where(Operation.campaign_id == scene.campaign.id, Operation.hired.is_not(None), ~Character.retired)
        .order_by(Operation.seq)
    )
    rows = scene.session.execute(hired)
    return [Job(employer, each, each.hired, clock.surcharge) for employer, each, clock in rows if each.hired]


def _pause(scene: Scene, job: Job, promised: int = 0) -> Refusal | None:
    """`promised` is what the employer's earlier spies will have taken."""
    if not (scene.settings.hire and scene.settings.spy):
        return Refusal("Hired spying is switched off in this campaign.")
    if obstacle := obstacles.obstacle(scene, job.employer, job.target):
        return obstacle
    if not purse.covers(job.employer, promised + job.cost):
        return Refusal(f"{bold(job.employer.name)} cannot pay {coins(job.cost, scene.settings.coin)}.")
    return None
