"""A DM writes a clock ahead of play, and edits the steps of it that no spy has reached."""

from dataclasses import replace

from sqlalchemy import exists

from bot.cards.card import Card, Form
from bot.cards.spy import trackers as cards
from bot.cards.text import bold, stamp
from bot.cards.trouble_table import USUAL
from bot.play import trouble_table
from bot.play.clocks import shelf
from bot.play.core.caller import Press
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.core.refusal import Refusal, stale
from bot.play.core.scene import Action, Scene
from bot.play.spy import trackers
from bot.store.models import Campaign, Clock, Operation, TroubleTable
from rules.names import fold, tidy
from rules.spy import MAX_TARGET

SUGGESTED = 200


def form(scene: Scene, title: str, table_name: str | None) -> Form:
    """The title of a tracker that is not in use opens that one."""
    scene.require_dm()
    table = trouble_table.named(scene, table_name) if table_name else None
    if table_name and not table and fold(table_name) != fold(USUAL):
        raise Refusal(f"You have no trouble table called {bold(table_name)}. `/prep table` writes one.")
    if clock := unused(scene, title):
        return _form_for(scene, clock, table.id if table else None if table_name else clock.table_id)
    return cards.prep_form(scene.campaign.id, cards.Tracker(title), f"{table.id if table else ''}::")


def unused(scene: Scene, title: str) -> Clock | None:
    return scene.first(shelf.titled(scene, title).where(~exists().where(Operation.clock_id == Clock.id)))


def titles(scene: Scene, _: str | None) -> list[str]:
    scene.require_dm()
    return list(dict.fromkeys(scene.all(shelf.newest(scene).with_only_columns(Clock.title).limit(SUGGESTED))))


def _edit_form(scene: Scene, clock: Clock, _: Press) -> Form:
    scene.require_dm()
    return _form_for(scene, clock, clock.table_id)


def _form_for(scene: Scene, clock: Clock, table_id: int | None) -> Form:
    tracker = _shown(scene, clock)
    if tracker.reached == len(tracker.ticks):
        raise Refusal("A spy has finished that tracker, so it stays as it is. **Correct** changes a clue once sent.")
    return cards.prep_form(scene.campaign.id, tracker, f"{table_id or ''}:{clock.id}:{stamp(tracker)}")


def _save(act: Action, _: Campaign, press: Press) -> None:
    act.require_dm()
    table_id, clock_id, seen = press.arg.split(":")
    clock = act.get(Clock, int(clock_id)) if clock_id else None
    if clock and seen != stamp(_shown(act, clock)):
        raise stale()
    clock = trackers.write(act, clock, tidy(press.text("title"), "The title", MAX_TARGET), press, table_id)
    act.log(f"Wrote a clock for {clock.title}.")
    act.mail.reply(_open(act, clock, press))


def _open(scene: Scene, clock: Clock, _: Press) -> Card:
    scene.require_dm()
    table = scene.get(TroubleTable, clock.table_id).name if clock.table_id else None
    return cards.prepared(_shown(scene, clock), table, scene.settings.coin)


def _shown(scene: Scene, clock: Clock) -> cards.Tracker:
    return replace(shelf.shown(clock), reached=trackers.reached(scene, clock))


FEATURE = Feature(
    controls=(Shows(cards.OPEN, Clock, _open), Asks(cards.EDIT, Clock, _edit_form), Does(cards.SAVE, Campaign, _save))
)
