"""What a feature offers to the core: its buttons, its questions, its part of /status, and what time does to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

from sqlalchemy.orm import InstrumentedAttribute

from bot.cards.card import Card, Form, Part
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.requests import Request
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Image, Operation
from bot.store.rows import CampaignRow, Row


@dataclass(frozen=True, slots=True)
class Shows[R: Row]:
    """A verb that only looks. With `in_place`, its card takes the place of the tapped one."""

    verb: str
    subject: type[R]
    handler: Callable[[Scene, R, Press], Card]
    in_place: bool = False


@dataclass(frozen=True, slots=True)
class Asks[R: Row]:
    """A verb that opens a form."""

    verb: str
    subject: type[R]
    handler: Callable[[Scene, R, Press], Form]


@dataclass(frozen=True, slots=True)
class Does[R: Row]:
    """A verb that changes the game."""

    verb: str
    subject: type[R]
    handler: Callable[[Action, R, Press], None]
    in_place: bool = False


type Control = Shows[Any] | Asks[Any] | Does[Any]


@dataclass(frozen=True, slots=True)
class Timed[R: CampaignRow]:
    """Rows that something happens to at a real time. The handler must move `column` on, or clear it."""

    subject: type[R]
    column: InstrumentedAttribute[int | None]
    handler: Callable[[Action, R], None]
    kind: str


@dataclass(frozen=True, slots=True)
class Hooks:
    status: Sequence[Callable[[Scene, Character], Sequence[Part]]] = ()
    each_day: Sequence[Callable[[Action], None]] = ()
    each_downtime: Sequence[Callable[[Action], None]] = ()
    each_session: Sequence[Callable[[Action], Sequence[str]]] = ()  # Each returns what fell due.
    each_relation: Sequence[Callable[[Action, Character, str], None]] = ()  # When one with this name has changed.
    each_surplus: Sequence[Callable[[Action, Operation, Character, int], None]] = ()  # Ticks past the end of a clock.
    each_retirement: Sequence[Callable[[Action, Character], None]] = ()
    each_undo: Sequence[Callable[[Action, Sequence[Image]], None]] = ()  # Once these rows are restored.
    gates: Sequence[Callable[[Action, Character, Request], bool]] = ()  # Each says whether it has held a request back.
    timers: Sequence[Timed[Any]] = ()
    forecast: Sequence[Callable[[Scene], Sequence[str]]] = ()  # Lines on what the next downtime brings.
    due_by: Sequence[Callable[[Scene, int], Sequence[str]]] = ()  # Lines on what the days up to this one bring.


@dataclass(frozen=True, slots=True)
class Feature(Hooks):
    controls: Sequence[Control] = ()
    questions: Sequence[type[Question]] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Features(Hooks):
    """All features together. A kind is what the log files an action under: the command that its feature belongs to."""

    controls: Mapping[str, Control]
    questions: Mapping[str, type[Question]]
    kinds: Mapping[str, str]  # For each verb, and each kind of question.

    @classmethod
    def of(cls, by_kind: Mapping[str, Sequence[Feature]]) -> Self:
        features = [feature for group in by_kind.values() for feature in group]
        return cls(
            **{sort.name: [hook for each in features for hook in getattr(each, sort.name)] for sort in fields(Hooks)},
            controls={control.verb: control for each in features for control in each.controls},
            questions={question.kind: question for each in features for question in each.questions},
            kinds={
                name: kind
                for kind, group in by_kind.items()
                for feature in group
                for name in (*(each.verb for each in feature.controls), *(each.kind for each in feature.questions))
            },
        )
