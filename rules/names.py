"""Names, lists and numbers as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable

lazy from rapidfuzz import process

from rules.errors import RuleError

MAX_NAME = 60

_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "–": "-", "‑": "-"})
# Spaces, apostrophes, Latin accents and invisible characters. Other scripts' marks tell names apart.
_IGNORED = re.compile(r"[\s'`‘’‛ʹʻʼ′\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")
_WHOLE_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]{1,12})) ?[^\W\d_]*\.?")
_LIST_MARK = re.compile(r"^[\s\ufeff]*(?:[-*•]|[0-9]{1,2}[.)])\s+|^\s*[-*_=]{3,}\s*$")
_ARTICLE = re.compile(r"^\s*the\s+", re.IGNORECASE)
_SHORTHAND = re.compile(r"[0-9] ?[km]$", re.IGNORECASE)


def fold(name: str) -> str:
    """What two spellings of one name share, whatever their case, accents, spacing or apostrophes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_LETTERS)


def topic(name: str) -> str:
    """As `fold`, for a place, a group or a question: "the Mint" and "Mint?" are one."""
    return fold(_ARTICLE.sub("", name)).rstrip("?") or fold(name)


def nearest(typed: str, names: Iterable[str], least: int, key: Callable[[str], str] = fold) -> str | None:
    """The name that was probably meant, if one scores `least` out of 100."""
    found = process.extractOne(typed, list(names), processor=key, score_cutoff=least)
    return found[0] if found else None


def tidy(text: str, what: str, limit: int = MAX_NAME) -> str:
    """One line of text that says something. `what` names it in a refusal."""
    text = " ".join(text.split())
    if not fold(text):
        raise RuleError(f"{what} cannot be blank.")
    if len(text) > limit:
        raise RuleError(f"{what} can be {limit} characters at most.")
    return text


def unlisted(line: str) -> str:
    """A line without the bullet or the number that made it part of a list. Of a ruled line, nothing is left."""
    return _LIST_MARK.sub("", line).strip()


def split(text: str) -> list[str]:
    """The items of a list typed with semicolons, each once."""
    items: dict[str, str] = {}
    for item in text.split(";"):
        if key := fold(item):
            items.setdefault(key, " ".join(item.split()))
    return list(items.values())


def whole_number(text: str, what: str, low: int, high: int) -> int:
    """A number typed into a form: 1200, 1,200 or 1 200 gp."""
    text = " ".join(text.replace("−", "-").split())
    found = None if _SHORTHAND.search(text) else _WHOLE_NUMBER.fullmatch(text)
    if not found or not low <= (number := int(re.sub("[, ]", "", found[1]))) <= high:
        raise RuleError(f"{what} must be a whole number from {low:,} to {high:,}, not “{text[:20]}”.")
    return number
