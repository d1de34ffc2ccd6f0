from dataclasses import replace

import pytest

from rules import check, hire, spy
from rules.check import Band, Bonus, Ground
from rules.dice import throw
from rules.ruleset import default_ruleset
from rules.settings import System
from rules.sheet import Rating, Sheet

RULES = default_ruleset()
RULE = RULES.spy
TAM, UNIFORM = Bonus(Ground.CONTACT, "Old Tam", 1), Bonus(Ground.EDGE, "a uniform", 1)
SCHEME = spy.Scheme("the Mint", "Find the dies", "Pose as a clerk", (TAM, UNIFORM))
MIRA = Sheet((Rating("Thief", 5),), skills=(Rating("Disguise", 2), Rating("Culture", 1)))


def test_an_attempt_costs_fifty_a_pip_and_a_sudden_expense_a_hundred(dice):
    assert [throw(each, dice.load(6)).total for each in (RULE.price, RULE.expense)] == [300, 600]


@pytest.mark.parametrize(
    ("classes", "bonus"),
    [({"Thief": 3}, 1), ({"Thief": 4}, 2), ({"Assassin": 2}, 1), ({"Assassin": 3}, 2), ({"Fighter": 9}, 0),
     ({"Thief": 1, "Assassin": 1}, 2), ({"Thief": 0}, 0)],
)  # fmt: skip
def test_spies_add_half_of_assassin_and_a_third_of_thief_rounded_up(classes, bonus):
    sheet = Sheet(tuple(Rating(*each) for each in classes.items()))
    assert check.worth(spy.training(RULE, System.DND, sheet, SCHEME)) == bonus


def test_a_fifth_level_thief_with_a_contact_and_an_edge_stops_at_three(dice):
    made = spy.attempt(RULE, System.DND, MIRA, SCHEME, dice.load(3, 4))
    assert (made.bonuses, made.total, made.band) == ((Bonus(Ground.RULE, "Thief 5", 2), TAM, UNIFORM), 10, Band.HIGH)


def test_the_same_thief_as_a_hired_spy_stops_at_two(dice):
    made = spy.attempt(RULE, System.DND, MIRA, SCHEME, dice.load(3, 4), hire.penalties(RULES.hire))
    assert (made.total, made.band, made.penalties) == (9, Band.MIDDLE, (Bonus(Ground.RULE, "a hired spy", -1),))


def test_in_jorune_only_the_skills_that_the_plan_relies_on_count(dice):
    made = spy.attempt(RULE, System.JORUNE, MIRA, spy.Scheme("the Mint", skills=("Disguise", "Lore")), dice.load(1, 1))
    assert made.bonuses == (Bonus(Ground.RULE, "Disguise", 2),)


@pytest.mark.parametrize("said", [("", "", "", ""), ("find the DIES", " pose as a clerk", "old tam", "A uniform")])
def test_saying_nothing_or_the_same_again_changes_no_scheme(said):
    assert spy.revised(RULE, SCHEME, *said) == SCHEME


def test_a_new_plan_keeps_the_old_advantages_and_a_contact_is_not_also_an_edge():
    added = (Bonus(Ground.CONTACT, "Bess", 1), Bonus(Ground.EDGE, "a key", 1))
    assert spy.revised(RULE, SCHEME, "Rob it", " By night ", "Bess", "a key; bess") == replace(
        SCHEME, goal="Rob it", plan="By night", advantages=(TAM, UNIFORM, *added)
    )
