"""A question under way. A player's cards are built from Known, which holds only what the characters have found."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import journal, text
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
from bot.cards.decisions import Choices, prompt
from rules.clock import Tick, Ticks
from rules.gather import MAX_METHOD

OPEN = "question"
LEAVE = "leave"
ASK_SOURCE = "ask-source"
SOURCE = "source"

MARKS = "`[wall: what it takes]` stands before the tick, `[branch: A question?]` opens with it, and `[false]` is a lie."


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
        rest = (
            f" {text.counted(self.done, 'tick')}"
            if self.length is None
            else f"{'○' * (self.length - self.done)} {self.done} of {self.length}"
        )
        return f"{'●' * self.done}{rest}{', at a wall' if self.wall else ''}".strip()


def dial(known: Known) -> Dial:
    left = 1 if known.length is None else known.length - known.done
    rest = (Segment(False, bool(known.wall) and not at, unknown=known.length is None) for at in range(left))
    length = "Its length is unknown." if known.length is None else f"It has {known.length}."
    alt = f"A clock with {text.counted(known.done, 'tick')} filled. {length}{' A wall is next.' if known.wall else ''}"
    return Dial((*[Segment(filled=True)] * known.done, *rest), alt)


def whole_dial(ticks: Ticks, done: int) -> Dial:
    """For the DMs."""
    segments = tuple(
        Segment(at < done, bool(tick.wall), bool(tick.branch), tick.false) for at, tick in enumerate(ticks)
    )
    marks = (
        f" {words} {at}."
        for at, each in enumerate(segments, 1)
        for words, there in (("A wall before", each.wall), ("A branch at", each.branch), ("False at", each.false))
        if there
    )
    return Dial(segments, f"A clock with {done} of {len(ticks)} ticks filled.{''.join(marks)}")


def listing(ticks: Ticks, done: int) -> str:
    """For the DMs."""
    return "\n".join(_entry(number, tick, reached=number <= done) for number, tick in enumerate(ticks, 1))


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
    return news(known, "Finished", "That was the last tick. `/journal` has all that it gave.", Tone.GOOD)


def awaited(known: Known) -> Card:
    return news(known, "A tick", "The DM writes what it gives. It will come by direct message.")


def shared(known: Known, name: str) -> Card:
    return news(known, "Shared", f"{text.plain(name)} joins the work. Each new clue goes to all who share it.")


def branched(question: str) -> Card:
    return Card(f"A new question: {text.plain(question)}", "It joins your questions in `/status`.", tone=Tone.GOOD)


def provenance(known: Known) -> str:
    source = f"spying on {known.target}" if known.target else "research"
    return f"From {source} · tick {known.done}{f' of {known.length}' if known.length else ''}"


def sent(known: Known, ticks: Ticks, step: int, clue_id: int | None) -> Card:
    """For the DMs."""
    tick = ticks[step - 1]
    return Card(
        f"Tick {step} of {len(ticks)}: {text.plain(known.question)}",
        text.lines(f"To {text.plain(known.who)}", _entry(step, tick, reached=True)),
        tone=Tone.DM,
        dial=whole_dial(ticks, step),
    ).adding(journal.correct_button(clue_id) if clue_id else None, open_button(known.id))


def open_button(operation_id: int) -> Button:
    return Button("Open the clock", Address(OPEN, operation_id))


def tick_title(name: str, question: str) -> str:
    return f"{name} gains a tick: {question}"


def to_write(heading: str, ticks: Ticks, step: int, choices: Choices) -> Card:
    ask = "What is the answer?" if step == len(ticks) else "What do they learn?"
    if ticks[step - 1].false:
        ask = "This is your false tick. Send it as you would any other."
    return Card(
        text.plain(heading),
        f"Tick {step} of {len(ticks)}.",
        (prompt("To write", ask),),
        Tone.DM,
        (choices.ask("Write", "write", Style.MAIN),),
        dial=whole_dial(ticks, step),
    )


def source_form(known: Known) -> Form:
    box = TextBox("source", "What is the new source?", MAX_METHOD, "The ledger that we took from the crypt", long=True)
    return Form("Offer a source", Address(SOURCE, known.id), (box,))


def source_title(name: str, question: str) -> str:
    return f"{name} offers a source: {question}"


def source_offered(heading: str, wall: str, source: str, choices: Choices) -> Card:
    body = text.lines(f"**The wall:** {text.plain(wall)}", f"**The source:** {text.plain(source)}")
    buttons = (choices.tap("Approve", "approve", Style.MAIN), choices.ask("Refuse", "refuse"))
    return Card(text.plain(heading), body, (prompt("Does it get past?", "If so, the wall falls."),), Tone.DM, buttons)


def _wall(known: Known) -> str:
    if not known.wall:
        return ""
    need = (
        f"It takes the tier of **{known.wall}** with them. `/cultivate` gets you there."
        if known.tier
        else f"It takes: {text.bold(known.wall)}. Offering a source costs no action."
    )
    return text.lines(need, f"Held until it falls: {text.counted(known.held, 'tick')}." if known.held else None)


def _source_button(known: Known) -> Button | None:
    return (
        Button("Offer a source", Address(ASK_SOURCE, known.id), Style.MAIN) if known.wall and not known.tier else None
    )


def _entry(number: int, tick: Tick, *, reached: bool) -> str:
    words = text.plain(text.clip(tick.text, journal.EXCERPT)) if tick.text else "*Asked for when reached*"
    lie = "🟪 *False:* " if tick.false else ""
    return text.lines(
        tick.wall and f"🟧 *Wall: {text.plain(tick.wall)}*",
        f"{'●' if reached else '○'} **{number}** · {lie}{'*Tells nothing*' if tick.silent else words}",
        tick.branch and f"🟢 *Branch: {text.plain(tick.branch)}*",
    )
