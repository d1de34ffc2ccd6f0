"""Trackers: the DM writes one in a form, or picks one that is written."""

from sqlalchemy import func, select

from bot.cards.card import Button, Form
from bot.cards.decisions import Choices
from bot.cards.spy import trackers as cards
from bot.cards.spy.attempt import Progress
from bot.cards.spy.operation import new_length
from bot.play import trouble_table
from bot.play.clocks import shelf
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clock, Decision, Operation, TroubleTable
from rules import clock_text
from rules.clock import Shape, Ticks, is_plain, rewritten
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
    _require_plain(clock.ticks)
    return clock


def reached(scene: Scene, clock: Clock) -> int | None:
    """The furthest step that any spy has got to, or None if none has used it."""
    return scene.first(select(func.max(Operation.progress)).where(Operation.clock_id == clock.id))


def write(act: Action, clock: Clock | None, title: str, press: Press, table_id: str | None) -> Clock:
    """Fill a clock, or a new one, from the form. Steps that a spy has reached stay as they are."""
    ticks = fitting(
        clock_text.read(press.text("clues"), shelf.steps(press), Shape(press.pick("shape") or Shape.LAYERS))
    )
    surcharge = whole_number(press.text("surcharge") or "0", "The surcharge", 0, MAX_COINS)
    table = act.get(TroubleTable, int(table_id)) if table_id else None
    if clock and clock.table_id:
        act.get(TroubleTable, clock.table_id)  # Undoing this edit needs the old table, and so depends on it.
    if clock and (done := reached(act, clock)) is not None:
        _require_plain(ticks)
        ticks = rewritten(clock.ticks, done, ticks)
        if len(ticks) != len(clock.ticks):
            _tell_length(act, clock, len(ticks))
    clock = shelf.put(act, clock, title, ticks)
    clock.surcharge, clock.table_id = surcharge, table.id if table else None
    return clock


def _require_plain(ticks: Ticks) -> None:
    if not is_plain(ticks):
        raise Refusal("A tracker has no walls, branches or false ticks. Those are for research and the clocks style.")


def _tell_length(act: Action, clock: Clock, steps: int) -> None:
    for operation in act.all(select(Operation).where(Operation.clock_id == clock.id, Operation.open)):
        character = act.get(Character, operation.character_id)
        card = new_length(character.name, operation.scheme.target, Progress(operation.progress, steps))
        act.mail.tell(character.member_id, card)
