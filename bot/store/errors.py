"""What goes wrong with storage."""

from sqlalchemy.exc import InterfaceError, OperationalError

# PostgreSQL's classes for: connection, login, no such database, resources, not ready, shut down, and system.
_OUTAGES = ("08", "28", "3D", "53", "55", "57", "58")
DEADLOCK = "40P01"


class StorageError(Exception):
    """The database cannot be used. The message is written for the operator."""


class Outage(Exception):
    """The database is full or out of reach. This has been logged, and may pass."""


def is_outage(error: Exception) -> bool:
    if code := sqlstate(error):
        return code.startswith(_OUTAGES)
    return isinstance(error, OSError | OperationalError | InterfaceError)


def sqlstate(error: Exception) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""
