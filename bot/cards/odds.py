"""Exact chances."""

from collections.abc import Sequence
from fractions import Fraction

from bot.cards import rolls, text
from bot.cards.card import Card, Field, fields
from bot.cards.contract import odds as contract
from rules.check import Band, Bonuses
from rules.contract.terms import Chance
from rules.dice import Formula
from rules.dice.spread import Spread
from rules.odds import Bands, SearchOdds
from rules.ruleset import RollRule, Side

MAX_ROWS = 20

GATHER = ("Nothing", "Real, but maybe shaky", "Solid")
SPY = ("Trouble", "A step, then trouble", "A step")
GRADES = ("Poor", "Mixed", "Good")


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    rounded = f"{float(chance):.1%}"
    if 0 < chance < 1 and rounded in ("0.0%", "100.0%"):
        return "under 0.1%" if rounded == "0.0%" else "over 99.9%"
    return f"{rounded} ({chance})" if 1 < chance.denominator <= 1296 else rounded


def check(
    heading: str, rule: RollRule, meanings: Sequence[str], bonuses: Bonuses, now: Bands, more: tuple[str, Bands] | None
) -> Card:
    """`more` is a way to get another +1, and what it would give."""

    def listed(bands: Bands) -> str:
        return text.lines(*(f"{meanings[at]}: **{percent(bands.chances[band])}**" for at, band in enumerate(Band)))

    gain = (
        None
        if not more
        else listed(more[1])
        if more[1].modifier > now.modifier
        else "Nothing: bonuses are at their cap."
    )
    return Card(
        text.plain(heading),
        rolls.bonuses(bonuses),
        fields(
            Field(f"{rule.dice} at {text.signed(now.modifier)}", listed(now)),
            Field(more[0], gain or "") if more else None,
        ),
    )


def attempt(name: str, target: str, chance: Chance, wide: Fraction) -> Card:
    body = text.lines(
        f"Success: **{contract.chance(chance)}**", f"A wide miss, with worse to follow: **{percent(wide)}**"
    )
    return Card(text.plain(f"{name}'s odds against {target}"), body)


def search(name: str, quarry: str, side: Side, pools: Sequence[str], now: SearchOdds, more: SearchOdds) -> Card:
    def listed(odds: SearchOdds) -> str:
        return text.lines(
            f"A round: **{percent(odds.round[side])}** to win, {percent(odds.round[side.other])} to lose",
            f"The search, from this score: **{percent(odds.search[side])}**",
        )

    return Card(
        text.plain(f"{name}'s odds in the search for {quarry}"),
        text.lines("If everyone rolls these dice in each round:", text.bullets(map(text.plain, pools))),
        (Field(f"For the {side}", listed(now)), Field("With one more die of your own", listed(more))),
    )


def dice(formula: Formula, totals: Spread, need: int | None) -> Card:
    every = [*totals.ways]
    if every[MAX_ROWS:]:  # The totals that cut it into tenths.
        below, whole, shown = 0, sum(totals.ways.values()), dict[int, int]()
        for total, ways in totals.ways.items():
            shown.setdefault(below * 10 // whole, total)
            below += ways
        every = [*shown.values()]
    rows = text.lines(*(f"{total:,} or more: {percent(totals.chance(total))}" for total in every[1:]))
    return Card(
        f"The odds of {text.plain(str(formula))}",
        f"From {min(totals.ways):,} to {max(totals.ways):,}, and **{float(totals.mean):,.2f}** on average.",
        fields(
            None if need is None else Field(f"{need:,} or more", f"**{percent(totals.chance(need))}**"),
            Field("The spread", rows),
        ),
    )
