"""Dice that fall as a script says."""

from collections import deque

from rules.dice import Dice


class LoadedDice:
    def __init__(self, afterwards: Dice | None = None) -> None:
        """With no dice for `afterwards`, a roll that the script did not foresee is an error."""
        self.faces: deque[int] = deque()
        self.afterwards = afterwards

    def load(self, *faces: int) -> LoadedDice:
        self.faces.extend(faces)
        return self

    def randint(self, low: int, sides: int, /) -> int:
        if not self.faces and self.afterwards:
            return self.afterwards.randint(low, sides)
        if not self.faces or not low <= self.faces[0] <= sides:
            raise LookupError(f"The script has no face for a d{sides}.")
        return self.faces.popleft()
