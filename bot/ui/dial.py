"""Drawing a clock. The ground is transparent, and each color reads on both of Discord's themes."""

from functools import lru_cache
from io import BytesIO
from math import cos, radians, sin

lazy from PIL import Image, ImageDraw

from bot.cards.card import Dial

SIZE = 192
OVERSAMPLE = 4  # Pillow does not antialias shapes, so they are drawn large and then shrunk.

_FILLED, _HOT, _FALSE = (91, 141, 239), (217, 83, 79), (190, 90, 220)
_EMPTY, _WALL, _BRANCH = (128, 132, 142), (232, 140, 30), (59, 165, 92)
_PALE = 110
_GAP = 3  # Degrees, on each side of a tick.
_UNKNOWN_SHARE = 0.4  # Of the ring, whatever the number of ticks that it hides.


@lru_cache(maxsize=256)
def png(dial: Dial) -> bytes:
    """Slow enough to belong on a thread."""
    size = SIZE * OVERSAMPLE
    image = Image.new("RGBA", (size, size), (*_EMPTY, 0))
    draw = ImageDraw.Draw(image)

    def at(angle: float, radius: float) -> tuple[float, float]:
        return size * (0.5 + radius * cos(radians(angle))), size * (0.5 + radius * sin(radians(angle)))

    ring, width, spans = (size * 0.1, size * 0.1, size * 0.9, size * 0.9), round(size * 0.2), _spans(dial)
    for segment, (start, end) in zip(dial.segments, spans, strict=True):
        if segment.unknown:
            dots = round((end - start) / 24)
            for dot in range(dots):
                draw.circle(at(start + (dot + 0.5) * (end - start) / dots, 0.3), size * 0.028, _EMPTY)
            continue
        color = _FALSE if segment.false else _EMPTY if not segment.filled else _HOT if dial.hot else _FILLED
        draw.arc(ring, start + _GAP, end - _GAP, (*color, 255 if segment.filled else _PALE + 40 * segment.false), width)
        if segment.branch:
            draw.circle(at((start + end) / 2, 0.455), size * 0.04, _BRANCH)
    for segment, (start, _) in zip(dial.segments, spans, strict=True):
        if segment.wall:
            draw.line((at(start, 0.13), at(start, 0.48)), _WALL, round(size * 0.045))
    file = BytesIO()
    image.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def _spans(dial: Dial) -> list[tuple[float, float]]:
    """Degrees, clockwise from the top. A known tick never takes more than a sixth of an open-ended ring."""
    known = sum(not segment.unknown for segment in dial.segments)
    open_ended = known < len(dial.segments)
    each = min(60, 360 * (1 - _UNKNOWN_SHARE) / max(known, 1)) if open_ended else 360 / known
    starts = [number * each - 90 for number in range(len(dial.segments))]
    return list(zip(starts, [*starts[1:], 270], strict=True))
