"""A blown cover. Only the functions that take a Trace are for the DMs."""

from bot.cards import rolls, text
from bot.cards.card import Card, Field, Form, Style, TextBox, Tone
from bot.cards.decisions import Choices
from rules.check import Band, Check
from rules.hire import Trace
from rules.ruleset import Effect, RollRule, Trouble
from rules.trouble_table import MAX_TEXT

_HINTS = {Band.LOW: "The worst: you are seized", Band.MIDDLE: "You get away, at a cost", Band.HIGH: "Only hard words"}


def title(name: str, target: str) -> str:
    return f"{name} is confronted by {target}"


def to_settle(heading: str, rule: RollRule, trace: Trace | None, choices: Choices) -> Card:
    body = f"Play it out at the table, or word three outcomes and have {rule.dice} rolled."
    buttons = (choices.ask("Write and roll", "roll", Style.MAIN), choices.tap("Play it out", "play"))
    return Card(text.plain(heading), body, tone=Tone.DM, buttons=buttons).adding(_trail(trace) if trace else None)


def outcomes_form(rule: RollRule, choices: Choices) -> Form:
    boxes = (TextBox(band, f"On {rolls.band(rule, band)}", MAX_TEXT, _HINTS[band], long=True) for band in Band)
    return choices.form("The confrontation", "roll", *boxes)


def result(rule: RollRule, check: Check, outcome: str) -> str:
    return text.lines(
        f"{rolls.total(check.roll, check.modifier)} ({rolls.band(rule, check.band)})", text.plain(outcome)
    )


def rolled(heading: str, words: str, band: Band) -> Card:
    return Card(text.plain(heading), words, tone=rolls.TONES[band])


def owed(who: str) -> Trouble:
    return Trouble(f"A confrontation for {who}", "It will be played out at the table.", Effect.HOOK)


def traced(spy: str) -> Trouble:
    return Trouble(f"Traced through {spy}", "They know who sent the spy.", Effect.HOOK)


def _trail(trace: Trace) -> Field:
    outcome = "it **leads to the employer**, and is kept as a hidden condition" if trace.found else "it **goes cold**"
    return Field("Hidden: the trail", f"{rolls.dice(trace.roll)} against {trace.chance}%: {outcome}.")
