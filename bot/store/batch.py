"""What lets several jobs share a transaction cheaply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Insert, event, insert
from sqlalchemy.engine.interfaces import ExecutionContext
from sqlalchemy.orm import Session

from bot.store.models import Decision, LedgerLine, LogEntry, Notice
from bot.store.rows import Row

# Nearly every action adds these. None of their columns has a default.
_HELD_BACK = (LogEntry, Notice, Decision, LedgerLine)
_INSERTS: dict[type[Row], Insert] = {model: insert(model).execution_options(minds_backlog=True) for model in _HELD_BACK}


class Batch:
    """New rows of the commonest tables wait in a backlog, to go in with one statement for each table.

    No statement can miss them, since a table's rows go in before any that names it. Only one with the option
    `minds_backlog` is let by, and it must look through the backlog itself.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.backlog: dict[type[Row], list[dict[str, Any]]] = defaultdict(list)
        self._savepoint_wanted = False
        event.listen(connection, "before_cursor_execute", self._before_statement, named=True)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """The savepoint is set only at the first write, since most jobs make none until they are done."""
        self._savepoint_wanted = True
        try:
            yield
        except Exception:
            if not self._savepoint_wanted and self.connection.in_transaction():
                self.connection.exec_driver_sql("ROLLBACK TO job")
            raise
        finally:
            self._savepoint_wanted = False

    def take_from(self, session: Session) -> None:
        """Flush a session that has done its work."""
        new = [row for row in session.new if isinstance(row, _HELD_BACK)]
        for row in new:
            session.expunge(row)
        session.flush()
        for row in new:
            self.backlog[type(row)].append({each.key: vars(row).get(each.key) for each in row.__table__.columns})

    def insert(self, models: Iterable[type[Row]] = _HELD_BACK) -> None:
        for model in models:
            if rows := self.backlog.pop(model, None):
                self.connection.execute(_INSERTS[model], rows)

    def _before_statement(self, statement: str, context: ExecutionContext, **_: object) -> None:
        if context.execution_options.get("minds_backlog"):
            return
        if self._savepoint_wanted and not statement.startswith("SELECT"):
            self.insert()  # Other jobs' rows must not be rolled back with this one's.
            self._savepoint_wanted = False
            self.connection.exec_driver_sql("SAVEPOINT job")
        elif self.backlog:
            self.insert(model for model in _HELD_BACK if model.__tablename__ in statement)
