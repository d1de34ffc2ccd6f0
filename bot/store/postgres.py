"""PostgreSQL, which several processes can share."""

from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.errors import StorageError

CONNECT_SECONDS = 10
STATEMENT_SECONDS = 60

_SETTINGS = {
    "application_name": "stoolpigeon",
    "synchronous_commit": "on",
    # So that the locks of a machine that has vanished are let go within half a minute.
    "tcp_keepalives_idle": "15",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


def writers(url: URL, size: int, patience: float | None = STATEMENT_SECONDS) -> AsyncEngine:
    """Each statement sees all that is committed, so what is loaded after a lock is current."""
    return _engine(url, size, patience, isolation_level="READ COMMITTED")


def readers(url: URL, size: int, patience: float | None = STATEMENT_SECONDS) -> AsyncEngine:
    return _engine(url, size, patience, isolation_level="REPEATABLE READ").execution_options(postgresql_readonly=True)


def claimant(url: URL) -> AsyncEngine:
    return _engine(url, 1, CONNECT_SECONDS, isolation_level="AUTOCOMMIT")


def _engine(url: URL, size: int, patience: float | None, **options: Any) -> AsyncEngine:
    if not find_spec("asyncpg"):
        raise StorageError("PostgreSQL needs the postgres extra. Install again, as stoolpigeon[postgres].")
    # asyncpg reads the URL itself, since it knows libpq's options, such as sslmode.
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    return create_async_engine(
        "postgresql+asyncpg://",
        connect_args={
            "dsn": dsn,
            "timeout": CONNECT_SECONDS,
            "max_cached_statement_lifetime": 0,
            "command_timeout": patience,
            "server_settings": _SETTINGS,
        },
        pool_size=size,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        **options,
    )
