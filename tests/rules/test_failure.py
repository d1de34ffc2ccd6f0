from dataclasses import replace

import pytest

from rules.check import worth
from rules.contract import failure, jail
from rules.contract.defence import Assassin
from rules.contract.failure import Branded, Hurt, Jailed, Killed, Recognised, Seen, Shamed, Shunned
from rules.dice import Rolled, throw
from rules.ruleset import default_ruleset
from rules.sheet import Rating, Sheet

RULE = default_ruleset().contract.failure
CORVIN = Assassin(Sheet(abilities=(Rating("DEX", 12),), hp=23, armor=True), level=4, hp=23)


def fail(dice, row, *then, who=CORVIN, target=2):
    """Rows 13 and 14 take a bad miss."""
    total, missed_by = (row - 2, 21) if row > 12 else (row, 20)
    return failure.suffer(RULE, who, target, missed_by, dice.load(total // 2, total - total // 2, *then))


@pytest.mark.parametrize(
    ("row", "then", "harm"),
    [
        (2, (), Shamed(-10)),
        (4, (50, 7, 100), Seen(Rolled("1d100 + 2d100", (50, 7, 100), 157), by_watch=False)),
        (5, (40,), Shunned(Rolled("1d100", (40,), 40))),
        (7, (), None),
        (8, (50, 60, 7, 100), Seen(Rolled("2d100 + 2d100", (50, 60, 7, 100), 217), by_watch=True)),
        (11, (), Recognised()),
    ],
)
def test_the_rows_with_no_save(dice, row, then, harm):
    mishap = fail(dice, row, *then)
    assert (mishap.turns[0].roll.total, mishap.saves, mishap.harm) == (row, (), harm)


@pytest.mark.parametrize(
    ("row", "against", "least", "then", "harm"),
    [
        (3, "wands", 14, (), Hurt(11)),
        (9, "petrification", 12, (1, 2, 3, 4, 4, 1), Jailed(Rolled("4d4 + 2d4", (1, 2, 3, 4, 4, 1), 15))),
        (10, "poison", 9, (), Hurt(15)),
        (12, "petrification", 12, (), Hurt(18, robbed=True)),
        (13, "petrification", 12, (), Branded(anew=True)),
        (14, "death", 13, (), Killed()),
    ],
)
def test_the_rows_with_a_save_just_made_and_just_missed(dice, row, against, least, then, harm):
    made, missed = fail(dice, row, least), fail(dice, row, least - 1, *then)
    assert (made.harm, missed.harm) == (None, harm)
    assert [(*(save.against for save in each.saves), len(each.turns)) for each in (made, missed)] == [(against, 1)] * 2


def test_a_witness_to_an_attempt_on_a_nobody_wants_one_die(dice):
    assert fail(dice, 4, 50, target=0).harm.bribe == Rolled("1d100", (50,), 50)


@pytest.mark.parametrize(("by_watch", "faces", "months"), [(False, (12,), "1d12"), (True, (4, 4, 4), "3d4")])
def test_an_unpaid_bribe_is_months_of_exile(dice, by_watch, faces, months):
    assert throw(failure.hush(RULE, by_watch=by_watch).months, dice.load(*faces)).notation == months


@pytest.mark.parametrize(("hp", "harm"), [(12, Hurt(11)), (11, Killed(11))])
def test_a_ward_takes_half_of_the_maximum_and_kills_at_no_hp(dice, hp, harm):
    assert fail(dice, 3, 2, who=replace(CORVIN, hp=hp)).harm == harm


@pytest.mark.parametrize(("most", "hp", "lost"), [(100, 100, 75), (23, 4, 0), (3, 3, 2)])
def test_a_beating_leaves_a_quarter_and_never_heals_or_kills(dice, most, hp, lost):
    assert fail(dice, 12, 2, who=Assassin(Sheet(hp=most), 4, hp)).harm == Hurt(lost, robbed=True)


@pytest.mark.parametrize(
    ("level", "bonus", "harm"), [(3, 4, 15), (4, 3, 25), (7, 3, 25), (8, 2, 35), (11, 2, 35), (12, 1, None)]
)
def test_poison_goes_by_the_targets_level_and_nothing_else_modifies_its_save(dice, level, bonus, harm):
    mishap = fail(dice, 10, 12 - bonus, who=Assassin(Sheet(hp=36, magic=3, armor=False), 4, 36), target=level)
    assert (worth(mishap.saves[0].bonuses), mishap.harm) == (bonus, Hurt(harm) if harm else Killed())


@pytest.mark.parametrize(("face", "harm"), [(13, Branded(anew=False)), (12, Killed())])
def test_one_who_is_scarred_already_saves_against_death_instead(dice, face, harm):
    mishap = fail(dice, 13, 11, face, who=replace(CORVIN, scarred=True))
    assert ([save.against for save in mishap.saves], len(mishap.turns)) == (["petrification", "death"], 1)
    assert mishap.harm == harm


def test_an_old_scar_makes_no_other_row_worse(dice):
    assert fail(dice, 12, 11, who=replace(CORVIN, scarred=True)).harm == Hurt(18, robbed=True)


def test_corvin_hides_on_a_fifteen_and_gets_clear(dice):
    mishap = fail(dice, 6, 15)
    assert ([turn.hiding.made for turn in mishap.turns], mishap.harm) == ([True], None)


def test_corvin_fails_to_hide_after_a_bad_miss_and_rolls_again_with_the_same_two(dice):
    mishap = failure.suffer(RULE, CORVIN, 2, 21, dice.load(2, 2, 16, 4, 5))
    assert ([turn.modifier for turn in mishap.turns], mishap.harm) == ([2, 2], Recognised())


def test_a_hue_and_cry_does_not_last_for_ever(dice):
    assert failure.suffer(RULE, CORVIN, 2, 1, dice.load(*(3, 3, 100) * 20)).harm is None


@pytest.mark.parametrize(("face", "revenge"), [(45, True), (46, False)])
def test_a_target_who_reacts_badly_wants_revenge(dice, face, revenge):
    assert failure.reaction(RULE, dice.load(face)) == failure.Reaction(Rolled("1d100", (face,), face), revenge)


def test_a_d6_for_the_corpse(dice):
    fates = [failure.corpse(RULE, dice.load(face))[1] for face in range(1, 7)]
    assert fates == ["recovered", "recovered", "taken", "taken", "destroyed", "destroyed"]


@pytest.mark.parametrize(("served", "used", "tries"), [(0, 0, 1), (6, 1, 0), (7, 1, 1), (22, 1, 3)])
def test_a_prisoner_has_a_try_at_escape_each_week_and_unused_ones_keep(served, used, tries):
    assert jail.tries_left(served, 7, used) == tries


def test_escape_is_five_percent_a_level_and_release_a_hundred_for_each_week_left():
    assert jail.escape(RULE.jail, 4).total == 20
    assert [jail.release(RULE.jail, days, 7) for days in (1, 7, 8, 70)] == [100, 100, 200, 1000]


def test_a_ward_takes_exactly_half_of_an_even_maximum(dice):
    assert fail(dice, 3, 2, who=Assassin(Sheet(hp=24), 4, 24)).harm == Hurt(12)
