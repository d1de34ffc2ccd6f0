"""A settlement's board, and the DM's additions to it."""

from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Form, Menu, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.contract import odds
from bot.cards.decisions import Choices, prompt
from bot.cards.paging import Page, paged
from rules.contract.tables import Difficulty
from rules.contract.terms import MAX_OUTLINE, Chance, Target
from rules.names import MAX_NAME

BOARD = "board"
OPEN = "contract"
TAKE = "take"
REMOVE = "remove-contract"
SAVE = "save-contract"
SETTLEMENT = "settlement"


@dataclass(frozen=True, slots=True)
class Offer:
    """With no chance, it is as the DM sees it."""

    id: int
    target: Target
    fee: int = 0
    chance: Chance | None = None


@dataclass(frozen=True, slots=True)
class Heading:
    settlement_id: int
    settlement: str
    contracts: int
    next_board: int
    viewer: str  # The assassin's id, or empty for a DM.
    coin: str


def board_title(name: str) -> str:
    return f"{name} looks at the guild's board"


def board(heading: Heading, page: Page[Offer]) -> Card:
    options = tuple(Option(each.target.name, str(each.id), _station(each.target)) for each in page.items)
    count = text.counted(heading.contracts, "contract") if heading.contracts else "No contracts"
    card = Card(
        f"The guild's board in {text.plain(heading.settlement)}",
        f"{count}. A new board goes up on day {heading.next_board}.",
        tuple(_entry(each, heading.coin) for each in page.items),
        tone=Tone.PLAIN if heading.viewer else Tone.DM,
        menus=(Menu("Look at one", OPEN, options, heading.viewer),) if options else (),
    )
    return paged(card, page, BOARD, heading.settlement_id, heading.viewer)


def in_full(offer: Offer, settlement: str, viewer: str, coin: str) -> Card:
    special = offer.target.special
    take = Button("Take it", Address(TAKE, offer.id, f"{viewer}:{text.stamp(offer.target)}"), Style.MAIN)
    return Card(
        text.plain(offer.target.name),
        text.lines(
            f"*{text.plain(f'{_station(offer.target)}, in {settlement}')}*",
            text.plain(special.outline) if special else None,
        ),
        fields(
            Field("Fee", text.coins(offer.fee, coin) if offer.fee else "", inline=True),
            Field("Your chance", odds.chance(offer.chance) if offer.chance else "", inline=True),
            Field("Difficulty", special.difficulty.capitalize() if special else "", inline=True),
            Field("It takes a written plan", "The DM judges it, and sets a modifier." if special else ""),
        ),
        Tone.PLAIN if viewer else Tone.DM,
        (take if viewer else Button("Take it off the board", Address(REMOVE, offer.id), Style.DANGER),),
    )


def settlement(settlement_id: int, name: str, population: int, *, guild: bool, rolled: bool) -> Card:
    board_ = "This month's board is rolled, and stays as it is." if rolled else "Its board is rolled at the first look."
    return Card(
        text.plain(name),
        text.lines(f"Population {population:,}.", board_ if guild else "The guild has nobody here."),
        tone=Tone.DM,
    ).adding(Button("The board", Address(BOARD, settlement_id, "1:")) if guild and rolled else None)


def unknown_place(heading: str, name: str, choices: Choices) -> Card:
    ask = prompt(f"How big is {text.plain(name) or 'the settlement'}?", "The board is then rolled, and sent to them.")
    buttons = (choices.ask("Write", "write", Style.MAIN), choices.tap("No guild there", "refuse"))
    return Card(text.plain(heading), "", (ask,), Tone.DM, buttons)


def place_form(name: str, choices: Choices) -> Form:
    boxes = (TextBox("place", "Its name", MAX_NAME, value=name), TextBox("population", "Population", 20, "4,200"))
    return choices.form("A settlement", "write", *boxes)


def no_guild(name: str) -> str:
    return f"The guild has nobody {f'in {text.bold(name)}' if name else 'there'}, so there is no board."


def draft_title(settlement_name: str) -> str:
    return f"A special contract in {settlement_name}"


def draft(heading: str, choices: Choices) -> Card:
    body = "The dice call for a target who is famous, much loved, heavily guarded, or of level 10 and up."
    ask = prompt("To write", "No assassin sees it until you do.")
    return Card(text.plain(heading), body, (ask,), Tone.DM, (choices.ask("Write", "write", Style.MAIN),))


def special_form(address: Address, name: str = "") -> Form:
    grades = tuple(Option(each.capitalize(), each) for each in Difficulty)
    boxes = (
        TextBox("target", "The target's name", MAX_NAME, value=name),
        TextBox("level", "The target's level", 2),
        TextBox("fee", "The fee", 20),
        TextBox("outline", "The outline, which assassins read", MAX_OUTLINE, long=True),
        Picker("difficulty", "Difficulty, for XP", grades, chosen=Difficulty.DIFFICULT),
    )
    return Form("A special contract", address, boxes)


def _station(target: Target) -> str:
    return f"Level {target.level}, {'a special contract' if target.special else target.station}"


def _entry(offer: Offer, coin: str) -> Field:
    terms = f"\n{text.coins(offer.fee, coin)} · {odds.chance(offer.chance)}" if offer.chance else ""
    return Field(text.plain(offer.target.name), text.plain(_station(offer.target)) + terms)
