"""Agreeing to a search, and joining one. Nobody who has yet to agree is named to anyone new."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Form, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.character import who_input
from bot.cards.decisions import Choices, prompt
from bot.cards.search import scoreboard
from bot.cards.search.scoreboard import Public
from rules.names import MAX_NAME
from rules.ruleset import Side
from rules.spy import MAX_TARGET

ASKED = "The DM sounds out the other party. No name is shown until both agree."
NO_SEARCH = "No search comes of it."


def proposal_title(name: str, quarry: str) -> str:
    return f"{name} proposes a search: {quarry}"


def invitation_title(name: str, side: Side, quarry: str) -> str:
    return f"{name} is asked to {'seek' if side is Side.SEEKERS else 'hide'}, in a search for {quarry}"


def posted(search: Public, choices: Choices) -> Card:
    """For the channel, which is not told who is invited."""
    side = search.hunt.party[0].side
    standing = (
        Field(side.capitalize(), scoreboard.names(search.hunt.side(side)), inline=True),
        Field(side.other.capitalize(), "Invited, and yet to answer", inline=True),
    )
    card = Card(search.title, scoreboard.terms(search), standing, buttons=answers(choices, "decline"))
    return card.adding(scoreboard.join_button(search.id))


def invitation(heading: str, search: Public, choices: Choices, *, named: bool) -> Card:
    side = search.hunt.party[0].side
    against = (
        scoreboard.names(search.hunt.side(side)) if named else "Somebody, who is not told of you unless you agree."
    )
    ask = prompt(
        "Do you agree?", "If you do, both sides are named, and it is rolled in the channel. It costs no action."
    )
    return Card(
        text.plain(heading),
        scoreboard.terms(search, history=named),
        (Field(f"The {side}", against), ask),
        buttons=answers(choices, "decline"),
    )


def sounding(heading: str, search: Public, secret: str, guess: str, asked: Sequence[str], choices: Choices) -> Card:
    """For the DMs."""
    side = search.hunt.party[0].side
    return Card(
        text.plain(heading),
        text.lines(f"As one of the {side}. {scoreboard.terms(search)}", text.plain(secret)),
        fields(
            Field("They name, as the other party", text.plain(guess)),
            Field("Being sounded out", text.plain(", ".join(asked))),
            prompt(
                f"Who are the {side.other}?", "Neither party learns of the other, or of a refusal, until both agree."
            ),
        ),
        Tone.DM,
        (
            choices.ask("Sound out", "sound", Style.MAIN),
            choices.ask("Play an NPC", "npc"),
            choices.tap("Refuse", "refuse"),
        ),
    )


def sound_form(names: Sequence[str], quarry: str, choices: Choices) -> Form:
    words = TextBox("about", "They are told that it is a search for", MAX_TARGET, value=quarry)
    return choices.form("Sound out", "sound", who_input("Whom?", names), words)


def npc_form(guess: str, choices: Choices) -> Form:
    return choices.form(
        "Play an NPC", "npc", TextBox("npc", "Their name, which the channel sees", MAX_NAME, value=guess)
    )


def dropped(search: Public) -> Card:
    return Card(search.title, NO_SEARCH, tone=Tone.DONE)


def join_form(search_id: int, sides: Sequence[Side], own: Sequence[str] | None) -> Form:
    """`own` is a player's characters. A DM types any name."""
    options = tuple(Option(side.capitalize(), side) for side in sides)
    side = Picker("side", "Which side?", options, chosen=None if sides[1:] else sides[0])
    who = (
        TextBox("who", "A character, or the name of an NPC", MAX_NAME) if own is None else who_input("Who joins?", own)
    )
    return Form("Join the search", Address(scoreboard.JOIN, search_id), (side, who))


def join_title(name: str, side: Side, quarry: str) -> str:
    return f"{name} asks to join the {side}: {quarry}"


def joining(heading: str, choices: Choices) -> Card:
    ask = prompt("Will you have them?", "They count from the next round.")
    return Card(text.plain(heading), "", (ask,), buttons=answers(choices))


def screening(heading: str, quarries: Sequence[str], details: Sequence[str], choices: Choices) -> Card:
    """For the DMs."""
    sought = ", ".join(map(text.bold, quarries))
    ask = prompt("Does it concern their quarry?", f"They are a seeker of {sought}. If it does, refuse it, at no cost.")
    buttons = (choices.tap("Approve", "approve", Style.MAIN), choices.ask("Refuse", "refuse"))
    return Card(text.plain(heading), text.bullets(map(text.plain, details)), (ask,), Tone.DM, buttons)


def answers(choices: Choices, no: str = "refuse") -> tuple[Button, ...]:
    return choices.tap("Agree", "agree", Style.MAIN), choices.tap("Refuse", no)
