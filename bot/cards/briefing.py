"""What the DM should have in mind for a game."""

from collections.abc import Mapping, Sequence

from bot.cards import conditions, text
from bot.cards.card import Card, Field, Tone
from bot.cards.conditions import Shown
from rules.clock import Ticks
from rules.conditions import Troubled
from rules.troubles import STORY

MAX_LINES = 13  # In a section, for each character.
HEADINGS = UNAVAILABLE, DEBTS, ENEMIES, ENCOUNTERS, HOOKS, UNDER_WAY, BELIEFS, ON_YOU, ON_PLAYERS = (
    "Unavailable",
    "Debts",
    "Enemies",
    "Encounters owed",
    "Hooks",
    "Under way",
    "False beliefs",
    "Waiting on you",
    "Waiting on players",
)


def condition(shown: Shown) -> str:
    story = shown.payload.trouble.text if isinstance(shown.payload, Troubled) else ""
    return conditions.line(
        shown, named=True, words=text.plain(text.clip(story, 150)) if shown.payload.sort in STORY else ""
    )


def belief(name: str, slant: str, told: str, truth: str) -> str:
    note = f" *The truth: {text.plain(text.clip(truth, 150))}*" if truth else ""
    return f"{text.plain(name)} ({slant}): “{text.plain(text.clip(' '.join(told.split()), 150))}”{note}"


def under_way(name: str, about: str, progress: int, ticks: Ticks) -> str:
    wall = next((tick.wall for tick in ticks[progress : progress + 1] if tick.wall), None)
    needs = f" The next takes: {text.plain(wall)}" if wall else ""
    return f"{text.plain(name)}: {text.bold(about)}, {progress} of {len(ticks)}.{needs}"


def job(name: str, target: str, due: int | None) -> str:
    return (
        f"{text.plain(name)}: on the contract for {text.bold(target)}{f', which is ready on day {due}' if due else ''}."
    )


def briefing(names: Sequence[str], sections: Mapping[str, Sequence[str]]) -> Card:
    shown = tuple(
        Field(name, text.listed(sections[name], MAX_LINES * len(names))) for name in HEADINGS if sections.get(name)
    )
    body = text.lines(text.plain(", ".join(names)), None if shown else "Nothing hangs over any of them.")
    return Card("Briefing", body, shown, Tone.DM)
