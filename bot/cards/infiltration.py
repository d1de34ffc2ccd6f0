"""Spying under heat."""

from collections.abc import Sequence

from bot.cards import clock_desk, rolls, text
from bot.cards.card import Card, Dial, Field, Form, Option, Picker, Segment, Style, TextBox, Tone, fields
from bot.cards.clocks import Known, dots
from bot.cards.decisions import Choices, prompt
from bot.cards.spy.proposal import aims, title
from rules.check import Band
from rules.clock import MAX_CLUE
from rules.infiltration import Week
from rules.ruleset import InfiltrationRule, RollRule
from rules.spy import MAX_GOAL, Scheme
from rules.trouble_table import MAX_TEXT

QUESTIONS_BOX = TextBox("goal", "What do you want to learn?", MAX_GOAL, "Who leads them?; Where do they meet?")

COOL = "cool"
STOP = "stop"

_MEANINGS = {Band.LOW: "the heat die", Band.MIDDLE: "a tick, and heat rises", Band.HIGH: "points to spend"}


def proposal(heading: str, scheme: Scheme, choices: Choices) -> Card:
    ask = prompt(
        "It needs a clock for each question",
        text.lines(clock_desk.MARKS, "`[wall: friend]` takes that tier of relation."),
    )
    buttons = (choices.ask("Approve", "approve", Style.MAIN), choices.ask("Refuse", "refuse"))
    return Card(text.plain(heading), aims(scheme), (ask,), Tone.DM, buttons)


def clocks_form(drafted: str, rule: InfiltrationRule, choices: Choices, *, attendance: bool) -> Form:
    answers = (Option("No", "no"), Option("Yes", "yes", _absence(rule)))
    return choices.form(
        "The clocks",
        "approve",
        TextBox("clocks", "# A question, then a line for each tick", MAX_CLUE, value=drafted, long=True),
        Picker("attendance", "Must the spy turn up each week?", answers, chosen="yes" if attendance else "no"),
    )


def heat(level: int, most: int) -> tuple[Field, Dial]:
    dial = Dial(tuple(Segment(at < level) for at in range(most)), f"Heat: {level} of {most}.", hot=True)
    return Field("Heat", dots(level, most)), dial


def rolled(name: str, week: Week, before: int, roll: RollRule, rule: InfiltrationRule) -> Card:
    level, dial = heat(week.heat.level, len(rule.heat))
    outcome = (
        f"**{text.plain(week.row.trouble.name)}**" if week.row else f"above the heat of {before}, so heat only rises"
    )
    return Card(
        text.plain(title(name, week.heat.about)),
        "",
        fields(
            rolls.graded(roll, week.check, _MEANINGS[week.check.band]),
            Field("The heat die", f"{rolls.dice(week.die)}: {outcome}." if week.die else ""),
            level,
            Field("They expect you each week", _absence(rule) if week.heat.attendance else ""),
        ),
        rolls.TONES[week.check.band],
        dial=dial,
    )


def points_title(name: str, target: str) -> str:
    return f"{name} makes headway with {target}"


def points(heading: str, left: int, running: Sequence[Known], level: int | None, choices: Choices) -> Card:
    """`level` is the heat, if a point can lower it. Each button names the points left, so a double tap spends one."""
    body = text.lines(
        text.bullets(f"{text.bold(each.question)} {each}" for each in running),
        None if level is None else f"Heat is {level}.",
    )
    ask = prompt(
        f"{text.counted(left, 'point')} to spend", "Each tap spends one. A tick at a wall is held until it falls."
    )
    buttons = [choices.tap(each.question, f"{each.id}:{left}", Style.MAIN) for each in running]
    return Card(text.plain(heading), body, (ask,), Tone.GOOD).adding(
        *buttons,
        choices.tap("Lower the heat", f"{COOL}:{left}") if level else None,
        None if running else choices.tap("Leave the rest", f"{STOP}:{left}"),
    )


def trial_title(name: str, target: str) -> str:
    return f"{name}'s loyalty is tested by {target}"


def trial(heading: str, terms: str, choices: Choices) -> Card:
    ask = prompt("Set the test, and judge it", "Passing lowers the heat, and failing raises it.")
    return Card(text.plain(heading), text.plain(terms), (ask,), Tone.DM).adding(
        None if terms else choices.ask("Write", "write", Style.MAIN),
        choices.tap("Passed", "passed"),
        choices.tap("Failed", "failed"),
    )


def trial_form(choices: Choices) -> Form:
    return choices.form("The test", "write", TextBox("text", "What the player is told", MAX_TEXT, long=True))


def trial_set(heading: str, terms: str) -> Card:
    ask = Field("Next", "Tell the DM what you do. No more attempts until it is judged.")
    return Card(text.plain(heading), text.plain(terms), (ask,), Tone.MIXED)


def judged(heading: str, level: int, most: int, *, passed: bool) -> Card:
    field, dial = heat(level, most)
    return Card(
        f"{'Passed' if passed else 'Failed'}: {text.plain(heading)}",
        "",
        (field,),
        Tone.GOOD if passed else Tone.BAD,
        dial=dial,
    )


def _absence(rule: InfiltrationRule) -> str:
    return f"Each week away is {text.signed(rule.missed)} on the next roll."
