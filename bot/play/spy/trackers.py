"""Trackers: the DM writes one in a form, or picks one that is written."""

from sqlalchemy import Select, select

from bot.cards.card import MAX_OPTIONS, Button, Form
from bot.cards.decisions import Choices
from bot.cards.spy import trackers as cards
from bot.cards.text import bold
from bot.play import trouble_table
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Clock, Decision, TroubleTable
from rules.clock import MAX_TICKS, Shape, tracker
from rules.names import topic, whole_number
from rules.ruleset import Troubles
from rules.sheet import MAX_COINS


def newest(scene: Scene) -> Select[Clock]:
    return select(Clock).where(Clock.campaign_id == scene.campaign.id).order_by(Clock.seq.desc())


def titled(scene: Scene, title: str) -> Select[Clock]:
    return newest(scene).where(Clock.key == topic(title))


def shown(clock: Clock) -> cards.Tracker:
    return cards.Tracker(clock.title, clock.ticks, clock.surcharge, clock.id)


def troubles_of(scene: Scene, clock: Clock) -> Troubles:
    return scene.get(TroubleTable, clock.table_id).rows if clock.table_id else scene.rules.spy.troubles


def buttons(scene: Scene, decision: Decision, label: str) -> list[Button]:
    any_written = bool(scene.first(newest(scene).with_only_columns(Clock.id)))
    return cards.buttons(label, Choices(decision.id), any_written=any_written)


def form(scene: Scene, decision: Decision, target: str, choice: str) -> Form:
    if choice == "approve":
        return cards.form(target, trouble_table.listed(scene), Choices(decision.id))
    likely = scene.all(titled(scene, target).limit(MAX_OPTIONS))
    clocks = dict.fromkeys([*likely, *scene.all(newest(scene).limit(MAX_OPTIONS + 1))])
    return cards.attach_form([shown(each) for each in clocks], likely[0].id if likely else None, Choices(decision.id))


def chosen(act: Action, target: str, press: Press) -> Clock:
    """The tracker that either of the two forms asks for."""
    if press.arg == "approve":
        return write(act, None, target, press, press.pick("table"))
    if title := press.text("title"):
        if not (clock := act.first(titled(act, title))):
            raise Refusal(f"You have no tracker called {bold(title)}. `/prep clock` suggests titles as you type.")
        return clock
    if not (picked := press.pick("existing")):
        raise Refusal("Pick a tracker, or type the title of one.")
    return act.get(Clock, int(picked))


def write(act: Action, clock: Clock | None, title: str, press: Press, table_id: str | None) -> Clock:
    """Fill a clock, or a new one, from the form."""
    steps = whole_number(press.text("steps"), "The number of steps", 1, MAX_TICKS) if press.text("steps") else None
    ticks = tracker(steps, press.text("clues"), Shape(press.pick("shape") or Shape.LAYERS))
    surcharge = whole_number(press.text("surcharge") or "0", "The surcharge", 0, MAX_COINS)
    table = act.get(TroubleTable, int(table_id)) if table_id else None
    if clock and clock.table_id:
        act.get(TroubleTable, clock.table_id)  # Undoing this edit needs the old table, and so depends on it.
    clock = clock or act.add(Clock())
    clock.title, clock.key, clock.ticks, clock.surcharge = title, topic(title), ticks, surcharge
    clock.table_id = table.id if table else None
    return clock
