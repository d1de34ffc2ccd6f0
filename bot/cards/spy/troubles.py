"""How a trouble arrives, and a rival spy's pick."""

from bot.cards import rolls, text
from bot.cards.card import MAX_OPTIONS, Card, Form, Option, Picker, Style, TextBox, Tone
from bot.cards.decisions import Choices
from rules.dice import Rolled
from rules.ruleset import Troubles
from rules.troubles import Drawn

PREFIX = "Trouble: "
BY_RIVAL = "This is the rival spy's doing."
REPEAT = "This stands already, and gets no worse."


def drawn(result: Drawn) -> str:
    return f"{'They were suspicious already' if result.suspected else 'The trouble die'}: {rolls.dice(result.roll)}"


def expense(rolled: Rolled, coin: str) -> str:
    return f"The cost: {rolls.price(rolled, 0, '', coin)}"


def rival_title(name: str, target: str) -> str:
    return f"A rival spy makes trouble for {name}, with {target}"


def rival_at_work(heading: str) -> Card:
    return Card(text.plain(heading), "The DM picks the trouble. No more attempts until then.", tone=Tone.BAD)


def rival_pick(heading: str, table: Troubles, choices: Choices) -> Card:
    body = text.lines("No die is rolled. Pick the trouble that the rival brings about.", numbered(table))
    return Card(text.plain(heading), body, tone=Tone.DM, buttons=(choices.ask("Pick", "pick", Style.MAIN),))


def rival_form(table: Troubles, choices: Choices) -> Form:
    return choices.form("Pick the trouble", "pick", row_input("Which one?", table, required=True))


def numbered(table: Troubles) -> str:
    """A table that is too long for a picker goes on the card."""
    rows = (f"**{number}** · {text.plain(row.name)}" for number, row in enumerate(table, 1))
    return text.lines(*rows) if table[MAX_OPTIONS:] else ""


def row_input(label: str, table: Troubles, *, required: bool) -> TextBox | Picker:
    if table[MAX_OPTIONS:]:
        return TextBox("row", label, 3, "Its number on the card", required=required)
    options = tuple(Option(row.name, str(number), row.text) for number, row in enumerate(table, 1))
    return Picker("row", label, options, "" if required else "None", required=required)
