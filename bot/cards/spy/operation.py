"""An operation under way, and the ways to stop it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import rolls, text
from bot.cards.card import Address, Button, Card, Field, Menu, Option, Part, Style, Tone, fields
from bot.cards.spy.attempt import Progress
from bot.cards.spy.proposal import aims, title
from rules.hire import Spy
from rules.spy import Scheme

OPEN = "operation"
GIVE_UP = "give-up"
DISMISS_SPY = "dismiss-spy"


@dataclass(frozen=True, slots=True)
class UnderWay:
    id: int
    name: str
    scheme: Scheme
    progress: Progress
    spy: Spy | None
    coin: str
    held_up: str | None  # Why it cannot roll.


def status(running: Sequence[UnderWay]) -> list[Part]:
    if not running:
        return []
    items = (
        f"{text.bold(each.scheme.target)} {each.progress}"
        f"{f', by {text.plain(each.spy.name)}' if each.spy else ''}{' (held up)' if each.held_up else ''}"
        for each in running
    )
    options = tuple(Option(each.scheme.target, str(each.id), each.scheme.goal) for each in running)
    return [Field("Spying", text.bullets(items)), Menu("See an operation, or stop it", OPEN, options)]


def in_full(operation: UnderWay) -> Card:
    spy = operation.spy
    return Card(
        text.plain(title(operation.name, operation.scheme.target)),
        aims(operation.scheme),
        fields(
            Field("Tracker", str(operation.progress)),
            Field("Brings", rolls.bonuses(operation.scheme.advantages)),
            Field("Hired spy", f"{text.plain(spy.name)}, at {wage(spy, operation.coin)}" if spy else ""),
            Field("Held up", operation.held_up or ""),
        ),
    ).adding(
        Button("Dismiss the spy", Address(OPEN, operation.id, DISMISS_SPY)) if spy else None,
        Button("Give up", Address(OPEN, operation.id, GIVE_UP)),
    )


def confirm(operation: UnderWay, verb: str) -> Card:
    target = text.plain(operation.scheme.target)
    question, warning = {
        GIVE_UP: (
            f"Give up on {target}?",
            "Its steps are lost, and its clues kept. Blackmail ends; other troubles stay.",
        ),
        DISMISS_SPY: (f"Dismiss the spy on {target}?", "The operation stays yours. Hiring again takes an action."),
    }[verb]
    buttons = (
        Button("Confirm", Address(verb, operation.id), Style.DANGER),
        Button("Back", Address(OPEN, operation.id)),
    )
    return Card(question, warning, tone=Tone.MIXED, buttons=buttons)


def given_up(name: str, target: str) -> Card:
    return Card(f"{text.plain(name)} gives up on {text.plain(target)}", "The operation is over.", tone=Tone.DONE)


def new_length(name: str, target: str, progress: Progress) -> Card:
    body = "The DM has changed how many steps it takes. Your journal stays as it is."
    return Card(text.plain(title(name, target)), body, (Field("Tracker", str(progress)),))


def dismissed(name: str, spy: str, target: str) -> Card:
    body = f"No more wages are due. The operation against {text.bold(target)} stays open."
    return Card(f"{text.plain(name)} dismisses {text.plain(spy)}", body, tone=Tone.DONE)


def wage(spy: Spy, coin: str) -> str:
    return f"{text.coins(spy.wage, coin)} a downtime"
