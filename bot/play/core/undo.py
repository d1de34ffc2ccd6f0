"""Taking actions back, from the before-images that each one recorded. No feature has undo code."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Select, or_, select
from sqlalchemy.exc import IntegrityError

from bot.cards import undo as cards
from bot.cards.decisions import taken_back
from bot.cards.text import plain
from bot.play.core import decisions, post, table
from bot.play.core.pruning import KEPT_DAYS
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Audience, Decision, Delivery, Image, LogEntry, Notice, Outcome
from bot.store.work import combined

MAX_CHAIN = 20


@dataclass(frozen=True, slots=True)
class Plan:
    entries: Sequence[LogEntry]  # The chosen action, and then those that depend on it, oldest first.
    images: Sequence[Image]
    seen: Sequence[Notice]
    unsent: Sequence[Notice]
    with_dms: Sequence[Notice]  # Messages that the DMs have.


def undoable(scene: Scene) -> Select[LogEntry]:
    return select(LogEntry).where(LogEntry.campaign_id == scene.campaign.id, LogEntry.images.is_not(None))


def plan(scene: Scene, entry: LogEntry) -> Plan:
    if entry.undone:
        raise Refusal(f"Action {entry.number} has been undone already. `/dm log` shows who did it.")
    if entry.touched is None:
        raise Refusal(
            f"Action {entry.number} cannot be undone. Undo covers changes to the game from the last "
            f"{KEPT_DAYS} days, and not dice alone, other undos, or who runs the campaign and where."
        )
    entries = _chain(scene, entry)
    ids = [entry.id for entry in entries]
    notices = scene.all(
        select(Notice).where(or_(Notice.entry_id.in_(ids), Notice.key.in_(map(table.key, ids)))).order_by(Notice.seq)
    )
    return Plan(
        entries,
        combined(image for entry in entries for image in entry.images or ()),
        seen=[notice for notice in notices if _may_be_seen(notice) and notice.audience is not Audience.DMS],
        unsent=[notice for notice in notices if notice.state is not Delivery.SENT and not notice.message_id],
        with_dms=[notice for notice in notices if notice.audience is Audience.DMS and notice.message_id],
    )


def carry_out(act: Action, plan: Plan) -> None:
    act.undoable = False
    affected = [act.session.get(Decision, image.id) for image in plan.images if image.table == "decision"]
    titles = {decision.id: decision.title for decision in affected if decision}
    try:
        act.session.restore(plan.images)
    except IntegrityError:
        raise Refusal("That would bring back a name which is now taken. Rename its new holder first.") from None
    for entry in plan.entries:
        entry.undone, entry.images, entry.touched = True, None, None
    _correct(act, plan.seen)
    for notice in plan.unsent:
        act.remove(notice)
    for notice in plan.with_dms:
        _strike_out(act, notice)
    act.session.flush()
    for decision_id, title in titles.items():
        decision = act.session.get(Decision, decision_id)
        if not decision:
            act.mail.revise(decisions.key(decision_id), taken_back(plain(title)))
        elif decision.outcome is Outcome.OPEN:
            act.mail.revise(decisions.key(decision_id), decisions.card_of(act, decision))
    for hook in act.features.each_undo:
        hook(act, plan.images)


def titles_of(notice: Notice) -> list[str]:
    return [card.title or card.body for card in post.cards_of(notice)]


def _chain(scene: Scene, first: LogEntry) -> list[LogEntry]:
    chain, touched, past_calendar = [first], set(first.touched or ()), first.moves_calendar
    later = undoable(scene).where(LogEntry.number > first.number).order_by(LogEntry.number)
    with scene.session.scalars(later.execution_options(yield_per=200)) as entries:
        for entry in entries:
            if past_calendar or entry.moves_calendar or not touched.isdisjoint(entry.touched or ()):
                chain.append(entry)
                touched |= entry.touched or set()
                past_calendar |= entry.moves_calendar
            if len(chain) > MAX_CHAIN:
                raise Refusal(
                    f"Undoing action {first.number} would take more than {MAX_CHAIN} actions with it. Correct it by "
                    "hand instead: `/dm award` for coins, XP and actions, `/character edit` for a sheet, and "
                    "Correct in `/journal` for a clue."
                )
    return chain


def _strike_out(act: Action, notice: Notice) -> None:
    """The whole message gives way, so that no roll or button in it still looks true."""
    notice.key, held = f"undone:{notice.id}", post.cards_of(notice)
    card = replace(taken_back(held[0].title), key=notice.key, footer=held[-1].footer)
    notice.cards = post.encode([card])
    act.mail.revise(notice.key, card)


def _may_be_seen(notice: Notice) -> bool:
    """A player can find it all in /status and /journal. A post on its first try may be on the wire."""
    return not notice.channel_id or notice.state is Delivery.SENT or bool(notice.message_id) or not notice.attempts


def _correct(act: Action, seen: Sequence[Notice]) -> None:
    """A correction names only what its reader was sent, never the log's account of it."""
    lanes: dict[int, list[Notice]] = defaultdict(list)
    for notice in seen:
        lanes[notice.lane].append(notice)
    for notices in lanes.values():
        card = cards.correction([title for notice in notices for title in titles_of(notice)])
        if channel_id := notices[0].channel_id:
            act.mail.post(channel_id, card)
        else:
            act.mail.tell(notices[0].member_id, card)
