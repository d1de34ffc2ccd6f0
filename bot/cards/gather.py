"""Gathering rumors. Only the functions that take a Flag are for the DMs."""

from dataclasses import replace

from bot.cards import journal, rolls, text
from bot.cards.card import Button, Card, Field, Form, Picker, Style, TextBox, Tone, fields
from bot.cards.character import Means
from bot.cards.decisions import Choices, prompt
from rules.check import Band, Bonuses
from rules.gather import ANYTHING, MAX_METHOD, MAX_TOPIC, Flag, Gathered, Inquiry
from rules.names import fold
from rules.ruleset import CheckRule, GatherRule

SOURCE_BOX = TextBox("source", "Whom do you ask?", MAX_TOPIC, "The dockhands at the Drowned Rat")
HOW_BOX = TextBox("how", "How do you go about it?", MAX_METHOD, "I stand a few rounds and listen", long=True)

_MEANINGS = {
    Band.LOW: "Nothing useful",
    Band.MIDDLE: "Real, but perhaps shaky",
    Band.HIGH: "Solid information",
}


def title(name: str, about: str) -> str:
    return f"{name} asks {'for' if fold(about) == fold(ANYTHING) else 'about'} {about}"


def rolled(name: str, inquiry: Inquiry, gathered: Gathered, rule: GatherRule, coin: str, *, taken: bool) -> Card:
    unspent = inquiry.offered - gathered.bribe
    note = f"{text.coins(unspent, coin)} of the bribe would buy nothing, and was not taken." if unspent else None
    return replace(_asked(name, inquiry), tone=rolls.TONES[gathered.check.band]).adding(
        rolls.check(rule.check, gathered.check, _MEANINGS[gathered.check.band]),
        rolls.paid(rolls.price(gathered.price, gathered.bribe, "bribe", coin), taken=taken, note=note),
    )


def for_player(roll: Card, band: Band, means: Means) -> Card:
    next_step = (
        "If these people could not have known, the DM gives back the action and the coins."
        if band is Band.LOW
        else "The DM writes what you hear. It will come by direct message, and go in your `/journal`."
    )
    return roll.adding(*means.fields(), Field("Next", next_step, private=True))


def scored_again(roll: Card) -> Card:
    return replace(roll, title=f"Scored again: {roll.title}")


def for_dms(roll: Card, inquiry: Inquiry, band: Band, flag: Flag | None, choices: Choices, *, stray: bool) -> Card:
    suggestion = f"{rolls.dice(flag.roll)}: make it **{flag.slant}**. You have the last word." if flag else ""
    first = [choices.ask("Write", "write", Style.MAIN)]
    if band is Band.LOW:
        first = [
            choices.tap("Confirm", "confirm", Style.MAIN),
            *([choices.ask("Write", "write")] if stray else []),
        ]
    return replace(roll, tone=Tone.DM).adding(
        *fields(Field("Hidden flag", suggestion)), *first, *_remedies(inquiry.advantages, choices)
    )


def request_for_dms(name: str, inquiry: Inquiry, coin: str, choices: Choices) -> Card:
    return replace(_asked(name, inquiry), tone=Tone.DM).adding(
        *fields(
            Field("Brings", rolls.bonuses(inquiry.advantages)),
            Field("Offers in bribes", text.coins(inquiry.offered, coin) if inquiry.offered else ""),
        ),
        prompt("Not rolled yet", "Could these people know?"),
        choices.tap("Approve", "approve", Style.MAIN),
        *_remedies(inquiry.advantages, choices),
    )


def rumor_form(name: str, band: Band, flag: Flag | None, stock: Picker | None, choices: Choices) -> Form:
    hint = {
        Band.LOW: "A rumor that is beside the point",
        Band.MIDDLE: f"The flag suggests: {flag.slant}" if flag else "",
        Band.HIGH: "Solid information: true and useful",
    }[band]
    words, *notes = journal.clue_inputs(hint, slant=flag.slant if flag else None)
    return choices.form(
        f"What {name} hears", "write", replace(words, required=not stock), *filter(None, [stock]), *notes
    )


def provenance(inquiry: Inquiry, band: Band, rule: CheckRule) -> str:
    doubt = {Band.LOW: "beside the point", Band.MIDDLE: "may be shaky", Band.HIGH: "solid"}[band]
    return f"From {inquiry.source} · rolled {rolls.band(rule, band)}, {doubt}"


def would_not_know(name: str, inquiry: Inquiry, refund: str, means: Means) -> Card:
    return Card(
        f"They would not know: {text.plain(title(name, inquiry.about))}",
        f"The DM says there is no use asking {text.bold(inquiry.source)}. {refund} Try `/gather` with another source.",
        means.fields(),
    )


def refund(cost: int, coin: str, *, taken: bool) -> str:
    if taken:
        return f"The action and {text.coins(cost, coin)} are back."
    return f"The action is back, and so are the {text.coins(cost, coin)} on your own sheet."


def _asked(name: str, inquiry: Inquiry) -> Card:
    body = text.lines(f"**Source:** {text.plain(inquiry.source)}", f"**Method:** {text.plain(inquiry.how)}")
    return Card(text.plain(title(name, inquiry.about)), body)


def _remedies(advantages: Bonuses, choices: Choices) -> list[Button]:
    return [
        choices.tap("They would not know", "unknown"),
        *([choices.ask("Strike", "strike")] if advantages else []),
    ]
