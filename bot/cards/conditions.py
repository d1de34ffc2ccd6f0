"""Conditions: what each one means, and the way out of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Menu, Option, Part, Style, Tone, fields
from bot.cards.paging import Page, paged
from rules.conditions import Aftermath, Fate, Heat, Lasting, StandingPrice, Stonewall, Troubled
from rules.contract.tables import Corpse
from rules.ruleset import Effect
from rules.troubles import CLOSING

ALL = "conditions"
OF_CHARACTER = "conditions-of"
OPEN = "condition"
CLEAR = "clear"
REVEAL = "reveal"
PAY = "pay-debt"
BRIBE = "pay-bribe"
EXPOSE = "expose"
REVIVE = "revive"
CELL = "cell"
ASK_DEMAND = "ask-demand"

MAX_LISTED = 6

_MEANINGS = {
    Effect.LASTING: "It lasts until the DM clears it.",
    Effect.HOOK: "The DM may bring this into play.",
    Effect.EXPENSE: "{owed} is owed. No more attempts until it is paid.",
    Effect.SUSPICION: "The next trouble ends the operation, unless you first win back their trust in play.",
    Effect.QUANDARY: "The DM words a choice. No more attempts until it is made.",
    Effect.RIVAL: "The DM picks each further trouble, until you deal with the rival in play.",
    Effect.BLACKMAIL: "{demand} falls due at each game session, until the operation ends.",
    Effect.FROZEN_OUT: "The operation is over. Only the DM can reopen this target.",
    Effect.COVER_BLOWN: "The operation is over. Only the DM can reopen this target.",
}
_FATES = {
    Fate.SHAME: "{amount} to attempts on contracts until day {day}.",
    Fate.WOUNDS: "{days} HP are lost, and one returns each day.",
    Fate.DROUGHT: "Boards have {amount}% fewer contracts until day {day}.",
    Fate.EXPOSED: "Nothing new can start until the bribe is paid or refused.",
    Fate.BARRED: "Its board is closed until day {day}.",
    Fate.JAILED: "No actions or contracts until day {day}, short of an escape or a release.",
    Fate.FUGITIVE: "Wanted by the watch, until the DM grants a pardon.",
    Fate.SCARRED: "{amount}% to disguise. The CHA that it cost stays off the sheet if it is cleared.",
    Fate.DYING: "Nothing new can start until the DM confirms this death, or does not.",
    Fate.DEAD: "{corpse}",
    Fate.AWAY: "No actions or contracts until {until}.",
}
CORPSES = {
    Corpse.RECOVERED: "Friends have recovered the body.",
    Corpse.TAKEN: "Foes have carried the body off.",
    Corpse.DESTROYED: "The body was destroyed, and nothing is left to raise.",
}
_CLEARINGS: dict[str, str] = dict.fromkeys(CLOSING, "Reopen the target") | {
    Fate.JAILED: "Free",
    Fate.BARRED: "Pardon",
    Fate.FUGITIVE: "Pardon",
    Fate.WOUNDS: "Heal",
}
_DECIDED = (Fate.EXPOSED, Fate.DYING, Fate.DEAD)  # Each ends by a way of its own.


@dataclass(frozen=True, slots=True)
class Term:
    ends_on: int
    days_left: int


@dataclass(frozen=True, slots=True)
class Shown:
    id: int
    holder: str
    payload: Lasting
    secret: bool
    hush_money: int
    coin: str
    term: Term | None


def meaning(shown: Shown) -> str:
    match shown.payload:
        case StandingPrice(activity, price):
            return f"`/{activity}` costs {text.coins(price.total, shown.coin)} until the downtime ends."
        case Stonewall(owed=0):
            return "Nobody will talk of it until the DM rules that you have found out what they fear."
        case Stonewall(owed=owed):
            return f"Nobody will talk of it for less than {text.coins(owed, shown.coin)}, which buys one rumor."
        case Heat(level=level, missed=missed, attendance=attendance):
            expected = f" They expect you each week, and you have missed {missed}." if attendance else ""
            return f"It stands at {level}.{expected}"
        case Aftermath(fate=fate, amount=amount, corpse=corpse):
            term = shown.term or Term(0, 0)
            figure, body = text.signed(amount).lstrip("+"), CORPSES[corpse] if corpse else ""
            return _FATES[fate].format(
                amount=figure,
                day=term.ends_on,
                days=term.days_left,
                corpse=body,
                until=f"day {term.ends_on}" if shown.term else "the DM clears this",
            )
        case Troubled(hold=True):
            return "The DM can turn this into an open accusation at any time."
        case Troubled(refused=True):
            return "The choice was refused. No more attempts, unless the DM allows a way round."
        case Troubled(trouble=trouble, owed=owed, terms=terms):
            demand = "A demand" if terms else text.coins(shown.hush_money, shown.coin)
            return _MEANINGS[trouble.effect].format(owed=text.coins(owed, shown.coin), demand=demand)


def line(shown: Shown, *, named: bool, words: str = "") -> str:
    hidden = " (hidden)" if shown.secret else ""
    who = f"{text.plain(shown.holder)}: " if named else ""
    return f"{who}{text.bold(shown.payload.name)}{text.plain(_with(shown))}{hidden}. {words or meaning(shown)}"


def card(shown: Shown, *, is_dm: bool, prefix: str = "", lead: str | None = None) -> Card:
    """`lead` says how it came about."""
    troubled = shown.payload if isinstance(shown.payload, Troubled) else None
    title, whose = f"{prefix}{text.plain(shown.payload.name)}", text.plain(shown.holder + _with(shown))
    return Card(
        title,
        text.lines(f"*{whose}*", text.plain(troubled.trouble.text) if troubled else None, lead),
        fields(
            Field("The terms", text.plain(troubled.terms) if troubled else ""),
            Field("Hidden from the player" if shown.secret else "What it means", meaning(shown)),
        ),
        Tone.DM if is_dm else Tone.BAD,
        _dm_buttons(shown) if is_dm else ways_out([shown]),
        gist=f"{title} ({whose})",
    )


def pay_buttons(items: Sequence[Shown], *, named: bool = False) -> tuple[Button, ...]:
    """The sum travels with the button, so that nobody pays more than they saw."""
    return tuple(
        Button(
            f"Pay {each.payload.owed:,} {each.coin}{f' ({each.payload.about})' if named else ''}",
            Address(PAY if isinstance(each.payload, Troubled) else BRIBE, each.id, str(each.payload.owed)),
            Style.MAIN,
        )
        for each in items
        if isinstance(each.payload, Troubled | Stonewall) and each.payload.owed
    )


def ways_out(items: Sequence[Shown]) -> tuple[Button, ...]:
    cells = (each for each in items if each.payload.sort == Fate.JAILED)
    return (*pay_buttons(items), *(Button("Get out", Address(CELL, each.id), Style.MAIN) for each in cells))


def ending(shown: Shown) -> str:
    return (
        f"Day {shown.term and shown.term.ends_on}: {text.bold(shown.payload.name)} ends for {text.plain(shown.holder)}"
    )


def summary(newest: Sequence[Shown], character_id: int | None, campaign_id: int) -> list[Part]:
    """The newest few of one character's conditions or of everyone's, and the way to all of them."""
    if not newest:
        return []
    items = text.bullets(line(each, named=not character_id) for each in newest[:MAX_LISTED])
    return [
        Field("Conditions", text.lines(items, "…and more." if newest[MAX_LISTED:] else None)),
        Button("Conditions", Address(*_list_of(character_id, campaign_id), "1:")),
    ]


def listing(page: Page[Shown], character_id: int | None, campaign_id: int, *, is_dm: bool) -> Card:
    options = tuple(Option(each.payload.name, str(each.id), each.holder + _with(each)) for each in page.items)
    empty = "None." + (" The `add` option of `/dm condition` makes one." if is_dm else "")
    result = Card(
        "Conditions, newest first" if options else "Conditions",
        text.bullets(line(each, named=True) for each in page.items) or empty,
        tone=Tone.DM if is_dm else Tone.PLAIN,
        menus=(Menu("See one in full, or clear it" if is_dm else "See one in full", OPEN, options),) if options else (),
    )
    return paged(result, page, *_list_of(character_id, campaign_id))


def ended(shown: Shown, words: str) -> Card:
    whose = text.plain(shown.holder + _with(shown))
    return Card(f"Over: {text.plain(shown.payload.name)}", text.lines(f"*{whose}*", words), tone=Tone.DONE)


def cleared(shown: Shown) -> Card:
    if shown.payload.sort in CLOSING:
        return replace(
            ended(shown, "The DM has reopened this target. `/spy` proposes a new operation."), tone=Tone.GOOD
        )
    return ended(shown, "The DM has cleared this.")


def _dm_buttons(shown: Shown) -> tuple[Button, ...]:
    offered = (
        (_CLEARINGS.get(shown.payload.sort, "Clear"), CLEAR, shown.payload.sort not in _DECIDED),
        ("Bring back", REVIVE, shown.payload.sort == Fate.DEAD),
        ("Write another demand", ASK_DEMAND, shown.payload.sort == Effect.BLACKMAIL),
        ("Have them accused", EXPOSE, isinstance(shown.payload, Troubled) and shown.payload.hold),
        ("Reveal", REVEAL, shown.secret),
    )
    return tuple(Button(label, Address(verb, shown.id)) for label, verb, applies in offered if applies)


def _list_of(character_id: int | None, campaign_id: int) -> tuple[str, int]:
    return (OF_CHARACTER, character_id) if character_id else (ALL, campaign_id)


def _with(shown: Shown) -> str:
    if isinstance(shown.payload, StandingPrice) or not shown.payload.about:
        return ""
    return f", {'in' if isinstance(shown.payload, Aftermath) else 'with'} {shown.payload.about}"
