"""The session of one action. It notes what the action loads and changes, so that it can be undone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Column, bindparam, event, func, inspect, literal, select
from sqlalchemy.orm import Session

from bot.store.batch import Batch
from bot.store.models import Campaign, Character, Image
from bot.store.rows import Frozen, GameRow, Row

_MODELS: dict[str, type[Row]] = {mapper.class_.__tablename__: mapper.class_ for mapper in Row.registry.mappers}
_LOCK = (
    select(Campaign.id)
    .where(Campaign.id.in_(bindparam("ids", expanding=True)))
    .order_by(Campaign.id)
    .with_for_update(key_share=True)
)


@dataclass(frozen=True, slots=True)
class Change:
    """What restoring an image would do to one row."""

    label: str
    exists: bool
    existed: bool
    columns: tuple[tuple[str, Any, Any], ...] = ()  # A caption, the value now, and the value before.


class Work(Session):
    def __init__(self, batch: Batch, *, locking: bool) -> None:
        """`locking` is for a session that others may be writing beside."""
        super().__init__(batch.connection)
        self.backlog = batch.backlog
        self.locking = locking
        self._locked: set[int] = set()
        self._images: dict[int, Image] = {}
        self.anchors: set[int] = set()
        self.characters: set[int] = set()  # All that it has loaded.
        self.aside: Character | None = None

    def lock(self, *campaign_ids: int) -> bool:
        """Keep other writers out of these campaigns. Returns whether what was loaded before may be stale."""
        if wanted := set(campaign_ids) - self._locked if self.locking else None:
            self.execute(_LOCK, {"ids": list(wanted)})
            self._locked |= wanted
        return bool(wanted)

    def lock_server(self, guild_id: int) -> None:
        """For what a server's campaigns share: its channels, and their names."""
        if self.locking:  # Negative, since an old server has the same id as its first channel, which is a lane.
            self.execute(select(func.pg_advisory_xact_lock(literal(-guild_id, BigInteger))))

    def set_aside(self, character: Character) -> None:
        """For one that was loaded in case it is wanted. Until it is taken up, it is as if it had not been."""
        self.expunge(character)
        self.anchors.discard(character.id)
        self.characters.discard(character.id)
        self.aside = character

    def take_up(self) -> Character | None:
        """None if the session has met any character since, as the one set aside may then be stale."""
        if character := self.aside:
            self.add(character)
        return character

    def images(self) -> tuple[Image, ...]:
        """The game rows that this session has changed, as they were before it."""
        self.capture()
        return tuple(self._images.values())

    @contextmanager
    def glancing(self) -> Iterator[None]:
        """What is loaded inside is only shown, so the action does not come to depend on it."""
        anchors = set(self.anchors)
        yield
        self.anchors = anchors

    def capture(self) -> None:
        for row in self.new:
            if isinstance(row, GameRow) and isinstance(row, Row):
                self._note(row, None)
        for row in self.dirty:
            if isinstance(row, GameRow) and isinstance(row, Row) and (before := _before(row, whole=False)):
                self._note(row, before)
        for row in self.deleted:
            if isinstance(row, GameRow) and isinstance(row, Row):
                self._note(row, _before(row, whole=True))

    def preview(self, images: Sequence[Image]) -> list[Change]:
        changes = []
        for image in images:
            row, before = self.get(_MODELS[image.table], image.id), _decoded(image)
            if isinstance(row, GameRow):
                columns = tuple(
                    (words, getattr(row, name), value)
                    for name, value in before.items()
                    if (words := _column(image.table, name).info.get("caption")) and getattr(row, name) != value
                )
                changes.append(Change(row.label, True, image.values is not None, columns))
            elif before and isinstance(ghost := _MODELS[image.table](**before), GameRow):
                changes.append(Change(ghost.label, exists=False, existed=True))
        return changes

    def restore(self, images: Sequence[Image]) -> None:
        # New rows go first, since one of them may hold a name that an older row gets back.
        for image in images:
            if image.values is None and (row := self.get(_MODELS[image.table], image.id)):
                self.delete(row)
        self.flush()
        for image in images:
            if image.values is not None:
                row = self.get(_MODELS[image.table], image.id) or _MODELS[image.table]()
                for name, value in _decoded(image).items():
                    setattr(row, name, value)
                self.add(row)
        self.flush()

    def _note(self, row: Row, values: dict[str, Any] | None) -> None:
        image = Image(row.__tablename__, row.id, values)
        self._images[row.id] = _earliest(self._images[row.id], image) if row.id in self._images else image


def combined(images: Iterable[Image]) -> list[Image]:
    """One image for each row, from the images of several actions, oldest first."""
    rows: dict[int, Image] = {}
    for image in images:
        rows[image.id] = _earliest(rows[image.id], image) if image.id in rows else image
    return list(rows.values())


def _earliest(first: Image, then: Image) -> Image:
    if first.values is None:
        return first
    return Image(first.table, first.id, (then.values or {}) | first.values)


def _before(row: Row, *, whole: bool) -> dict[str, Any]:
    state = inspect(row)
    names = state.mapper.columns.keys()
    values = {name: getattr(row, name) for name in names} if whole else {}
    for name in set(names) - state.unmodified:
        history = state.attrs[name].history
        if history.added:
            values[name] = history.deleted[0] if history.deleted else None
    return {
        name: None if value is None else _adapter(row.__tablename__, name).dump_python(value, mode="json")
        for name, value in values.items()
    }


def _decoded(image: Image) -> dict[str, Any]:
    return {
        name: None if value is None else _adapter(image.table, name).validate_python(value)
        for name, value in (image.values or {}).items()
    }


def _column(table: str, name: str) -> Column[Any]:
    return Row.metadata.tables[table].columns[name]


@cache
def _adapter(table: str, name: str) -> TypeAdapter[Any]:
    kind = _column(table, name).type
    return kind.adapter if isinstance(kind, Frozen) else TypeAdapter(kind.python_type)


@event.listens_for(Work, "before_flush")
def _capture_before_flush(session: Work, *_: object) -> None:
    session.capture()


@event.listens_for(Work, "transient_to_pending")
def _note_new(session: Work, row: Row) -> None:
    if isinstance(row, Character):
        session.aside = None


@event.listens_for(Work, "loaded_as_persistent")
@event.listens_for(Work, "detached_to_persistent")
def _note_anchor(session: Work, row: Row) -> None:
    if isinstance(row, GameRow) and row.anchor:
        session.anchors.add(row.id)
    if isinstance(row, Character):
        session.characters.add(row.id)
        session.aside = None
