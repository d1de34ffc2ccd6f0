from fractions import Fraction

import pytest

from bot.demo.dice import LoadedDice
from rules import hire
from rules.relations import Tier
from rules.ruleset import Danger, default_ruleset
from rules.sheet import Sheet, read_classes

RULE = default_ruleset().hire


@pytest.mark.parametrize(
    ("classes", "double_pay", "wage"),
    [
        ("none", False, 50),
        ("Thief 0", True, 100),
        ("Thief 3", False, 600),
        ("Thief 3", True, 1200),
        ("Assassin 3", False, 900),
        ("Fighter 5/Assassin 2", False, 1500),
    ],
)
def test_the_wage(classes, double_pay, wage):
    assert hire.wage(RULE, Sheet(read_classes(classes, {})), double_pay=double_pay) == wage


@pytest.mark.parametrize(
    ("tier", "danger", "double_pay", "least"),
    [
        (Tier.ACQUAINTANCE, Danger.ORDINARY, False, 8),
        (Tier.ASSOCIATE, Danger.ORDINARY, False, 7),
        (Tier.FRIEND, Danger.DANGEROUS, False, 7),
        (Tier.INTIMATE, Danger.ORDINARY, True, 4),
        (Tier.ACQUAINTANCE, Danger.VERY_DANGEROUS, False, 10),
    ],
)
def test_the_least_roll_on_which_a_relation_is_willing(tier, danger, double_pay, least):
    def willing(total):
        dice = LoadedDice().load(total // 2, total - total // 2)
        return hire.ask(RULE, "Tam", Sheet(), tier, danger, dice, double_pay=double_pay).willing

    assert [total for total in range(2, 13) if willing(total)] == list(range(least, 13))


def test_half_of_all_trails_lead_to_the_employer():
    assert Fraction(sum(hire.trace(RULE, LoadedDice().load(face)).found for face in range(1, 101)), 100) == 0.5


def test_a_friend_takes_a_dangerous_job_at_double_pay_and_the_answer_shows_why(dice):
    sheet = Sheet(read_classes("Thief 3", {}))
    answer = hire.ask(RULE, "Tam", sheet, Tier.FRIEND, Danger.DANGEROUS, dice.load(2, 4), double_pay=True)
    assert (answer.spy, answer.roll.faces, answer.willing) == (hire.Spy("Tam", sheet, 1200), (2, 4), True)
    assert {each.reason: each.value for each in answer.bonuses} == {"friend": 1, "dangerous": -1, "double pay": 1}
