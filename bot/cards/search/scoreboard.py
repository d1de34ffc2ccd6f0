"""The scoreboard, which anyone can read. It says who has acted in the open round, and never how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Menu, Option, Part, Style, Tone, fields
from rules.ruleset import SearchRule, Side
from rules.search import pool
from rules.search.hunt import HOUR, Hunt, Phase, Searcher

OPEN = "search"
ROLL = "search-roll"
PASS = "search-pass"  # noqa: S105
ASK_JOIN = "ask-join"
JOIN = "join"
GO_ON = "search-on"
CLOSE = "close-round"
CALL_OFF = "call-off"
MOVE = "move-search"
CONCEDE = "concede"
CASE = "case"
CASE_PAGE = "case-page"
DOWNLOAD = "case-file"


@dataclass(frozen=True, slots=True)
class Public:
    id: int
    quarry: str
    hunt: Hunt
    rule: SearchRule

    @property
    def title(self) -> str:
        return f"The search for {text.plain(self.quarry)}"


def interval(seconds: int) -> str:
    hours = seconds // HOUR
    size, unit = next(each for each in ((168, "week"), (24, "day"), (1, "hour")) if hours % each[0] == 0)
    return text.counted(hours // size, unit) if hours else "none"


def terms(search: Public, *, history: bool = True) -> str:
    pace = (
        f"A round every {interval(search.hunt.interval).removeprefix('1 ')}"
        if search.hunt.interval
        else "Each round follows at once"
    )
    retry = (
        f" This is search {search.hunt.attempt} of {search.rule.attempts}."
        if history and search.hunt.attempt > 1
        else ""
    )
    return f"{pace}, and {search.rule.victories} victories win.{retry}"


def names(searchers: Sequence[Searcher]) -> str:
    return text.plain(", ".join(f"{each.name}{'' if each.character_id else ' (NPC)'}" for each in searchers))


def score(hunt: Hunt) -> str:
    return f"Seekers {hunt.victories.count(Side.SEEKERS)}, hiders {hunt.victories.count(Side.HIDERS)}"


def board(search: Public) -> Card:
    hunt, over = search.hunt, search.hunt.phase is Phase.OVER
    card = Card(
        search.title,
        "" if over else terms(search),
        (*(_side(search, side) for side in Side), state(search)),
        Tone.DONE if over else Tone.PLAIN,
    )
    return card.adding(
        *turn_buttons(search),
        Button("Go on", Address(GO_ON, search.id, str(hunt.round)), Style.MAIN) if hunt.phase is Phase.PAUSED else None,
        None if over else join_button(search.id),
        Button("Case file", Address(CASE, search.id, "1:")),
    )


def turn_buttons(search: Public) -> tuple[Button, ...]:
    """They name the round, so that a late tap does not land in the next."""
    turn = str(search.hunt.round)
    buttons = (
        Button("Roll", Address(ROLL, search.id, turn), Style.MAIN),
        Button("Pass", Address(PASS, search.id, turn)),
    )
    return buttons if search.hunt.phase is Phase.OPEN else ()


def join_button(search_id: int) -> Button:
    return Button("Join", Address(ASK_JOIN, search_id))


def state(search: Public) -> Field:
    hunt = search.hunt
    match hunt.phase:
        case Phase.OPEN:
            closes = (
                f"It closes {text.moment(hunt.due)}."
                if hunt.due
                else f"Once one acts, the rest have {interval(search.rule.hours_to_act * HOUR)}."
            )
            return Field(f"Round {hunt.round}", text.lines(f"Yet to act: {names(hunt.waiting)}", closes))
        case Phase.RESTING:
            return Field(f"Round {hunt.round}", f"It opens {text.moment(hunt.due or 0)}.")
        case Phase.PAUSED:
            return Field("Paused", f"Nobody has rolled for {text.counted(hunt.voids, 'round')}. Either side can go on.")
        case Phase.OVER:
            return _outcome(search)


def for_dms(search: Public, secret: str) -> Card:
    hunt, turn = search.hunt, str(search.hunt.round)
    return replace(board(search), tone=Tone.DM).adding(
        *fields(Field("For the DMs alone", text.plain(secret))),
        Button("Close the round", Address(CLOSE, search.id, turn)) if hunt.phase is Phase.OPEN else None,
        Button("Open it now", Address(GO_ON, search.id, turn)) if hunt.phase is Phase.RESTING else None,
        None if hunt.phase is Phase.OVER else Button("Move it here", Address(MOVE, search.id)),
        None if hunt.phase is Phase.OVER else Button("Call it off", Address(CALL_OFF, search.id), Style.DANGER),
    )


def record(search: Public, secret: str) -> Card:
    """Sent to the DMs at the start and the end. A direct message is no place to move it to."""
    card = for_dms(search, secret)
    return replace(card, buttons=tuple(each for each in card.buttons if each.address.verb not in (ROLL, PASS, MOVE)))


def call(search: Public, heading: str, channel_id: int) -> Card:
    """Sent to those whose turn it is."""
    body = f"The scoreboard is in {text.channel(channel_id)}. `/search check` rolls other traits."
    return Card(f"{heading}: {text.plain(search.quarry)}", body, (state(search),), buttons=turn_buttons(search))


def confirm_conceding(search: Public, who: Searcher) -> Card:
    alone = len(search.hunt.side(who.side)) == 1
    return Card(
        f"Concede {search.title[0].lower()}{search.title[1:]}?",
        f"{text.plain(who.name)} gives up, and the {who.side.other} win."
        if alone
        else f"{text.plain(who.name)} leaves, and the other {who.side} go on.",
        tone=Tone.MIXED,
        buttons=(
            Button("Confirm", Address(CONCEDE, search.id, f"{search.hunt.party.index(who)}:{alone:d}"), Style.DANGER),
        ),
    )


def summary(searches: Sequence[tuple[int, str, str]]) -> list[Part]:
    """Each is an id, a quarry and a few words on where it stands."""
    if not searches:
        return []
    items = text.bullets(f"{text.bold(quarry)}: {words}" for _, quarry, words in searches)
    options = tuple(Option(quarry, str(search_id), words) for search_id, quarry, words in searches)
    return [Field("Searches", items), Menu("Open a search", OPEN, options)]


def _side(search: Public, side: Side) -> Field:
    hunt, basic = search.hunt, search.rule.sides[side]
    won = hunt.victories.count(side)
    check = f"{basic.attribute} + {basic.skill} at difficulty {pool.difficulty(search.rule, side, hunt.attempt)}"
    return Field(
        f"{side.capitalize()} {'●' * won}{'○' * (search.rule.victories - won)} {won}",
        text.lines(names(hunt.side(side)), f"*{text.plain(check)}*"),
        inline=True,
    )


def _outcome(search: Public) -> Field:
    hunt, rule = search.hunt, search.rule
    if not hunt.winner:
        return Field("Called off", "The DM has ended it, with no winner.")
    conceded = f"The {hunt.winner.other} concede. " if hunt.victories.count(hunt.winner) < rule.victories else ""
    if hunt.winner is Side.SEEKERS:
        told = "The hiders or the DM now tell the seekers what they have found. Getting hold of it is another story."
        return Field("Discovery", conceded + told)
    again = f"`/search retry` starts again, at difficulty {pool.difficulty(rule, Side.SEEKERS, hunt.attempt + 1)}."
    return Field(
        "The hiders win",
        conceded + (again if hunt.attempt < rule.attempts else "These seekers have had their last search."),
    )
