"""The clocks that the DM has written, and picking one of them."""

from sqlalchemy import Select, select

from bot.cards.card import MAX_OPTIONS, Form
from bot.cards.decisions import Choices
from bot.cards.spy import trackers as cards
from bot.cards.text import bold
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Clock, Decision
from rules.clock import MAX_CLUE, MAX_TICKS, Ticks
from rules.clock_text import as_layers, spell
from rules.names import topic, whole_number


def newest(scene: Scene) -> Select[Clock]:
    return select(Clock).where(Clock.campaign_id == scene.campaign.id, ~Clock.live).order_by(Clock.seq.desc())


def titled(scene: Scene, title: str) -> Select[Clock]:
    return newest(scene).where(Clock.key == topic(title))


def put(act: Action, clock: Clock | None, title: str, ticks: Ticks) -> Clock:
    """Write over a clock, or add one."""
    clock = clock or act.add(Clock(surcharge=0, live=False, shown=True))
    clock.title, clock.key, clock.ticks = title, topic(title), ticks
    return clock


def has_any(scene: Scene) -> bool:
    return bool(scene.first(newest(scene).with_only_columns(Clock.id)))


def ticks_for(scene: Scene, question: str) -> Ticks:
    """A tracker's clues are written one at a time, so it can have outgrown the form that edits a question."""
    clock = scene.first(titled(scene, question))
    ticks = as_layers(clock.ticks) if clock else ()
    return ticks if len(spell(ticks)) <= MAX_CLUE else ()


def shown(clock: Clock) -> cards.Tracker:
    return cards.Tracker(clock.title, clock.ticks, clock.surcharge, clock.id)


def attach_form(scene: Scene, decision: Decision, title: str, noun: str) -> Form:
    likely = scene.all(titled(scene, title).limit(MAX_OPTIONS))
    clocks = [shown(each) for each in dict.fromkeys([*likely, *scene.all(newest(scene).limit(MAX_OPTIONS + 1))])]
    return cards.attach_form(clocks, likely[0].id if likely else None, Choices(decision.id), noun)


def picked(scene: Scene, press: Press) -> Clock:
    if title := press.text("title"):
        if not (clock := scene.first(titled(scene, title))):
            raise Refusal(f"You have no clock called {bold(title)}. `/prep list` finds them.")
        return clock
    if not (clock_id := press.pick("existing")):
        raise Refusal("Pick one, or type its title.")
    return scene.get(Clock, int(clock_id))


def steps(press: Press) -> int | None:
    return whole_number(press.text("steps"), "The number of steps", 1, MAX_TICKS) if press.text("steps") else None
