"""Alembic's entry point. The bot hands over a connection; by hand, pass `-x database=FILE`."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import URL, Connection, create_engine

from bot.store.models import Campaign
from bot.store.rows import Frozen


def _render(kind: str, item: Any, _: object) -> str | Literal[False]:
    """Migrations name the stored type, so that they do not depend on today's models."""
    return "sa.Text()" if kind == "type" and isinstance(item, Frozen) else False


def _run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=Campaign.metadata,
        render_as_batch=True,
        render_item=_render,
    )
    context.run_migrations()


if handed := context.config.attributes.get("connection"):
    _run(handed)
else:
    file = context.get_x_argument(as_dictionary=True)["database"]
    with create_engine(URL.create("sqlite", database=file)).begin() as opened:
        _run(opened)
