"""Blackmail falling due, and what follows a refusal."""

from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import Address, Card, Form, Style, TextBox, Tone
from bot.cards.decisions import Choices, prompt
from bot.cards.spy import troubles
from rules.ruleset import Troubles
from rules.trouble_table import MAX_TEXT

DEMAND = "demand"


@dataclass(frozen=True, slots=True)
class Demand:
    coins: int
    terms: str  # If the DM has written some, they take the place of the coins.


def title(name: str, target: str, session: int) -> str:
    return f"{name} is blackmailed over {target} (session {session})"


def refusal_title(name: str, target: str) -> str:
    return f"{name} refuses the blackmailer, over {target}"


def demand_form(condition_id: int, terms: str) -> Form:
    hint = "Leave it blank to go back to coins"
    box = TextBox("text", "What is wanted at each session?", MAX_TEXT, hint, terms, long=True, required=False)
    return Form("The blackmailer's demand", Address(DEMAND, condition_id), (box,))


def due(heading: str, demand: Demand, coin: str, choices: Choices) -> Card:
    stakes = "A refusal goes to the DM. So does silence, once the next downtime has ended."
    return Card(
        text.plain(heading),
        _wanted(demand, coin),
        (prompt("No attempts until you answer", stakes),),
        Tone.BAD,
        (choices.tap("Agree" if demand.terms else "Pay", "pay", Style.MAIN), choices.tap("Refuse", "refuse")),
    )


def agreed(name: str, target: str, terms: str) -> Card:
    return Card(
        f"{text.plain(name)} gives in to the blackmailer, over {text.plain(target)}", text.plain(terms), tone=Tone.DM
    )


def lapsed(heading: str) -> Card:
    return Card(f"Unanswered: {text.plain(heading)}", "That counts as a refusal, and goes to the DM.", tone=Tone.BAD)


def refused(heading: str, demand: Demand, coin: str, table: Troubles, choices: Choices, *, by_silence: bool) -> Card:
    silence = "It went unanswered for a whole downtime." if by_silence else None
    return Card(
        text.plain(heading),
        text.lines(_wanted(demand, coin), silence, troubles.numbered(table)),
        (prompt("What does the blackmailer do?", "Write what happens, or confirm that nothing does yet."),),
        Tone.DM,
        (choices.ask("Write", "write", Style.MAIN), choices.tap("Confirm", "confirm")),
    )


def reprisal_form(table: Troubles, choices: Choices) -> Form:
    return choices.form(
        "The blackmailer answers",
        "write",
        TextBox("text", "What the player is told", MAX_TEXT, long=True),
        troubles.row_input("Does it bring a trouble?", table, required=False),
    )


def reprisal(name: str, words: str) -> Card:
    return Card(
        f"{text.plain(name)}'s blackmailer answers", text.plain(words) or "Nothing has come of it yet.", tone=Tone.MIXED
    )


def _wanted(demand: Demand, coin: str) -> str:
    return text.plain(demand.terms) or f"The price of silence is **{text.coins(demand.coins, coin)}**."
