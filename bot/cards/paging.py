"""A page of a list, and the buttons that turn it."""

from dataclasses import dataclass, replace

from bot.cards.card import Address, Button, Card


@dataclass(frozen=True, slots=True)
class Page[T]:
    items: list[T]
    number: int  # From 1.
    more: bool


def paged[T](card: Card, page: Page[T], verb: str, subject: int, query: str = "") -> Card:
    turns = (("Previous", page.number - 1, page.number > 1), ("Next", page.number + 1, page.more))
    buttons = [Button(label, Address(verb, subject, f"{to}:{query}")) for label, to, there in turns if there]
    return replace(card.adding(*buttons), footer=f"Page {page.number}" if buttons else "")


def turned(arg: str) -> tuple[int, str]:
    """The page and the query that a button asks for."""
    number, _, query = arg.partition(":")
    return int(number or 1), query
