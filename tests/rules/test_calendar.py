from rules import calendar
from rules.ruleset import default_ruleset

WEEK, MONTH = default_ruleset().week, default_ruleset().month


def test_a_week_starts_on_day_one_and_every_seventh_day_after():
    assert [day for day in range(1, 23) if calendar.starts_week(day, WEEK)] == [1, 8, 15, 22]


def test_the_next_week_is_from_one_to_seven_days_off():
    assert [calendar.days_to_next_week(day, WEEK) for day in range(1, 10)] == [7, 6, 5, 4, 3, 2, 1, 7, 6]


def test_a_month_is_thirty_days():
    assert [calendar.month_of(day, MONTH) for day in (1, 30, 31, 60, 61)] == [1, 1, 2, 2, 3]
