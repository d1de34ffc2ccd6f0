import pytest

from rules import infiltration
from rules.check import Band, Bonus, Ground
from rules.conditions import Heat
from rules.ruleset import default_ruleset
from rules.settings import Settings
from rules.sheet import Rating, Sheet

RULES = default_ruleset()


def a_week_inside(dice, level, missed=0, wisdom=10):
    sheet = Sheet(abilities=(Rating("WIS", wisdom),))
    return infiltration.spy(RULES, Settings(), sheet, Heat("the Mint", level, missed=missed), dice)


def test_a_wise_spys_ten_is_good_for_three_points_and_no_heat(dice):
    week = a_week_inside(dice.load(10), 2, wisdom=13)
    assert (week.check.band, week.points, week.heat.level, week.die) == (Band.HIGH, 3, 2, None)


@pytest.mark.parametrize(("before", "after"), [(0, 1), (5, 6), (6, 6)])
def test_mixed_is_a_tick_and_one_heat_up_to_six(dice, before, after):
    week = a_week_inside(dice.load(6), before)
    assert (week.check.total, week.check.bonuses, week.points, week.heat.level) == (6, (), 1, after)


@pytest.mark.parametrize("level", range(7))
@pytest.mark.parametrize(
    ("die", "name", "change"),
    [(1, "Taken for an ally", -1), (2, "A familiar face", 1), (3, "A test of loyalty", 0), (4, "Half caught", -1),
     (5, "Cut off", 0), (6, "Openly accused", 0)],
)  # fmt: skip
def test_each_row_of_the_heat_table_at_each_level(dice, level, die, name, change):
    week = a_week_inside(dice.load(5, die), level)
    expected = (None, level + 1) if die > level else (name, min(level + change, 6))
    assert (week.row and week.row.trouble.name, week.heat.level) == expected
    assert (week.check.band, week.die.total, week.points) == (Band.LOW, die, 0)


def test_two_missed_weeks_are_two_off_the_roll_and_then_forgotten(dice):
    week = a_week_inside(dice.load(12), 0, missed=2)
    assert (week.check.bonuses, week.check.band) == ((Bonus(Ground.RULE, "missed weeks", -2),), Band.MIDDLE)
    assert week.heat == Heat("the Mint", 1)


@pytest.mark.parametrize(("level", "passed", "failed"), [(1, 0, 3), (3, 1, 5), (5, 3, 6)])
def test_a_test_of_loyalty_moves_heat_by_two_within_0_to_6(level, passed, failed):
    rule, heat = RULES.infiltration, Heat("the Mint", level)
    assert [infiltration.warmed(rule, heat, each).level for each in (rule.passed, rule.failed)] == [passed, failed]


@pytest.mark.parametrize("wall", ["friend", "Friend tier", "at least a friend", "friend or better", "tier: friend"])
def test_a_wall_names_a_tier_in_several_ways(wall):
    assert (infiltration.tier_of(wall), infiltration.tier_of(f"{wall} of the king")) == ("friend", None)
