"""Whom the guild deals with, and on what terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from bot.cards import conditions as condition_cards
from bot.cards.contract import board as cards
from bot.cards.text import bold
from bot.play.contract import settlements
from bot.play.core import conditions, purse
from bot.play.core.refusal import Refusal
from bot.play.core.requests import Request
from bot.play.core.scene import Scene
from bot.store.models import Character, Contract, Job, Posting, Settlement, Stage
from rules.conditions import Aftermath, Fate
from rules.contract import board, terms
from rules.contract.terms import Chance
from rules.settings import Activity


@dataclass(frozen=True)
class GuildRequest(Request):
    """The guild's business takes days, and no downtime action."""

    activity = Activity.CONTRACT

    def costs_action(self, scene: Scene, character: Character) -> bool:
        return False


def level(scene: Scene, character: Character) -> int:
    return terms.level_of(scene.rules.contract, character.sheet)


def require_assassin(scene: Scene, character: Character) -> None:
    if not level(scene, character):
        name = bold(character.name)
        raise Refusal(f"The guild deals only with assassins, and {name} is none. `/character edit` sets classes.")


def require_member(scene: Scene, character: Character) -> None:
    require_assassin(scene, character)
    name, days = bold(character.name), scene.rules.month
    if character.sheet.henchman:
        raise Refusal(f"The guild does not deal with henchmen, and {name} is one.")
    needed = level(scene, character) * scene.rules.contract.xp_per_level
    if scene.settings.adventure_first and (earned := purse.adventure_xp(scene, character, days)) < needed:
        raise Refusal(
            f"{name} needs {needed:,} XP from adventure in the last {days} days, and has {earned:,}, which is "
            f"{needed - earned:,} short. The DM records it with `/dm session` or `/dm award`."
        )


def require_welcome(scene: Scene, character: Character, settlement: Settlement) -> None:
    if not settlement.guild:
        raise Refusal(cards.no_guild(settlement.name))
    for condition, payload in conditions.about(scene, character, settlement.name, Aftermath):
        if payload.fate is Fate.BARRED:
            raise Refusal(condition_cards.line(conditions.shown(scene, condition), named=True))


def on_board(scene: Scene, settlement: Settlement, character: Character | None) -> list[int]:
    """The ids that this assassin sees, the special ones first. A thinned board is as it was when the drought began."""
    posted = scene.session.execute(
        select(Contract.id, Contract.state, Contract.special, Contract.closed_at)
        .where(Contract.settlement_id == settlement.id, Contract.month == settlements.month(scene))
        .where(Contract.state != Posting.DRAFT)
        .order_by(Contract.seq)
    ).all()
    droughts = conditions.fated(scene, character, Fate.DROUGHT) if character else ()
    fewer, since = max(((each.amount, row.seq) for row, each in droughts), default=(0, 0))
    seen = board.thinned([each for each in posted if not each.closed_at or each.closed_at > since], fewer)
    return [each.id for each in sorted(seen, key=lambda each: not each.special) if each.state is Posting.OPEN]


def chances(
    scene: Scene, character: Character, contracts: Sequence[Contract], plan: int = 0, *, for_good: bool = False
) -> list[Chance]:
    """`for_good` leaves out hurt pride, which passes."""
    failed = select(Job.contract_id).where(Job.character_id == character.id, Job.stage == Stage.FAILED)
    failures = Counter(scene.all(failed.where(Job.contract_id.in_([each.id for each in contracts]))))
    shame = 0 if for_good else sum(each.amount for _, each in conditions.fated(scene, character, Fate.SHAME))
    rule, rank = scene.rules.contract, level(scene, character)
    return [terms.chance(rule, rank, each.target, failures[each.id], plan, shame) for each in contracts]


def fee(scene: Scene, character: Character, contract: Contract) -> int:
    return terms.fee(scene.rules.contract, level(scene, character), contract.target)
