"""Small pieces of wording that many cards share."""

import re
from collections.abc import Iterable, Sequence
from zlib import crc32

_MARKUP = re.compile(
    r"(?P<link>https?://[\w./?=&%#+~:-]+)"  # Discord would show the backslashes inside a link.
    r"|[\\*_~|`\[\]<@]"
    r"|^(?P<indent>[^\S\n]*(?:[0-9]+(?=\.\s))?)(?P<block>[>#.-])",
    re.MULTILINE,
)


def plain(typed: str) -> str:
    """Text that shows as it was typed, and mentions nobody."""
    return _MARKUP.sub(_escape, typed)


def _escape(found: re.Match[str]) -> str:
    if found["block"]:
        return f"{found['indent']}\\{found['block']}"
    return found["link"] or f"\\{found[0]}"


def bold(typed: str) -> str:
    return f"**{plain(typed)}**"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def lines(*maybe: str | None) -> str:
    return "\n".join(line for line in maybe if line)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"• {item}" for item in items)


def listed(items: Sequence[str], most: int) -> str:
    """Bullets for the first few, and a count of the rest."""
    rest = len(items) - most
    return lines(bullets(items[:most]), f"…and {rest:,} more." if rest > 0 else None)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def coins(amount: int, coin: str) -> str:
    return f"{amount:,} {plain(coin)}"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def moment(seconds: int) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{seconds}:f> (<t:{seconds}:R>)"


def stamp(*values: object) -> str:
    """A short name for some values, by which a form tells whether they have changed while it was open."""
    return str(crc32(repr(values).encode()))
