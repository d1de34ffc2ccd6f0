"""The calendar."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Style, Tone, fields

ADVANCE = "advance"

# The same line whatever happened, so that it gives nothing away.
NEW_DOWNTIME = Card("A new downtime is open", "`/status` shows what your character can do.")


def preview(
    campaign_id: int, today: int, days: int, downtimes: int, lapsing: Sequence[tuple[str, int]], arg: str
) -> Card:
    losses = text.bullets(f"{text.plain(name)}: {text.counted(actions, 'action')}" for name, actions in lapsing)
    return Card(
        f"Go from day {today} to day {today + days}?" if days else "Open a new downtime today?",
        f"{_opened(downtimes)} open{'' if downtimes > 1 else 's'}.",
        fields(Field("Unspent now, and would lapse", losses)),
        Tone.DM,
        (Button("Confirm", Address(ADVANCE, campaign_id, arg), Style.MAIN),),
    )


def advanced(day: int, downtimes: int) -> Card:
    return Card(f"It is day {day}", f"{_opened(downtimes)} opened. `/dm undo` takes this back.", tone=Tone.DONE)


def _opened(downtimes: int) -> str:
    return {0: "No new downtime", 1: "A new downtime"}.get(downtimes, f"{downtimes} downtimes")
