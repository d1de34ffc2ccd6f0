from dataclasses import replace

import pytest

from rules import troubles
from rules.ruleset import Effect, Trouble, default_ruleset
from rules.sheet import Rating, Sheet

RULE = default_ruleset().spy
D10 = ["lasting", "hook", "expense", "hook", "suspicion", "quandary", "rival", "blackmail", "frozen out", "cover blown"]
DOGS = Trouble("Dogs", "They bark.", Effect.COVER_BLOWN)


@pytest.mark.parametrize(("face", "effect"), [*enumerate(D10, 1)])
def test_each_row_of_the_d10(dice, face, effect):
    drawn = troubles.draw(RULE, RULE.troubles, {Effect.BLACKMAIL}, dice.load(face))
    assert (drawn.roll.notation, drawn.trouble.effect, drawn.suspected) == ("1d10", effect, False)


@pytest.mark.parametrize("standing", [{Effect.SUSPICION}, {Effect.SUSPICION, Effect.RIVAL}])
@pytest.mark.parametrize(("face", "name"), [(1, "Frozen out"), (2, "Cover blown")])
def test_under_suspicion_the_next_trouble_ends_it_at_even_odds_rival_or_no(dice, standing, face, name):
    drawn = troubles.draw(RULE, RULE.troubles, standing, dice.load(face))
    assert (drawn.roll.notation, drawn.trouble.name, drawn.suspected) == ("1d2", name, True)


def test_suspicion_uses_the_dms_own_row_where_their_table_has_one(dice):
    names = [troubles.draw(RULE, (DOGS,), {Effect.SUSPICION}, dice.load(face)).trouble.name for face in (1, 2)]
    assert names == ["Frozen out", "Dogs"]


def test_with_a_rival_about_no_die_is_rolled(dice):
    assert troubles.draw(RULE, RULE.troubles, {Effect.RIVAL}, dice) is None


@pytest.mark.parametrize(
    ("last_step", "under_way", "idle"), [(False, True, ()), (False, False, (8,)), (True, False, (3, 6, 8, 9))]
)
def test_a_trouble_with_nothing_left_to_hinder_is_a_hook(last_step, under_way, idle):
    assert [troubles.as_it_falls(row, last_step=last_step, under_way=under_way) for row in RULE.troubles] == [
        replace(row, effect=Effect.HOOK) if face in idle else row for face, row in enumerate(RULE.troubles, 1)
    ]


def test_no_two_rows_repeat_each_other_not_even_the_two_hooks():
    assert all(troubles.repeats(new, old) is (new is old) for new in RULE.troubles for old in RULE.troubles)


def test_suspicion_by_another_name_is_still_a_repeat():
    assert troubles.repeats(Trouble("Whispers", "", Effect.SUSPICION), RULE.troubles[4])


@pytest.mark.parametrize(("classes", "owed"), [((Rating("Thief", 3), Rating("Fighter", 5)), 500), ((), 100)])
def test_a_blackmailer_wants_a_hundred_for_each_level_of_the_highest_class(classes, owed):
    assert troubles.hush_money(RULE, Sheet(classes)) == owed
