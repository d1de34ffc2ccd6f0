"""Telling the operator of an outage once, and of its end."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.store.errors import Outage, is_outage

log = logging.getLogger(__name__)


class Health:
    def __init__(self, use: str) -> None:
        self._use = use
        self._failing = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not is_outage(error):
                raise
            if not self._failing:
                log.exception("The database is failing for %s. Its disk may be full, or it may be gone.", self._use)
            self._failing = True
            raise Outage from error
        if self._failing:
            log.warning("The database works again for %s.", self._use)
        self._failing = False
