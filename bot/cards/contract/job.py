"""A job, from taking it to the day of the attempt. No card for a player takes its duration."""

from bot.cards import rolls, text
from bot.cards.card import Address, Button, Card, Field, Form, Part, Style, TextBox, Tone
from bot.cards.contract import odds
from bot.cards.decisions import Choices, prompt
from rules.contract.terms import Chance, Duration, Target
from rules.spy import MAX_PLAN

ATTEMPT = "attempt"
TIME_UP = "time-up"

PLAN_BOX = TextBox("plan", "Your plan, for the DM to judge", MAX_PLAN, long=True)

IDLE = Field("Contract", "None. `/contract board` shows what is on offer.")
WAITING = "You will be told when the day comes. `/contract abandon` gives it up."


def title(name: str, target: str) -> str:
    return f"{name} takes the contract on {target}"


def taken(name: str, target: Target, fee: int, chance: Chance, coin: str) -> Card:
    return Card(text.plain(title(name, target.name)), WAITING, _terms(fee, chance, coin))


def timed(job_id: int, name: str, target: Target, duration: Duration, due: int) -> Card:
    """For the DMs."""
    took = f"{rolls.dice(duration.roll)}: **{text.counted(duration.days, 'day')}**, to day {due}."
    return Card(
        text.plain(title(name, target.name)),
        "There is nothing to do but move the calendar.",
        (Field("The time that it takes, hidden from the player", took),),
        Tone.DM,
        (time_up_button(job_id),),
    )


def time_up_button(job_id: int) -> Button:
    return Button("The time is up", Address(TIME_UP, job_id))


def attempt_button(job_id: int) -> Button:
    return Button("Make the attempt", Address(ATTEMPT, job_id), Style.MAIN)


def ready(job_id: int, name: str, target: Target) -> Card:
    body = f"{text.plain(name)} has found the moment. `/contract abandon` still gives it up, at no cost."
    return Card(f"The day has come: {text.plain(target.name)}", body, tone=Tone.GOOD, buttons=(attempt_button(job_id),))


def due(day: int | None, name: str, target: Target) -> str:
    return f"Day {day}: {text.plain(name)} is ready to strike at {text.bold(target.name)}"


def status(target: Target, words: str, fee: int, chance: Chance, coin: str, *buttons: Button) -> list[Part]:
    terms = f"{text.bold(target.name)} · {text.coins(fee, coin)} · {odds.chance(chance)}"
    return [Field("Contract", text.lines(terms, words)), *buttons]


def over(name: str, target: Target, why: str) -> Card:
    return Card(f"{text.plain(name)}'s job is over: {text.plain(target.name)}", why, tone=Tone.DONE)


def plan(heading: str, target: Target, words: str, chance: Chance, choices: Choices) -> Card:
    outline = Field("Your outline", text.plain(target.special.outline) if target.special else "")
    ask = prompt("Judge the plan", f"The chance is {odds.chance(chance)} before your modifier, which the player sees.")
    buttons = (choices.ask("Approve", "approve", Style.MAIN), choices.ask("Refuse", "refuse"))
    return Card(text.plain(heading), f"**The plan:** {text.plain(words)}", (outline, ask), Tone.DM, buttons)


def modifier_form(choices: Choices) -> Form:
    box = TextBox("modifier", "Modifier to the chance, in percent", 5, "+10 or -20", "0")
    return choices.form("The plan", "approve", box)


def _terms(fee: int, chance: Chance, coin: str) -> tuple[Field, ...]:
    return Field("Fee", text.coins(fee, coin), inline=True), Field("Your chance", odds.chance(chance), inline=True)
