"""The rows that nearly every action adds, held back so that a whole transaction's go in with one statement a table."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Insert, event, insert
from sqlalchemy.engine.interfaces import ExecutionContext
from sqlalchemy.orm import Session

from bot.store.models import Decision, LedgerLine, LogEntry, Notice
from bot.store.rows import Row

HELD_BACK = (LogEntry, Notice, Decision, LedgerLine)  # None of their columns has a default.

_INSERTS: dict[type[Row], Insert] = {model: insert(model) for model in HELD_BACK}


class Backlog:
    """No statement can miss them: a table's rows go in before any that names it.

    Only a query with the option `minds_backlog` is let by, and it must look through `rows` itself.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.rows: dict[type[Row], list[dict[str, Any]]] = defaultdict(list)
        event.listen(connection, "before_cursor_execute", self._before_statement, named=True)

    def take_from(self, session: Session) -> None:
        """Flush the rest of a session that has done its work."""
        new = [row for row in session.new if isinstance(row, HELD_BACK)]
        for row in new:
            session.expunge(row)
        session.flush()
        for row in new:
            self.rows[type(row)].append({name: vars(row).get(name) for name in row.__table__.columns.keys()})  # noqa: SIM118

    def insert(self, *models: type[Row]) -> None:
        for model in models:
            if rows := self.rows.pop(model, None):
                self._connection.execute(_INSERTS[model], rows)

    def _before_statement(self, statement: str, context: ExecutionContext, **_: object) -> None:
        if self.rows and not context.execution_options.get("minds_backlog"):
            self.insert(*(model for model in HELD_BACK if model.__tablename__ in statement))
