"""Asking around in the clocks style, and the DM's stock of rumors."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import gather, journal, rolls, text
from bot.cards.card import Address, Card, Field, Form, Menu, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.decisions import Choices, prompt
from bot.cards.paging import Page, paged
from rules.clock import MAX_CLUE
from rules.gather import MAX_TOPIC
from rules.ruleset import Effect, RollRule, Snag, Trouble
from rules.rumors import MAX_RUMOR, Asked

OPEN = "stock"
TURN = "stock-page"
SAVE = "save-rumors"
DELETE = "delete-rumor"

PROVENANCE = "From asking around"
ENCOUNTER = Trouble("An encounter is owed", "Somebody resents the questions.", Effect.HOOK)

_SNAGS = {
    Snag.BRIBE: "They want paying first.",
    Snag.ENCOUNTER: "Your questions were noticed.",
    Snag.SILENCE: "People are afraid to talk.",
}


@dataclass(frozen=True, slots=True)
class Stocked:
    id: int
    text: str
    false: bool
    heard_by: Sequence[str] = ()


def rolled(name: str, about: str, how: str, asked: Asked, rule: RollRule, coin: str) -> Card:
    meaning = text.counted(asked.ticks, "rumor") if asked.ticks else "a complication"
    snag = f"{rolls.dice(asked.snag[0])}: {_SNAGS[asked.snag[1]]}" if asked.snag else ""
    return Card(
        text.plain(gather.title(name, about)),
        text.plain(how),
        fields(
            rolls.graded(rule, asked.check, meaning),
            Field("How many", rolls.total(asked.how_many, 0) if asked.how_many else ""),
            Field("The complication", text.lines(snag, rolls.price(asked.bribe, 0, "", coin) if asked.bribe else None)),
        ),
        rolls.TONES[asked.check.band],
    )


def awaited(about: str, count: int) -> Card:
    return Card(
        f"More about {text.plain(about)}",
        f"The DM writes {text.counted(count, 'rumor')}, which will come by direct message.",
    )


def sent(name: str, about: str, rumors: Sequence[Stocked], clue_ids: Sequence[int]) -> Card:
    buttons = tuple(map(journal.correct_button, clue_ids))
    return Card(f"{text.plain(name)} hears about {text.plain(about)}", _listed(rumors), tone=Tone.DM, buttons=buttons)


def to_write_title(name: str, about: str, count: int) -> str:
    return f"{name} is owed {text.counted(count, 'rumor')} about {about}"


def to_write(heading: str, choices: Choices) -> Card:
    ask = prompt(
        "You have no rumor of this that they have not heard", "What you write joins the stock, for others to hear."
    )
    return Card(text.plain(heading), "", (ask,), Tone.DM, (choices.ask("Write", "write", Style.MAIN),))


def write_form(count: int, choices: Choices) -> Form:
    hint = "One on each line. Put [false] on any that is a lie."
    box = TextBox(
        "rumors", text.counted(count, "rumor").capitalize(), min(MAX_CLUE, count * MAX_RUMOR), hint, long=True
    )
    return choices.form("What they hear", "write", box)


def picker(rumors: Sequence[Stocked]) -> Picker:
    options = tuple(Option(each.text, str(each.id), "False" if each.false else "True") for each in rumors)
    return Picker(
        "stock", "Or one from your stock", options, "It counts as heard, even in your own words", required=False
    )


def stock_form(campaign_id: int, about: str) -> Form:
    hint = "One on each line. Put [false] on any that is a lie. Players never see the mark."
    boxes = (
        TextBox("about", "About whom or what?", MAX_TOPIC, "The Red Hand", about),
        TextBox("rumors", "Rumors", MAX_CLUE, hint, long=True),
    )
    return Form("Stock rumors", Address(SAVE, campaign_id), boxes)


def stock(about: str, page: Page[Stocked]) -> Card:
    options = tuple(Option(each.text, str(each.id)) for each in page.items)
    card = Card(f"Rumors about {text.plain(about)}, newest first", _listed(page.items) or "None.", tone=Tone.DM)
    return paged(card.adding(Menu("Delete one", DELETE, options)), page, TURN, page.items[0].id) if options else card


def _listed(rumors: Sequence[Stocked]) -> str:
    return text.bullets(
        f"**{'False' if each.false else 'True'}:** {text.plain(text.clip(each.text, journal.EXCERPT))}"
        + (f" *Heard by {text.plain(', '.join(each.heard_by))}.*" if each.heard_by else "")
        for each in rumors
    )
