"""The DM changes a clock that is under way. Clues that were given stay in the journals."""

from dataclasses import replace

from bot.cards import clock_desk as cards
from bot.cards import clocks
from bot.cards.card import Card, Form, Tone
from bot.cards.text import stamp
from bot.play.clocks import questions, ticking
from bot.play.core import characters
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Operation
from rules import clock_text
from rules.clock import rewritten
from rules.prep_file import fitting


def card(scene: Scene, operation: Operation) -> Card:
    ticks = questions.clock_of(scene, operation).ticks
    shown = cards.under_way(questions.known(scene, operation), ticks, _stamp(scene, operation))
    return shown if operation.open else replace(shown, fields=(), buttons=(), tone=Tone.DONE, footer="Closed")


def form(scene: Scene, operation: Operation, press: Press) -> Form:
    if _change(scene, operation, press) == "edit":
        return cards.edit_form(
            operation.id, press.arg, questions.clock_of(scene, operation).ticks[operation.progress :]
        )
    working = questions.known(scene, operation).names
    if not (names := [name for name in characters.all_names(scene) if name not in working]):
        raise Refusal("Every character works on it already.")
    return cards.add_form(operation.id, press.arg, names)


def change(act: Action, operation: Operation, press: Press) -> None:
    which, clock = _change(act, operation, press), questions.clock_of(act, operation)
    act.log(f"Changed the clock of “{clock.title}”: {which}.")
    match which:
        case "edit":
            _edit(act, operation, press.text("ticks"))
        case "tick":
            ticking.gain(act, operation)
        case "lift":
            ticking.lift_wall(act, operation)
            ticking.flow(act, operation)
        case "untick":
            _untick(act, operation)
        case "add":
            joiner = characters.required(act, press.pick("who") or press.text("who"))
            questions.join(act, operation, joiner)
            questions.tell(act, operation, clocks.shared(questions.known(act, operation), joiner.name))
        case "close":
            _tell(act, operation, "Closed", "The DM has closed this question. Your journal stays as it is.")
            questions.close(act, operation)
        case _:
            clock.shown = True
    act.mail.reply(card(act, operation))


def _change(scene: Scene, operation: Operation, press: Press) -> str:
    scene.require_dm()
    which, _, seen = press.arg.partition(":")
    again = clocks.open_button(operation.id)
    if not operation.open or seen != _stamp(scene, operation):
        raise Refusal("That clock has changed since you looked, so nothing was done.", again)
    if ticking.is_being_written(scene, operation) and which != "close":
        raise Refusal("Write the tick that is waiting in `/dm inbox` first.")
    return which


def _edit(act: Action, operation: Operation, typed: str) -> None:
    clock, walled = questions.clock_of(act, operation), questions.known(act, operation).wall
    rest = fitting(clock_text.read(typed))
    if walled and not rest[0].wall:
        ticking.lift_wall(act, operation)
    elif walled != rest[0].wall:
        questions.drop_sources(act, operation)
    clock.ticks = rewritten(clock.ticks, operation.progress, rest)
    if walled:  # Otherwise a wall that is put next stays unknown until they run into it.
        ticking.flow(act, operation)


def _untick(act: Action, operation: Operation) -> None:
    """The latest tick earned goes, which is a held one if there is any."""
    if operation.held:
        operation.held -= 1
    else:
        questions.drop_sources(act, operation)
        operation.progress -= 1
    _tell(act, operation, "A tick is taken back", "Your journal stays as it is.")


def _tell(act: Action, operation: Operation, heading: str, words: str) -> None:
    questions.tell(act, operation, clocks.news(questions.known(act, operation), heading, words))


def _stamp(scene: Scene, operation: Operation) -> str:
    return stamp(operation.progress, operation.held, questions.clock_of(scene, operation).ticks)
