"""Slowing a user who sends more than a person could."""

from collections import Counter
from math import ceil
from time import monotonic

WINDOW_SECONDS = 10
MOST = 30
MOST_SUGGESTIONS = 100  # Discord asks for them as each key is typed.


class Floodgate:
    def __init__(self, most: int | None) -> None:
        self._most = most
        self._ends = 0.0
        self._counts = Counter[int]()

    def wait_for(self, user_id: int) -> int:
        """Counts an interaction. Returns 0 if it may pass, and otherwise the seconds until one may."""
        if self._most is None:
            return 0
        if (now := monotonic()) >= self._ends:
            self._ends, self._counts = now + WINDOW_SECONDS, Counter()
        self._counts[user_id] += 1
        return ceil(self._ends - now) if self._counts[user_id] > self._most else 0
