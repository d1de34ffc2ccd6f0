"""The parts that every downtime roll's card has: dice, modifiers and price."""

from bot.cards import text
from bot.cards.card import Card, Field, Form, Option, Picker, Tone
from bot.cards.character import Means
from bot.cards.decisions import Choices
from rules.check import Band, Bonus, Bonuses, Check, Ground
from rules.dice import Rolled
from rules.ruleset import RollRule
from rules.settings import Activity

TONES = {Band.LOW: Tone.BAD, Band.MIDDLE: Tone.MIXED, Band.HIGH: Tone.GOOD}

_GRADES = {Band.LOW: "Poor", Band.MIDDLE: "Mixed", Band.HIGH: "Good"}


def dice(rolled: Rolled) -> str:
    return f"{rolled.notation} [{', '.join(map(str, rolled.faces))}]"


def band(rule: RollRule, which: Band) -> str:
    return {
        Band.LOW: f"{rule.middle - 1} or less",
        Band.MIDDLE: f"{rule.middle}–{rule.high - 1}",
        Band.HIGH: f"{rule.high} or more",
    }[which]


def bonuses(items: Bonuses) -> str:
    return "\n".join(f"{text.signed(bonus.value)} {_reason(bonus)}" for bonus in items)


def total(roll: Rolled, modifier: int) -> str:
    added = f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""
    return f"{dice(roll)}{added} = **{roll.total + modifier}**"


def check(rule: RollRule, result: Check, meaning: str) -> Field:
    return Field(
        f"{meaning} ({band(rule, result.band)})",
        text.lines(
            total(result.roll, result.modifier),
            bonuses(result.bonuses),
            None if result.cap is None else f"Bonuses stop at {text.signed(result.cap)}.",
            bonuses(result.penalties),
        ),
    )


def graded(rule: RollRule, result: Check, meaning: str) -> Field:
    """A roll in the clocks style."""
    return check(rule, result, f"{_GRADES[result.band]}: {meaning}")


def price(rolled: Rolled, extra: int, what: str, coin: str) -> str:
    added = f" + {extra:,} {what}" if extra else ""
    return f"{dice(rolled)}{added} = **{text.coins(rolled.total + extra, coin)}**"


def paid(sum_: str, *, taken: bool, note: str | None = None) -> Field:
    return Field("Paid" if taken else "Price, to pay from your own sheet", text.lines(sum_, note))


def settled(amount: int, coin: str, *, taken: bool) -> str:
    return f"Paid {text.coins(amount, coin)}{'' if taken else ', to take off your own sheet'}."


def too_dear(name: str, activity: Activity, rolled: Rolled, surcharge: int, means: Means) -> Card:
    return Card(
        f"{text.plain(name)} cannot afford to {activity}",
        text.lines(
            f"The price is {price(rolled, surcharge, 'surcharge', means.coin)}.",
            "Nothing is spent, and the action is kept. This die stands until you pay it or the downtime ends, "
            f"so find the coins and use `/{activity}` again.",
        ),
        means.fields(),
        Tone.MIXED,
    )


def tag(bonus: Bonus) -> str:
    """Names a bonus in a form, whatever another DM strikes while the form is open."""
    return text.stamp(bonus.ground, bonus.reason)


def strike_form(choices: Choices, advantages: Bonuses) -> Form:
    options = tuple(Option(bonus.reason, tag(bonus), bonus.ground) for bonus in advantages)
    return choices.form("Strike", "strike", Picker("struck", "What is not relevant here?", options, many=True))


def struck(title: str, items: Bonuses) -> Card:
    names = ", ".join(text.bold(bonus.reason) for bonus in items)
    return Card(
        f"Struck: {text.plain(title)}",
        f"The DM rules that this does not help here: {names}.",
        tone=Tone.MIXED,
    )


def _reason(bonus: Bonus) -> str:
    if bonus.ground is Ground.BRIBE:
        return "bribe"
    return text.plain(bonus.reason) + ("" if bonus.ground is Ground.RULE else f" ({bonus.ground})")
