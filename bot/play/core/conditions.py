"""Conditions: whatever lasts."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Select, bindparam, select

from bot.cards import conditions as cards
from bot.play.core import decisions
from bot.play.core.refusal import unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition, Decision
from rules.conditions import RESTRAINTS, Aftermath, Fate, Lasting, Troubled
from rules.names import topic
from rules.troubles import hush_money

# What players cannot see changes nothing that they can, so the rules never meet a secret condition.
_ABOUT = (
    select(Condition)
    .where(Condition.character_id == bindparam("character"), Condition.topic == bindparam("topic"), ~Condition.secret)
    .order_by(Condition.seq)
)
_FATED = (
    select(Condition)
    .where(Condition.character_id == bindparam("character"), Condition.sort.in_(bindparam("fates", expanding=True)))
    .order_by(Condition.seq)
)
_ENDING = (
    select(Condition)
    .where(Condition.campaign_id == bindparam("campaign"), Condition.ends_on <= bindparam("day"))
    .order_by(Condition.seq)
)


def add(
    act: Action,
    character: Character,
    payload: Lasting,
    *,
    secret: bool = False,
    last_downtime: int | None = None,
    days: int | None = None,
) -> Condition:
    act.unaffected.discard(character.id)
    return act.add(
        Condition(
            character_id=character.id,
            sort=payload.sort,
            topic=topic(payload.about),
            secret=secret,
            last_downtime=last_downtime,
            ends_on=None if days is None else act.campaign.day + days,
            payload=payload,
        )
    )


def about[P](scene: Scene, character: Character, what: str, kind: type[P]) -> list[tuple[Condition, P]]:
    rows = _of(scene, character, _ABOUT, topic=topic(what))
    return [(row, row.payload) for row in rows if isinstance(row.payload, kind)]


def fated(scene: Scene, character: Character, *fates: Fate) -> list[tuple[Condition, Aftermath]]:
    rows = _of(scene, character, _FATED, fates=fates)
    return [(row, row.payload) for row in rows if isinstance(row.payload, Aftermath)]


def _of(scene: Scene, character: Character, query: Select[Condition], **where: object) -> Iterable[Condition]:
    return (
        () if character.id in scene.unaffected else scene.session.scalars(query, {"character": character.id, **where})
    )


def restraint(scene: Scene, character: Character) -> cards.Shown | None:
    """What keeps a character from starting anything, if something does."""
    return next((shown(scene, row) for row, _ in fated(scene, character, *RESTRAINTS)), None)


def days_left(scene: Scene, condition: Condition) -> int:
    return condition.ends_on - scene.campaign.day if condition.ends_on else 0


def troubled(condition: Condition) -> Troubled:
    if not isinstance(condition.payload, Troubled):
        raise unavailable()
    return condition.payload


def of_sort(scene: Scene, sort: str) -> Select[Condition]:
    mine = Condition.campaign_id == scene.campaign.id
    return select(Condition).where(mine, Condition.sort == sort, ~Condition.secret).order_by(Condition.seq)


def shown(scene: Scene, condition: Condition) -> cards.Shown:
    holder = scene.get(Character, condition.character_id)
    coins = hush_money(scene.rules.spy, holder.sheet)
    term = cards.Term(condition.ends_on, days_left(scene, condition)) if condition.ends_on else None
    return cards.Shown(condition.id, holder.name, condition.payload, condition.secret, coins, scene.settings.coin, term)


def announce(act: Action, holder: Character, condition: Condition, prefix: str = "", lead: str | None = None) -> None:
    """Tell the DMs of a condition, and its player too unless it is secret."""
    seen = shown(act, condition)
    if not condition.secret:
        act.mail.tell(holder.member_id, cards.card(seen, is_dm=False, prefix=prefix, lead=lead))
    act.mail.tell_dms(cards.card(seen, is_dm=True, prefix=prefix, lead=lead), caller_too=True)


def clear(act: Action, condition: Condition) -> None:
    decisions.drop_all(act, Decision.subject_id == condition.id)
    act.remove(condition)


def ending_by(scene: Scene, day: int) -> Sequence[Condition]:
    return scene.session.scalars(_ENDING, {"campaign": scene.campaign.id, "day": day}).all()


def end_with_day(act: Action) -> None:
    for condition in ending_by(act, act.campaign.day):
        holder = act.get(Character, condition.character_id)
        act.log(f"{holder.name}'s condition ran out: {condition.payload.name}.")
        act.mail.tell(holder.member_id, cards.ended(shown(act, condition), f"It ran out on day {act.campaign.day}."))
        clear(act, condition)


def end_with_downtime(act: Action) -> None:
    ending = select(Condition).where(
        Condition.campaign_id == act.campaign.id, Condition.last_downtime <= act.campaign.downtime
    )
    for condition in act.all(ending):
        act.remove(condition)
