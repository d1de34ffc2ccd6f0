"""What a feature offers to the core: its buttons, its questions, and its lines in /status."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from bot.cards.card import Card, Field, Form
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character
from bot.store.rows import Row

R = TypeVar("R", bound=Row)


@dataclass(frozen=True, slots=True)
class Shows(Generic[R]):
    """A verb that only looks. With `in_place`, its card takes the place of the tapped one."""

    verb: str
    subject: type[R]
    handler: Callable[[Scene, R, Press], Card]
    in_place: bool = False


@dataclass(frozen=True, slots=True)
class Asks(Generic[R]):
    """A verb that opens a form."""

    verb: str
    subject: type[R]
    handler: Callable[[Scene, R, Press], Form]


@dataclass(frozen=True, slots=True)
class Does(Generic[R]):
    """A verb that changes the game."""

    verb: str
    subject: type[R]
    handler: Callable[[Action, R, Press], None]
    in_place: bool = False


Control: TypeAlias = Shows[Any] | Asks[Any] | Does[Any]


@dataclass(frozen=True, slots=True)
class Feature:
    controls: Sequence[Control] = ()
    questions: Sequence[type[Question]] = ()
    status: Sequence[Callable[[Scene, Character], Field]] = ()


class Features:
    def __init__(self, features: Iterable[Feature]) -> None:
        features = tuple(features)
        self.controls = {control.verb: control for feature in features for control in feature.controls}
        self.questions = {question.kind: question for feature in features for question in feature.questions}
        self.status = [lines for feature in features for lines in feature.status]
