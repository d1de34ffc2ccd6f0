"""Cultivating a relation."""

from collections.abc import Mapping

from bot.cards import rolls, text
from bot.cards.card import Card, Field, TextBox
from rules.cultivate import Cultivated
from rules.gather import MAX_METHOD
from rules.relations import Tier, tier_at
from rules.ruleset import Ruleset

HOW_BOX = TextBox("how", "How do you go about it?", MAX_METHOD, "I help mend the nets", long=True)


def title(name: str, who: str) -> str:
    return f"{name} cultivates {who}"


def rolled(name: str, who: str, how: str, result: Cultivated, rules: Ruleset) -> Card:
    gain = result.after - result.before
    meaning = text.counted(gain, "tick").capitalize() if gain else "No closer"
    return Card(
        text.plain(title(name, who)),
        f"**Method:** {text.plain(how)}",
        (rolls.check(rules.cultivate.roll, result.check, meaning), _standing(result, rules.tiers)),
        rolls.TONES[result.check.band],
    )


def _standing(result: Cultivated, tiers: Mapping[Tier, int]) -> Field:
    tier = tier_at(result.after, tiers)
    ahead = next((each for each in Tier if tiers[each] > result.after), None)
    return Field(
        f"{'Still' if tier is tier_at(result.before, tiers) else 'Now'} {'an' if tier[0] in 'ai' else 'a'} {tier}",
        f"{text.counted(result.after, 'tick')}." + (f" The tier of {ahead} takes {tiers[ahead]}." if ahead else ""),
    )
