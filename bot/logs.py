"""Logging that holds no token and no game text."""

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    """Writes where an exception happened and of what kind it is, but never its message.

    Libraries put what they were handed into their messages: SQL parameters, invalid input, payloads.
    """

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached the whole of it.
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        lines: list[str] = []
        error, seen = ei[1], set()
        while error and id(error) not in seen:
            seen.add(id(error))
            codes = [
                str(code)
                for name in ("sqlite_errorname", "errno", "status", "code")
                if (code := getattr(error, name, None))
            ]
            kind = f"{type(error).__module__}.{type(error).__qualname__} {' '.join(codes)}".rstrip()
            lines = [*traceback.format_tb(error.__traceback__), f"{kind}\n", *lines]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


def start(level: str, handler: logging.Handler) -> None:
    """`level` applies to the bot's own lines. Below it, libraries log payloads and parameters."""
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level.upper())
