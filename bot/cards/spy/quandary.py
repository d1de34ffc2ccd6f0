"""A moral quandary: the DM words it, the player chooses, and the DM may allow a way round."""

from bot.cards import text
from bot.cards.card import Card, Form, Style, TextBox, Tone
from bot.cards.decisions import Choices, prompt
from rules.trouble_table import MAX_TEXT


def title(name: str, target: str) -> str:
    return f"{name} faces a choice, with {target}"


def refusal_title(name: str, target: str) -> str:
    return f"{name} will not do what {target} asks"


def to_word(heading: str, choices: Choices) -> Card:
    body = "What must be done, for the operation to go on?"
    return Card(text.plain(heading), body, tone=Tone.DM, buttons=(choices.ask("Write", "write", Style.MAIN),))


def word_form(choices: Choices) -> Form:
    box = TextBox("text", "What must they do?", MAX_TEXT, "Name the clerk who helped you", long=True)
    return choices.form("Word the choice", "write", box)


def choice(heading: str, terms: str, choices: Choices) -> Card:
    stakes = "Agree, and the operation goes on. Refuse, and it stops, unless the DM allows a way round."
    buttons = (choices.tap("Agree", "agree", Style.MAIN), choices.tap("Refuse", "refuse"))
    return Card(text.plain(heading), text.plain(terms), (prompt("Will you?", stakes),), Tone.MIXED, buttons)


def agreed(name: str, target: str, terms: str) -> Card:
    return Card(f"{text.plain(name)} does what {text.plain(target)} asks", text.plain(terms), tone=Tone.DM)


def way_round(heading: str, terms: str, choices: Choices) -> Card:
    ask = prompt("Is there a way round?", "If you confirm the block, `/dm condition` can still lift it later.")
    buttons = (choices.ask("Allow a way round", "allow", Style.MAIN), choices.tap("Confirm", "confirm"))
    return Card(text.plain(heading), text.plain(terms), (ask,), Tone.DM, buttons)


def way_round_form(choices: Choices) -> Form:
    box = TextBox("text", "Tell the player how", MAX_TEXT, long=True, required=False)
    return choices.form("Allow a way round", "allow", box)


def allowed(name: str, target: str, how: str) -> Card:
    body = text.lines(text.plain(how), f"Spying on {text.bold(target)} can go on.")
    return Card(f"{text.plain(name)} finds a way round", body, tone=Tone.GOOD)


def blocked(name: str, target: str) -> Card:
    body = f"Spying on {text.bold(target)} goes no further for now. You can give the operation up from `/status`."
    return Card(f"{text.plain(name)} finds no way round", body, tone=Tone.BAD)
