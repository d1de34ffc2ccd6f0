"""A queue in which nobody can crowd anybody else out."""

from collections import OrderedDict, deque


class Turns[T]:
    """Each party's items come out in order, and the parties take turns."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[int, deque[T]] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, party: int, item: T) -> None:
        self._waiting.setdefault(party, deque()).append(item)

    def take(self) -> T:
        party, items = self._waiting.popitem(last=False)
        if len(items) > 1:
            self._waiting[party] = items
        return items.popleft()
