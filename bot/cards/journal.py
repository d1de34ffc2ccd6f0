"""Clues and the journal. A player's card is built from Told, which holds no secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import text
from bot.cards.card import (
    Address,
    Button,
    Card,
    Dial,
    Field,
    File,
    Form,
    Menu,
    Option,
    Picker,
    TextBox,
    Tone,
    fields,
)
from bot.cards.character import who_input
from bot.cards.paging import Page, paged
from rules.clock import MAX_CLUE
from rules.ruleset import Slant

DOWNLOAD = "journal-file"
JOURNAL = "journal"
OPEN = "clue"
ASK_SHARE = "ask-share"
SHARE = "share"
ASK_CORRECT = "ask-correct"
CORRECT = "correct"

EXCERPT = 300
MAX_TRUTH = 1000


@dataclass(frozen=True, slots=True)
class Told:
    id: int
    day: int
    title: str
    provenance: str
    text: str


def clue(name: str, told: Told, verb: str = "learns", dial: Dial | None = None) -> Card:
    title = f"{text.plain(name)} {verb}: {text.plain(told.title)}"
    return Card(
        title,
        text.plain(told.text),
        (Field(f"Day {told.day}", text.plain(told.provenance)),),
        buttons=(_share_button(told),),
        dial=dial,
        gist=_gist(title, told),
    )


def corrected(name: str, told: Told) -> Card:
    return replace(clue(name, told), title=f"The DM corrects {text.plain(name)}'s clue: {text.plain(told.title)}")


def shared_by(teller: str, provenance: str) -> str:
    return f"{provenance} · shared by {teller}" if teller else provenance


def reworded(card: Card, told: Told) -> Card:
    """A card that gave this clue, with its text as it now stands. Any other card stays as it is."""
    if _share_button(told) not in card.buttons:
        return card
    return replace(card, body=text.plain(told.text), gist=_gist(card.title, told))


def with_secrets(card: Card, clue_id: int, slant: Slant | None, truth: str) -> Card:
    secrets = fields(Field("Told as", slant or ""), Field("The truth", text.plain(truth)))
    return replace(card, tone=Tone.DM).adding(*secrets, correct_button(clue_id))


def sent(words: str, slant: Slant | None) -> str:
    return f"Sent{f' as **{slant}**' if slant else ''}: {text.plain(text.clip(words, EXCERPT))}"


def correct_button(clue_id: int) -> Button:
    return Button("Correct", Address(ASK_CORRECT, clue_id))


def clue_inputs(hint: str, words: str = "", slant: Slant | None = None, truth: str = "") -> list[TextBox | Picker]:
    """The DM's boxes for a clue. It asks how honest the clue is only where `slant` leaves that open."""
    slants = tuple(Option(each.capitalize(), each) for each in Slant if each is not Slant.FALSE or each is slant)
    return [
        TextBox("text", "What the player is told", MAX_CLUE, hint, words, long=True),
        *([Picker("slant", "How honest is it? (DMs only)", slants, chosen=slant)] if slant else []),
        TextBox("truth", "The truth (DMs only)", MAX_TRUTH, value=truth, long=True, required=False),
    ]


def correct_form(told: Told, slant: Slant | None, truth: str) -> Form:
    address = Address(CORRECT, told.id, text.stamp(told.text, slant, truth))
    return Form("Correct a clue", address, tuple(clue_inputs("", told.text, slant, truth)))


def share_form(clue_id: int, names: Sequence[str]) -> Form:
    who = who_input("Who is told?", names)
    return Form("Share a clue", Address(SHARE, clue_id), (who,))


def journal(character_id: int, name: str, page: Page[Told], find: str) -> Card:
    if page.items:
        body = f"Clues with {text.bold(find)}, newest first." if find else ""
    elif find:
        body = f"No clue has {text.bold(find)} in it. Try fewer words."
    else:
        body = "Nothing here yet. `/gather`, `/spy` and `/research` fill it."
    entries = tuple(
        Field(
            f"Day {told.day} · {text.plain(told.title)}",
            text.lines(text.plain(text.clip(told.text, EXCERPT)), f"*{text.plain(told.provenance)}*"),
        )
        for told in page.items
    )
    options = tuple(Option(told.title, str(told.id), " ".join(told.text.split())) for told in page.items)
    menus = (Menu("Read one in full, or share it", OPEN, options),) if options else ()
    card = paged(Card(f"{text.plain(name)}'s journal", body, entries, menus=menus), page, JOURNAL, character_id, find)
    return card.adding(Button("Download", Address(DOWNLOAD, character_id)) if options else None)


def download(name: str, every: Sequence[Told]) -> Card:
    entries = (
        f"## Day {each.day} · {text.plain(each.title)}\n\n{text.plain(each.text)}\n\n*{text.plain(each.provenance)}*\n"
        for each in every
    )
    title = f"{text.plain(name)}'s journal"
    return Card(title, file=File("journal.md", "\n".join([f"# {title}\n", *entries]).encode()))


def _gist(title: str, told: Told) -> str:
    return f"{title}. “{text.plain(text.clip(' '.join(told.text.split()), 100))}”"


def _share_button(told: Told) -> Button:
    return Button("Share", Address(ASK_SHARE, told.id))
