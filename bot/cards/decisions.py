"""The controls that all decisions share, and the inbox."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Form, Part, Picker, Style, TextBox, Tone
from bot.cards.character import Means

ASK = "ask"
DECIDE = "decide"
WITHDRAW = "withdraw"
DISMISS = "dismiss"
INBOX = "inbox"

MOST_COUNTED = 100
MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Choices:
    """Makes the buttons and forms of one decision."""

    decision_id: int

    def tap(self, label: str, choice: str, style: Style = Style.OTHER) -> Button:
        return Button(label, Address(DECIDE, self.decision_id, choice), style)

    def ask(self, label: str, choice: str, style: Style = Style.OTHER) -> Button:
        """A button that opens the choice's form."""
        return Button(label, Address(ASK, self.decision_id, choice), style)

    def form(self, title: str, choice: str, *inputs: TextBox | Picker) -> Form:
        return Form(title, Address(DECIDE, self.decision_id, choice), inputs)

    def withdraw(self) -> Button:
        return Button("Withdraw", Address(WITHDRAW, self.decision_id))


@dataclass(frozen=True, slots=True)
class Owed:
    """The titles of the decisions that wait on somebody, oldest first."""

    campaign_id: int
    titles: Sequence[str]

    def parts(self, heading: str, style: Style) -> tuple[Part, ...]:
        if not self.titles:
            return ()
        listed = text.listed([text.plain(title) for title in self.titles], MOST_NAMED)
        more = " or more" if len(self.titles) == MOST_COUNTED else ""
        answer = replace(inbox_button("Answer", self.campaign_id), style=style)
        return Field(heading, text.lines(f"{text.counted(len(self.titles), 'decision')}{more}", listed)), answer


def prompt(name: str, words: str) -> Field:
    return Field(name, words, prompt=True)


def closed(card: Card, person: str | None, outcome: str, words: str) -> Card:
    said = Field(
        outcome.capitalize(), text.lines(f"By {text.plain(person)}." if person else "It takes no answer now.", words)
    )
    record = tuple(field for field in card.fields if not field.prompt)
    return replace(card, fields=(*record, said), tone=Tone.DONE, buttons=(), menus=())


def taken_back(title: str) -> Card:
    return Card(title, "A DM undid this. There is nothing to answer.", tone=Tone.DONE)


def sent_to_inbox(card: Card) -> Card:
    """A decision's card with no buttons, in words that stay true once it is answered."""
    record = tuple(field for field in card.fields if not field.prompt)
    return replace(card.inert(), fields=record)


def dropped(title: str, outcome: str, *, action_back: bool) -> Card:
    body = "It gets no answer." + (" The action that it reserved is back." if action_back else "")
    return Card(f"{outcome.capitalize()}: {text.plain(title)}", body, tone=Tone.DONE)


def filling(*, rolls: bool) -> str:
    return "Fill in and roll" if rolls else "Fill in"


def fill_in(title: str, wanted: Sequence[str], choices: Choices, *, for_dms: bool, rolls: bool = True) -> Card:
    intro = "Sheets are locked, and this needs:" if for_dms else "Before the dice fall, I need:" if rolls else "I need:"
    return Card(
        text.plain(title),
        text.lines(intro, text.bullets(wanted)) if wanted else "All that it needs is known now.",
        tone=Tone.DM if for_dms else Tone.PLAIN,
        buttons=(
            (choices.ask if wanted else choices.tap)(filling(rolls=rolls), "fill", Style.MAIN),
            choices.withdraw(),
        ),
    )


def sent_to_dm(title: str, words: str, choices: Choices, *, reserved: bool = True) -> Card:
    body = f"{words} Your action is reserved, and nothing is paid yet." if reserved else words
    return Card(text.plain(title), body, buttons=(choices.withdraw(),))


def inbox_button(label: str, campaign_id: int, *, after: int = 0, players: bool = False) -> Button:
    """`after` is the id of the decision to skip past."""
    return Button(label, Address(INBOX, campaign_id, f"{'players' if players else 'mine'}:{after}"))


def go_through_button(campaign_id: int) -> Button:
    return inbox_button("Go through them", campaign_id)


def in_inbox(card: Card, decision_id: int, waiting: str, skip: Button | None, *, is_dm: bool) -> Card:
    dismiss = Button("Dismiss", Address(DISMISS, decision_id)) if is_dm else None
    return replace(card.adding(dismiss, skip), footer=waiting, key=None)


def inbox_empty(campaign_id: int, on_players: int) -> Card:
    if not on_players:
        return Card("Nothing waits on you", tone=Tone.DONE)
    return Card(
        "Nothing waits on you",
        f"Waiting on players: {text.counted(on_players, 'decision')}.",
        tone=Tone.DONE,
        buttons=(inbox_button("Look at those", campaign_id, players=True),),
    )


def refuse_form(choices: Choices) -> Form:
    return choices.form("Refuse", "refuse", TextBox("why", "Tell the player why", 500, long=True, required=False))


def refused(heading: str, why: str, means: Means) -> Card:
    body = text.lines(text.plain(why), "The action is back, and nothing was paid.")
    return Card(f"Refused: {text.plain(heading)}", body, means.fields())
