import pytest

from rules.cultivate import cultivate
from rules.errors import RuleError
from rules.relations import read_name, tier_at
from rules.ruleset import default_ruleset
from rules.sheet import Rating, Sheet

RULES = default_ruleset()


@pytest.mark.parametrize(
    ("charisma", "faces", "total", "after"),
    [(10, (3, 3), 6, 2), (10, (3, 4), 7, 3), (10, (4, 5), 9, 3), (10, (5, 5), 10, 4), (13, (4, 5), 10, 4),
     (8, (3, 4), 6, 2)],
)  # fmt: skip
def test_an_evening_with_old_tam_is_a_tick_on_seven_and_two_on_ten(dice, charisma, faces, total, after):
    evening = cultivate(RULES, Sheet(abilities=(Rating("CHA", charisma),)), 2, dice.load(*faces))
    assert (evening.check.total, evening.before, evening.after) == (total, 2, after)


def test_nobody_gets_closer_than_intimate(dice):
    assert cultivate(RULES, Sheet(), 9, dice.load(6, 6)).after == 10


def test_the_tiers_stand_at_1_3_6_and_10_ticks():
    assert [tier_at(ticks, RULES.tiers) for ticks in range(11)] == (
        ["stranger"] + ["acquaintance"] * 2 + ["associate"] * 3 + ["friend"] * 4 + ["intimate"]
    )


def test_a_relation_is_one_name():
    assert read_name(" Old  Tam ") == "Old Tam"
    with pytest.raises(RuleError, match="semicolon"):
        read_name("Old Tam; Bess")
