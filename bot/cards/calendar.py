"""The calendar."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Style, Tone, fields

ADVANCE = "advance"
QUIET = "quiet"

MAX_LINES = 40

# The same line whatever happened, so that it gives nothing away.
NEW_DOWNTIME = Card("A new downtime is open", "`/status` shows what your character can do.")


@dataclass(frozen=True, slots=True)
class Ahead:
    """What a move of the calendar will bring."""

    downtimes: int
    dated: Sequence[str]
    due: Sequence[str]
    unanswered: Sequence[str]
    lapsing: Sequence[tuple[str, int]]


def preview(campaign_id: int, today: int, days: int, ahead: Ahead, arg: str) -> Card:
    losses = [f"{text.plain(name)}: {text.counted(actions, 'action')}" for name, actions in ahead.lapsing]
    several = ahead.downtimes > 1
    return Card(
        f"Go from day {today} to day {today + days}?" if days else "Open a new downtime today?",
        f"{_opened(ahead.downtimes)} open{'' if several else 's'}.",
        fields(
            Field("On the way", text.listed(ahead.dated, MAX_LINES)),
            Field(f"Falls due{' in each, as things stand' if several else ''}", text.listed(ahead.due, MAX_LINES)),
            Field(
                "Unanswered, and would count as refused", text.listed([*map(text.plain, ahead.unanswered)], MAX_LINES)
            ),
            Field("Actions that would lapse", text.listed(losses, MAX_LINES)),
        ),
        Tone.DM,
        (Button("Confirm", Address(ADVANCE, campaign_id, arg), Style.MAIN),),
    )


def advanced(day: int, downtimes: int) -> Card:
    return Card(f"It is day {day}", f"{_opened(downtimes)} opened. `/dm undo` takes this back.", tone=Tone.DONE)


def following(zone: str, midnight: int) -> Card:
    body = f"A game day passes at each midnight in {text.plain(zone)}. The next is {text.moment(midnight)}."
    return Card("The calendar follows real time", text.lines(body, "`/dm advance` still adds days."), tone=Tone.DM)


def unspent(campaign_id: int, name: str, lapses: int) -> Card:
    body = f"It lapses {text.moment(lapses)}. `/status` shows what you can do."
    stop = Button("Stop these reminders", Address(QUIET, campaign_id))
    return Card(f"{text.plain(name)} has an action to spend", body, buttons=(stop,))


def _opened(downtimes: int) -> str:
    return {0: "No new downtime", 1: "A new downtime"}.get(downtimes, f"{downtimes} downtimes")
