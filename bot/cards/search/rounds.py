"""Checks, the result of a round, and the case file that the rounds make."""

from collections.abc import Sequence

from bot.cards import rolls, text
from bot.cards.card import Address, Button, Card, Field, File, Form, TextBox, Tone, fields
from bot.cards.decisions import Choices, prompt
from bot.cards.paging import Page, paged
from bot.cards.search import consent, scoreboard
from bot.cards.search.scoreboard import Public
from rules.ruleset import Side
from rules.search.hunt import Phase, Play, Round, Searcher
from rules.search.pool import MAX_RATING, Check


def own(search: Public, who: Searcher, check: Check | None) -> Card:
    heading = f"{who.name} {'rolls' if check else 'passes'} in round {search.hunt.round}: {search.quarry}"
    return Card(
        text.plain(heading), text.lines(_check(check), "The channel sees it when the round closes.") if check else ""
    )


def result(search: Public, played: Round) -> Card:
    """`search` is as the round leaves it."""
    card = Card(
        f"Round {played.number}: {text.plain(search.quarry)}",
        text.lines(_verdict(played), f"**{scoreboard.score(search.hunt)}.**"),
        fields(*(Field(side.capitalize(), _plays(played, side)) for side in Side)),
        Tone.GOOD if played.winner else Tone.DONE,
    )
    return card if search.hunt.phase is Phase.OPEN else card.adding(scoreboard.state(search))


def ending(search: Public) -> Card:
    return Card(search.title, f"**{scoreboard.score(search.hunt)}.**", (scoreboard.state(search),), Tone.DONE)


def case(search: Public, page: Page[Round]) -> Card:
    card = Card(
        f"Case file: {text.plain(search.quarry)}",
        scoreboard.score(search.hunt) + ("." if page.items else ". No round has closed yet."),
        tuple(Field(f"Round {each.number}", _account(each)) for each in page.items),
        buttons=(Button("Download", Address(scoreboard.DOWNLOAD, search.id)),),
    )
    return paged(card, page, scoreboard.CASE_PAGE, search.id)


def case_file(search: Public, every: Sequence[Round]) -> Card:
    now = scoreboard.state(search)
    parts = (
        f"# {search.title}",
        *(f"{side.capitalize()}: {scoreboard.names(search.hunt.side(side))}" for side in Side),
        *(f"## Round {each.number}\n\n" + _account(each).replace("\n", "  \n") for each in every),
        f"## {now.name if search.hunt.phase is Phase.OVER else 'So far'}\n\n{scoreboard.score(search.hunt)}.\n",
    )
    return Card(f"Case file: {text.plain(search.quarry)}", file=File("case-file.md", "\n\n".join(parts).encode()))


def check_title(name: str, traits: Sequence[str], quarry: str) -> str:
    return f"{name} would roll {' + '.join(traits)}: {quarry}"


def ratings_form(names: Sequence[str], choices: Choices) -> Form:
    boxes = (TextBox(f"rating:{at}", name, 2, f"From 0 to {MAX_RATING}") for at, name in enumerate(names))
    return choices.form("Fill in and roll", "fill", *boxes)


def justification(heading: str, why: str, choices: Choices) -> Card:
    ask = prompt("Does that hold up?", "The other side or the DM decides. If it does, the dice fall.")
    return Card(text.plain(heading), text.plain(why), (ask,), buttons=consent.answers(choices))


def _successes(count: int) -> str:
    return f"{count} success{'' if count == 1 else 'es'}"


def _check(check: Check) -> str:
    traits = text.plain(" + ".join(f"{each.name} {each.value}" for each in check.traits))
    return f"{traits} at {check.difficulty}: {rolls.dice(check.roll)} = **{_successes(check.successes)}**"


def _play(play: Play) -> str:
    if not play.check:
        return f"{text.plain(play.name)} passes."
    why = f" “{text.plain(play.check.why)}”" if play.check.why else ""
    return f"{text.bold(play.name)}, {_check(play.check)}{why}"


def _plays(played: Round, side: Side) -> str:
    return text.lines(*(_play(play) for play in played.plays if play.side is side))


def _account(played: Round) -> str:
    return text.lines(*(_plays(played, side) for side in Side), _verdict(played))


def _verdict(played: Round) -> str:
    if played.void:
        return "Nobody rolled, so the round is void."
    seeker, hider = (played.deciding(side) for side in Side)
    best = f"{text.plain(seeker.name)}'s {played.score(Side.SEEKERS)}" if seeker else "0, with no roll"
    worst = f"{text.plain(hider.name)}'s {played.score(Side.HIDERS)}" if hider else "0, with no roll"
    outcome = f"a victory for the {played.winner}" if played.winner else "a tie, and no victory"
    return f"The seekers' best is {best}, and the hiders' worst is {worst}: **{outcome}**."
