"""Trackers: the DM writes one in a form, or picks one that is written."""

from bot.cards.card import Button, Form
from bot.cards.decisions import Choices
from bot.cards.spy import trackers as cards
from bot.play import trouble_table
from bot.play.clocks import shelf
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Clock, Decision, TroubleTable
from rules import clock_text
from rules.clock import Shape, is_plain
from rules.names import whole_number
from rules.prep_file import fitting
from rules.ruleset import Troubles
from rules.sheet import MAX_COINS


def troubles_of(scene: Scene, clock: Clock) -> Troubles:
    return scene.get(TroubleTable, clock.table_id).rows if clock.table_id else scene.rules.spy.troubles


def buttons(scene: Scene, decision: Decision, label: str) -> list[Button]:
    return cards.buttons(label, Choices(decision.id), any_written=shelf.has_any(scene))


def form(scene: Scene, decision: Decision, target: str, choice: str) -> Form:
    if choice == "approve":
        return cards.form(target, trouble_table.listed(scene), Choices(decision.id))
    return shelf.attach_form(scene, decision, target, "tracker")


def chosen(act: Action, target: str, press: Press) -> Clock:
    """The tracker that either of the two forms asks for."""
    clock = write(act, None, target, press, press.pick("table")) if press.arg == "approve" else shelf.picked(act, press)
    if not is_plain(clock.ticks):
        raise Refusal("A tracker has no walls, branches or false ticks. Those are for research and the clocks style.")
    return clock


def write(act: Action, clock: Clock | None, title: str, press: Press, table_id: str | None) -> Clock:
    """Fill a clock, or a new one, from the form."""
    ticks = fitting(
        clock_text.read(press.text("clues"), shelf.steps(press), Shape(press.pick("shape") or Shape.LAYERS))
    )
    surcharge = whole_number(press.text("surcharge") or "0", "The surcharge", 0, MAX_COINS)
    table = act.get(TroubleTable, int(table_id)) if table_id else None
    if clock and clock.table_id:
        act.get(TroubleTable, clock.table_id)  # Undoing this edit needs the old table, and so depends on it.
    clock = shelf.put(act, clock, title, ticks)
    clock.surcharge, clock.table_id = surcharge, table.id if table else None
    return clock
