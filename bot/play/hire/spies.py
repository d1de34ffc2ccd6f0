"""Hired spies at work: as each downtime opens, each is paid and rolls, or pauses at no cost."""

from collections.abc import Iterator

from sqlalchemy import select

from bot.cards import hire as cards
from bot.cards.text import bold, coins
from bot.play.core import characters, purse
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.spy import attempt
from bot.play.spy import operation as operations
from bot.store.models import Character, Clock, Operation
from rules.hire import Spy


def work(act: Action) -> None:
    for employer, operation, spy, surcharge in _at_work(act):
        target, cost = operation.scheme.target, spy.wage + surcharge
        if why := _pause(act, employer, target, cost):
            act.mail.tell(employer.member_id, cards.paused(spy.name, target, str(why), why.buttons))
        else:
            purse.debit(act, employer, cost, f"{spy.name}, for spying on {target}")
            paid = cards.paid(spy, surcharge, characters.means(act, employer))
            attempt.make(act, employer, operation, spy, cost, paid)


def forecast(scene: Scene) -> list[str]:
    lines, promised = [], dict[int, int]()
    for employer, operation, spy, surcharge in _at_work(scene):
        target, cost = operation.scheme.target, spy.wage + surcharge + promised.get(employer.id, 0)
        if not (why := _pause(scene, employer, target, cost)):
            promised[employer.id] = cost
        lines.append(cards.forecast(employer.name, spy, target, scene.settings.coin, str(why) if why else None))
    return lines


def _at_work(scene: Scene) -> Iterator[tuple[Character, Operation, Spy, int]]:
    """Each with its surcharge, oldest operation first."""
    hired = (
        select(Character, Operation, Clock)
        .select_from(Operation)
        .join(Character)
        .join(Clock)
        .where(Operation.campaign_id == scene.campaign.id, Operation.hired.is_not(None), ~Character.retired)
        .order_by(Operation.seq)
    )
    for employer, operation, clock in scene.session.execute(hired).all():
        if operation.hired:
            yield employer, operation, operation.hired, clock.surcharge


def _pause(scene: Scene, employer: Character, target: str, cost: int) -> Refusal | None:
    if not scene.settings.hire:
        return Refusal("Hiring is switched off in this campaign.")
    if obstacle := operations.obstacle(scene, employer, target):
        return obstacle
    if not purse.covers(employer, cost):
        return Refusal(f"{bold(employer.name)} cannot pay {coins(cost, scene.settings.coin)}.")
    return None
