"""Cards, their controls, and forms, as plain data."""

from dataclasses import dataclass, replace
from enum import StrEnum

MAX_OPTIONS = 25  # In a menu or a picker.
MAX_INPUTS = 5  # In a form.
MAX_SIZE = 6000  # Characters in one message's cards.


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"
    DM = "dm"
    DONE = "done"


class Style(StrEnum):
    MAIN = "main"
    OTHER = "other"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    value: str
    inline: bool = False
    private: bool = False  # Left out when the card is shown to the table.
    prompt: bool = False  # Left out once the card is answered.


@dataclass(frozen=True, slots=True)
class Address:
    """Where a tap goes: a verb, the id of its subject, and an argument that is no secret."""

    verb: str
    subject: int
    arg: str = ""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    address: Address
    style: Style = Style.OTHER


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """A list of subjects for one verb. Each option's value is a subject's id."""

    prompt: str
    verb: str
    options: tuple[Option, ...]
    arg: str = ""


@dataclass(frozen=True, slots=True)
class Segment:
    filled: bool
    wall: bool = False
    branch: bool = False
    false: bool = False
    unknown: bool = False  # Stands for however many ticks are left.


@dataclass(frozen=True, slots=True)
class Dial:
    """A picture of a clock. The card says in words all that it shows."""

    segments: tuple[Segment, ...]
    alt: str
    hot: bool = False


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


Part = Field | Button | Menu


@dataclass(frozen=True, slots=True)
class Card:
    """The title, body and fields are Markdown. The footer and all labels are plain text."""

    title: str
    body: str = ""
    fields: tuple[Field, ...] = ()
    tone: Tone = Tone.PLAIN
    buttons: tuple[Button, ...] = ()
    menus: tuple[Menu, ...] = ()
    footer: str = ""
    key: str | None = None  # A later card with this key edits the message that holds this one.
    showable: bool = False
    dial: Dial | None = None
    gist: str = ""  # Its line in a digest, where the title would not do.
    standing: bool = False  # Posted afresh if its message can no longer be edited.
    file: File | None = None

    @property
    def size(self) -> int:
        in_fields = sum(len(field.name) + len(field.value) for field in self.fields)
        return len(self.title) + len(self.body) + len(self.footer) + in_fields

    def adding(self, *parts: Part | None) -> Card:
        return replace(
            self,
            fields=self.fields + tuple(part for part in parts if isinstance(part, Field)),
            buttons=self.buttons + tuple(part for part in parts if isinstance(part, Button)),
            menus=self.menus + tuple(part for part in parts if isinstance(part, Menu)),
        )

    def inert(self) -> Card:
        return replace(self, buttons=(), menus=(), key=None)


@dataclass(frozen=True, slots=True)
class TextBox:
    name: str
    label: str
    limit: int
    hint: str = ""
    value: str = ""
    long: bool = False
    required: bool = True


@dataclass(frozen=True, slots=True)
class Picker:
    name: str
    label: str
    options: tuple[Option, ...]
    hint: str = ""
    chosen: str | None = None
    many: bool = False
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    address: Address
    inputs: tuple[TextBox | Picker, ...]


def fields(*maybe: Field | None) -> tuple[Field, ...]:
    """The fields that have something to say."""
    return tuple(field for field in maybe if field and field.value)
