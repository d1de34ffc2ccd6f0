"""Fitting cards into Discord's limits. Nothing is cut: what does not fit goes on in another message."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cards import text
from bot.cards.card import MAX_SIZE, Card, Field

CONTENT = 2000
EMBEDS = 10
TITLE = 256
DESCRIPTION = 4096
FIELDS = 25
FIELD_VALUE = 1024

_BLANK = "\u200b"


def as_embeds(cards: Sequence[Card]) -> list[list[Card]]:
    """Messages, each a list of cards that are small enough to be its embeds."""
    messages: list[list[Card]] = [[]]
    room = MAX_SIZE
    for part in (part for card in cards for part in _parts(card)):
        if part.size > room or len(messages[-1]) == EMBEDS:
            messages.append([])
            room = MAX_SIZE
        messages[-1].append(part)
        room -= part.size
    return messages


def as_text(cards: Sequence[Card]) -> list[str]:
    """Messages for a channel in which the bot may not embed."""
    blocks = [
        text.lines(
            card.title and f"**{card.title}**",
            card.body,
            *(f"**{field.name}**\n{field.value}" for field in card.fields),
            card.footer and f"-# {text.plain(card.footer)}",
        )
        for card in cards
    ]
    return list(_split("\n\n".join(blocks), CONTENT))


def _parts(card: Card) -> Iterator[Card]:
    first, *rest = _split(card.body, DESCRIPTION)
    part = Card(text.clip(card.title, TITLE), first, tone=card.tone, dial=card.dial)
    for body in rest:
        yield part
        part = Card("", body, tone=card.tone)
    for whole in card.fields:
        for index, value in enumerate(_split(whole.value, FIELD_VALUE)):
            field = Field(_BLANK if index else text.clip(whole.name, TITLE), value, whole.inline)
            size = part.size + len(field.name) + len(value) + len(card.footer)
            if size > MAX_SIZE or len(part.fields) == FIELDS:
                yield part
                part = Card("", tone=card.tone)
            part = Card(part.title, part.body, (*part.fields, field), card.tone, dial=part.dial)
    yield replace(part, footer=card.footer)


def _split(markdown: str, limit: int) -> Iterator[str]:
    """Break at a line, else at a space, and never between a backslash and what it escapes."""
    while len(markdown) > limit:
        head = markdown[:limit]
        cut = next((at + 1 for gap in "\n " if (at := head.rfind(gap)) > limit // 2), limit)
        cut -= (cut - len(head[:cut].rstrip("\\"))) % 2
        yield markdown[:cut] if markdown[:cut].strip() else _BLANK
        markdown = markdown[cut:]
    yield markdown if not markdown or markdown.strip() else _BLANK
