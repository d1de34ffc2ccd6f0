"""A question under way. A player's cards are built from Known, which holds only what the characters have found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import text
from bot.cards.card import (
    Address,
    Button,
    Card,
    Dial,
    Field,
    Form,
    Menu,
    Option,
    Part,
    Segment,
    Style,
    TextBox,
    Tone,
    fields,
)
from rules.gather import MAX_METHOD

OPEN = "question"
LEAVE = "leave"
ASK_SOURCE = "ask-source"
SOURCE = "source"


@dataclass(frozen=True, slots=True)
class Known:
    id: int
    question: str
    target: str | None  # For spying.
    done: int
    length: int | None
    wall: str | None
    tier: bool  # Whether that wall is a tier of relation.
    held: int
    names: tuple[str, ...]

    @property
    def who(self) -> str:
        return ", ".join(self.names)

    def __str__(self) -> str:
        so_far = f"{'●' * self.done} {text.counted(self.done, 'tick')}".strip()
        return f"{dots(self.done, self.length) if self.length else so_far}{', at a wall' if self.wall else ''}"


def dots(done: int, length: int) -> str:
    return f"{'●' * done}{'○' * (length - done)} {done} of {length}"


def dial(known: Known) -> Dial:
    left = 1 if known.length is None else known.length - known.done
    rest = (Segment(False, bool(known.wall) and not at, unknown=known.length is None) for at in range(left))
    length = "Its length is unknown." if known.length is None else f"It has {known.length}."
    alt = f"A clock with {text.counted(known.done, 'tick')} filled. {length}{' A wall is next.' if known.wall else ''}"
    return Dial((*[Segment(filled=True)] * known.done, *rest), alt)


def status(running: Sequence[Known]) -> list[Part]:
    if not running:
        return []
    items = (
        f"{text.bold(each.question)}{f' ({text.plain(each.target)})' if each.target else ''} {each}" for each in running
    )
    options = tuple(Option(each.question, str(each.id), each.target or "Research") for each in running)
    return [Field("Questions", text.bullets(items)), Menu("See a question, or drop it", OPEN, options)]


def in_full(known: Known) -> Card:
    return Card(
        text.plain(known.question),
        f"{text.plain(known.who)}, {f'spying on {text.plain(known.target)}' if known.target else 'by research'}",
        fields(Field("Clock", str(known)), Field("The wall", _wall(known))),
        dial=dial(known),
    ).adding(_source_button(known), Button("Give up", Address(OPEN, known.id, LEAVE)))


def confirm_leaving(known: Known) -> Card:
    buttons = (Button("Confirm", Address(LEAVE, known.id), Style.DANGER), Button("Back", Address(OPEN, known.id)))
    body = "You keep its clues. Its ticks are lost, unless somebody else works on it."
    return Card(f"Give up on {text.plain(known.question)}", body, tone=Tone.MIXED, buttons=buttons)


def at_wall(known: Known) -> Card:
    card = Card(f"A wall: {text.plain(known.question)}", _wall(known), tone=Tone.MIXED, dial=dial(known))
    return card.adding(_source_button(known))


def news(known: Known, heading: str, words: str, tone: Tone = Tone.PLAIN) -> Card:
    return Card(f"{heading}: {text.plain(known.question)}", words, tone=tone)


def wall_fallen(known: Known) -> Card:
    return news(known, "The wall falls", "The work can go on.", Tone.GOOD)


def answered(known: Known) -> Card:
    return news(known, "Finished", "That was the last tick.", Tone.GOOD)


def awaited(known: Known) -> Card:
    return news(known, "A tick", "The DM writes what it gives. It will come by direct message.")


def shared(known: Known, name: str) -> Card:
    return news(known, "Shared", f"{text.plain(name)} joins the work. Each new clue goes to all who share it.")


def regained(known: Known) -> Card:
    return replace(news(known, "A tick", "It tells you nothing that is not in your journal."), dial=dial(known))


def branched(question: str, *, has_clock: bool) -> Card:
    words = f"It joins your questions in `/status`{'' if has_clock else ', once the DM has set its clock'}."
    return Card(f"A new question: {text.plain(question)}", words, tone=Tone.GOOD)


def provenance(known: Known) -> str:
    source = f"spying on {known.target}" if known.target else "research"
    return f"From {source} · tick {known.done}{f' of {known.length}' if known.length else ''}"


def open_button(operation_id: int) -> Button:
    return Button("Open the clock", Address(OPEN, operation_id))


def source_form(known: Known) -> Form:
    box = TextBox("source", "What is the new source?", MAX_METHOD, "The ledger that we took from the crypt", long=True)
    return Form("Offer a source", Address(SOURCE, known.id), (box,))


def _wall(known: Known) -> str:
    if not known.wall:
        return ""
    need = (
        f"It takes the tier of **{known.wall}** with them. `/cultivate` gets you there. Until then, spying still takes "
        "your action, and this question's ticks are held."
        if known.tier
        else f"It takes: {text.bold(known.wall)}. Offering a source costs no action."
    )
    return text.lines(need, f"Held until it falls: {text.counted(known.held, 'tick')}." if known.held else None)


def _source_button(known: Known) -> Button | None:
    return (
        Button("Offer a source", Address(ASK_SOURCE, known.id), Style.MAIN) if known.wall and not known.tier else None
    )
