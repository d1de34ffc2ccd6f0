"""The DM takes an action back, after seeing what will revert."""

from bot.cards import undo as cards
from bot.cards.card import Card
from bot.cards.log import PREVIEW_UNDO
from bot.play import log
from bot.play.core import members, undo
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature, Shows
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import LogEntry
from bot.store.work import Change

SUGGESTED = 100


def preview(scene: Scene, action: str | None) -> Card:
    """`action` starts with a number from the log. With none, it is the latest action that can be undone."""
    scene.require_dm()
    if action is None:
        entry = scene.first(undo.undoable(scene).order_by(LogEntry.number.desc()))
    else:
        number = action.strip().lstrip("#").partition(":")[0]
        is_number = number.isdecimal() and len(number) < 10
        entry = scene.first(log.entries(scene).where(LogEntry.number == int(number))) if is_number else None
    if not entry:
        raise Refusal(f"There is {'no such action' if action else 'nothing'} to undo. `/dm log` numbers the actions.")
    return _preview(scene, undo.plan(scene, entry))


def recent(scene: Scene, _: str | None) -> list[str]:
    scene.require_dm()
    latest = undo.undoable(scene).with_only_columns(LogEntry.number, LogEntry.summary)
    rows = scene.session.execute(latest.order_by(LogEntry.number.desc()).limit(SUGGESTED))
    return [f"{number}: {members.spelt_out(scene, summary)}"[:100] for number, summary in rows]


def _preview_entry(scene: Scene, entry: LogEntry, _: Press) -> Card:
    scene.require_dm()
    return _preview(scene, undo.plan(scene, entry))


def _preview(scene: Scene, plan: undo.Plan) -> Card:
    changes = [line for change in scene.session.preview(plan.images) if (line := _worded(change))]
    return cards.preview(
        [log.shown(scene, entry) for entry in plan.entries], changes, _seen(scene, plan), _extent(plan)
    )


def _confirm(act: Action, entry: LogEntry, press: Press) -> None:
    act.require_dm()
    plan = undo.plan(act, entry)
    if press.arg != _extent(plan):
        act.mail.reply(cards.OVERTAKEN, _preview(act, plan))
        return
    card = cards.done(act.member.name, [log.shown(act, each) for each in plan.entries], _seen(act, plan))
    undo.carry_out(act, plan)
    act.log(f"Undid {', '.join(f'action {each.number}' for each in reversed(plan.entries))}.")
    act.mail.reply(card)
    act.mail.tell_dms(card)


def _extent(plan: undo.Plan) -> str:
    """Tells whether what the DM confirms is still what they were shown."""
    return f"{len(plan.entries)}:{plan.entries[-1].number}"


def _seen(scene: Scene, plan: undo.Plan) -> list[str]:
    return [
        cards.sighting(scene.name_of(notice.member_id), notice.channel_id, title)
        for notice in plan.seen
        for title in undo.titles_of(notice)
    ]


def _worded(change: Change) -> str | None:
    if not change.existed:
        return cards.removed(change.label)
    if not change.exists:
        return cards.restored(change.label)
    return cards.reverted(change.label, change.columns) if change.columns else None


FEATURE = Feature(
    controls=(
        Shows(PREVIEW_UNDO, LogEntry, _preview_entry, in_place=True),
        Does(cards.UNDO, LogEntry, _confirm, in_place=True),
    )
)
