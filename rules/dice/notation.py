"""The grammar of dice, as rulebooks print it and as people type it.

formula = sum [coin]
sum     = product {("+" | "-") product}
product = factor {("x" | "/") factor}
factor  = ["+" | "-"] (number | pool | "(" sum ")")
pool    = [count] "d" (sides | "%") ["!"] [("kh" | "kl" | "dh" | "dl") [count]] [comparison number]
"""

import re
from functools import lru_cache

from rules.dice.formula import Arithmetic, Bracketed, Formula, Negated, Node, Pool, Selection, Target
from rules.errors import RuleError

MAX_LENGTH = 300
MAX_DICE = 500
MAX_SIDES = 1_000_000
MAX_DEPTH = 10

_SIGNS = str.maketrans({"x": "×", "*": "×", "·": "×", "/": "÷", "-": "−", "–": "−", "—": "−"})
_COIN = re.compile(r"(?<=[0-9%) ])(gp|sp|cp|ep|pp|cn|gold|coins?)$")
_NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+")
_POOL = re.compile(
    r"(?P<count>[0-9]*) ?d(?P<sides>[0-9]+|%)(?P<explodes>!)?"
    r"(?: ?(?P<selection>k[hl]?|d[hl])(?P<chosen>[0-9]*))?"
    r"(?: ?(?P<comparison>[≥≤<>=]) ?(?P<number>[0-9]+))?"
)
_EXAMPLES = "Try something like 2d6+1, 1d6 x 25, 4d6kh3 or 7d10>=6."


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise RuleError(f"That roll is too long. The limit is {MAX_LENGTH} characters.")
    text = " ".join(text.lower().split())
    coin = _COIN.search(text)
    if coin:
        text = text[: coin.start()].rstrip()
    return Formula(_Reader(text).whole(), coin[0] if coin else "")


class _Reader:
    def __init__(self, text: str) -> None:
        self.typed = text.replace(">=", "≥").replace("<=", "≤")
        self.text = self.typed.translate(_SIGNS)
        self.at = 0
        self.dice = 0

    def whole(self) -> Node:
        node = self.sum(depth=0)
        if self.at < len(self.text):
            raise self.unreadable()
        return node

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while sign := self.take("+−"):
            node = Arithmetic(node, sign, self.product(depth))
        return node

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while sign := self.take("×÷"):
            node = Arithmetic(node, sign, self.factor(depth))
        return node

    def factor(self, depth: int) -> Node:
        negative = self.take("+−") == "−"
        node = self.bracketed(depth + 1) if self.take("(") else self.operand()
        return Negated(node) if negative else node

    def bracketed(self, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise RuleError(f"Brackets can go {MAX_DEPTH} deep at most.")
        inner = self.sum(depth)
        if self.take(")"):
            return Bracketed(inner)
        if self.at < len(self.text):
            raise self.unreadable()
        raise RuleError("A bracket is opened and never closed.")

    def operand(self) -> Node:
        if found := _POOL.match(self.text, self.at):
            self.at = found.end()
            return self.pool(found)
        if found := _NUMBER.match(self.text, self.at):
            self.at = found.end()
            return int(found[0].replace(",", ""))
        raise self.unreadable()

    def pool(self, found: re.Match[str]) -> Pool:
        count = int(found["count"] or 1)
        sides = 100 if found["sides"] == "%" else int(found["sides"])
        self.dice += count
        if count == 0 or self.dice > MAX_DICE:
            raise RuleError(f"Roll from 1 to {MAX_DICE} dice at a time.")
        if not 1 <= sides <= MAX_SIDES:
            raise RuleError(f"A die needs from 1 to {MAX_SIDES:,} sides.")
        if found["explodes"] and sides == 1:
            raise RuleError("A one-sided die would explode for ever.")
        selection = None
        if word := found["selection"]:
            selection = Selection(word[0] == "k", word[-1] != "l", int(found["chosen"] or 1))
            if selection.count > count:
                raise RuleError(f"You cannot keep or drop {selection.count} dice out of {count}.")
        target = Target(found["comparison"], int(found["number"])) if found["comparison"] else None
        return Pool(count, sides, bool(found["explodes"]), selection, target)

    def take(self, signs: str) -> str:
        """Step over a space, and then over the next character if it is one of `signs`."""
        self.at += self.text.startswith(" ", self.at)
        sign = self.text[self.at : self.at + 1]
        if not sign or sign not in signs:
            return ""
        self.at += 1
        return sign

    def unreadable(self) -> RuleError:
        rest = self.typed[self.at :]
        if not rest:
            return RuleError(f"That roll stops short: a number or a die should come last. {_EXAMPLES}")
        if rest[0] in "≥≤<>=":
            return RuleError("To count successes, put the target straight after the dice, as in 7d10>=6.")
        return RuleError(f"I cannot read “{rest[:20]}” in that roll. {_EXAMPLES}")
