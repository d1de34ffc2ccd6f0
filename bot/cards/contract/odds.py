"""Chances in percent, and the rolls against them."""

from bot.cards import rolls, text
from rules.contract.terms import Chance, Percentile


def chance(odds: Chance) -> str:
    if odds.total <= 0:
        return "no chance"
    parts = ", ".join(f"{text.signed(bonus.value)} {text.plain(bonus.reason)}" for bonus in odds.bonuses)
    return f"{odds.total}% ({odds.base}, {parts})" if parts else f"{odds.total}%"


def percentile(result: Percentile) -> str:
    return f"{rolls.total(result.roll, 0)} against {chance(result.chance)}"
