"""Copies of a SQLite file, which are whole even while a bot is writing to it."""

from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from sqlite3 import SQLITE_OK
from tempfile import TemporaryDirectory

from bot.store import sqlite, upkeep
from bot.store.errors import StorageError


def create(path: Path) -> None:
    """An empty file, unless there is one. It will hold every campaign's secrets, so it is for its owner alone."""
    with upkeep.plainly(path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)


def save(source: Path, target: Path) -> None:
    """`target` appears only once it is complete."""
    with upkeep.plainly(target):
        if target.exists():
            raise StorageError(f"{target} is there already, and was left as it was. Give a new name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as folder:
            create(draft := Path(folder, target.name))
            overwrite(draft, source)
            with closing(sqlite.connect(draft)) as file:
                file.execute("PRAGMA journal_mode=DELETE")  # One file, with nothing beside it.
            draft.rename(target)


def beside(source: Path, why: str) -> Path:
    target = dated(source, source.parent, why)
    save(source, target)
    return target


def dated(source: Path, folder: Path, why: str) -> Path:
    """A name that is free."""
    stem = f"{source.stem}-{why}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    return next(path for n in count() if not (path := folder / f"{stem}{f'-{n}' if n else ''}.db").exists())


def replace(target: Path, source: Path) -> Path:
    """In one transaction. Returns a copy of the target, made once nothing more can be written to it."""
    saved: list[Path] = []

    def after_a_page(status: int, *_: int) -> None:
        if status == SQLITE_OK and not saved:  # The first page has taken the target's write lock.
            saved.append(beside(target, "before-restore"))

    with closing(sqlite.connect(source)) as old, closing(sqlite.connect(target)) as new:
        old.backup(new, pages=1, progress=after_a_page)
    return saved[0]


def overwrite(target: Path, source: Path) -> None:
    with closing(sqlite.connect(source)) as old, closing(sqlite.connect(target)) as new:
        old.backup(new)
