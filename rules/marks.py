"""The marks that a DM puts on a tick or a rumor. None may stay in the text, or show where it was."""

import re
from dataclasses import dataclass
from itertools import islice

from rules.errors import RuleError

_VERDICT = r"true|false|lie|t|f"
_DASH = r"\s[-–—]\s"
_MARK = re.compile(
    rf"""(?P<emphasis>[*_`~|]{{0,8}})(?:
        \\?\[\s*(?P<kind>wall|branch)\b\s*+[:=–—-]?\s*+(?P<words>[^\[\]]*?)\\?\]
        | \\?[\[({{]\s*(?P<bracketed>{_VERDICT})\s*\\?[\])}}]
    )(?P=emphasis)
    | ^(?P<leading>{_VERDICT})\s*(?:[:\t|]|{_DASH})
    | (?:\t(?!\s*?\t)|\||{_DASH}|(?<=[.!?])\s(?=(?:true|false)\b))\s*(?P<trailing>{_VERDICT})\.?$""",
    re.IGNORECASE | re.VERBOSE,
)
_BOTCHED = re.compile(
    r"""\[\s*(?:wal\w?|br[aenu]{1,2}n?ch\w{0,2})\s*(?:[:\]]|$)
    | [({]\s*(?:wall|branch)\s*[:)}] | ^\s*(?:wall|branch)\s*:
    | [\[({][^\[\](){}]*\b(?:true|false|fasle|flase|fals|lie)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN = str.maketrans("", "", "*_`~")  # Emphasis can hide a mark, as in **False:**.
_STOPS = ".,;:!?"


@dataclass(frozen=True, slots=True)
class Marked:
    text: str
    false: bool | None = None  # None with no verdict.
    wall: str | None = None
    branch: str | None = None


def read(typed: str) -> Marked:
    text, found = _unmarked(typed := typed.strip())
    text, more = _unmarked(text)  # With a wall or a branch gone, a verdict may now stand at either end.
    marks = dict(found := found + more)
    if len(marks) < len(found) or _BOTCHED.search(text) or _MARK.search(text.translate(_PLAIN)):
        raise RuleError(
            f"I cannot read the marks in “{typed[:40]}”. Use [true] or [false], [wall: …] and [branch: …], once each."
        )
    false = marks["verdict"] == "false" if "verdict" in marks else None
    return Marked(text, false, marks.get("wall"), marks.get("branch"))


def require_none(text: str) -> None:
    """For words that go to a player as they stand. Ordinary prose passes."""
    for mark in _MARK.finditer(text):
        if mark["kind"] or len(mark["bracketed"] or "") > 1:
            raise RuleError(f"The player would read “{mark[0][:40]}”. Marks have no effect here, so leave it out.")


def _unmarked(typed: str) -> tuple[str, list[tuple[str, str]]]:
    text, at, found = "", 0, list[tuple[str, str]]()
    for mark in islice(_MARK.finditer(typed), 4):  # There are three kinds, so a fourth is a repeat.
        verdict = (mark["bracketed"] or mark["leading"] or mark["trailing"] or "").lower()
        found.append(("verdict", "true" if verdict[0] == "t" else "false") if verdict else _kind(mark))
        text, at = _closed_up(text, typed[at : mark.start()]), mark.end()
    return _closed_up(text, typed[at:]).rstrip(" \t|–—-") if found else typed, found


def _kind(mark: re.Match[str]) -> tuple[str, str]:
    return mark["kind"].lower(), mark["words"].strip()


def _closed_up(before: str, after: str) -> str:
    """The words on either side of a mark, as they would have been typed without it."""
    before = before.rstrip()
    if not before:
        return re.sub(r"^\s*(?:[:|]|[-–—]\s)?\s*", "", after)
    if before[-1] in _STOPS:
        after = after.lstrip(_STOPS)
    after = after.lstrip(" \t")
    gap = " " if after.translate(_PLAIN) and after[0] not in f"{_STOPS}\n" else ""
    return before + gap + after
