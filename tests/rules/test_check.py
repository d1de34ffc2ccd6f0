from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import check
from rules.check import Band, Bonus, Ground
from rules.dice import Rolled
from rules.errors import RuleError
from rules.ruleset import default_ruleset
from rules.settings import ClockRoll, Settings
from rules.sheet import Rating, Sheet

RULES = default_ruleset()
RULE = RULES.gather.check
EDGE, TAM = Bonus(Ground.EDGE, "gossip", 1), Bonus(Ground.RELATION, "Old Tam", 1)


@pytest.mark.parametrize("rule", [RULES.gather.check, RULES.spy.check])
@pytest.mark.parametrize(("edges", "odds"), [(0, "5/12 5/12 1/6"), (3, "1/12 1/3 7/12"), (5, "1/12 1/3 7/12")])
def test_the_odds_of_the_three_bands(dice, rule, edges, odds):
    falls = product(range(1, 7), repeat=2)
    bands = Counter(check.make(rule, (EDGE,) * edges, dice.load(*faces)).band for faces in falls)
    assert [Fraction(bands[band], 36) for band in Band] == [Fraction(each) for each in odds.split()]


@pytest.mark.parametrize(("edges", "cap"), [(3, None), (4, 3)])
def test_a_check_keeps_its_dice_and_reasons_and_shows_the_cap_only_when_it_bites(dice, edges, cap):
    made = check.make(RULE, (EDGE,) * edges, dice.load(2, 5))
    assert (made.roll, made.bonuses, made.cap, made.total) == (Rolled("2d6", (2, 5), 7), (EDGE,) * edges, cap, 10)


@pytest.mark.parametrize(
    ("score", "twelfths"), [(None, (5, 5, 2)), (8, (6, 5, 1)), (9, (5, 5, 2)), (12, (5, 5, 2)), (13, (4, 5, 3))]
)
def test_the_odds_of_poor_mixed_and_good(dice, score, twelfths):
    sheet = Sheet(abilities=(Rating("INT", score),) if score else ())
    bands = Counter(check.by_ability(RULES, Settings(), sheet, "INT", dice.load(face)).band for face in range(1, 13))
    assert tuple(bands[band] for band in Band) == twelfths


@pytest.mark.parametrize(
    ("faces", "band"), [((1, 4), Band.LOW), ((1, 5), Band.MIDDLE), ((4, 4), Band.MIDDLE), ((4, 5), Band.HIGH)]
)
def test_a_clever_scholar_at_a_table_that_rolls_2d6_for_clocks(dice, faces, band):
    settings, sheet = Settings(clock_roll=ClockRoll.TWO_D6), Sheet(abilities=(Rating("INT", 18),))
    made = check.by_ability(RULES, settings, sheet, "INT", dice.load(*faces))
    assert (made.band, made.bonuses) == (band, (Bonus(Ground.RULE, "INT 18", 1),))


def test_a_relation_counts_once_however_often_it_is_named():
    named = check.named(RULE, Ground.RELATION, "old tam; Bess;; BESS", already=(TAM,))
    assert named == (Bonus(Ground.RELATION, "Bess", 1),)


def test_a_house_rule_can_make_an_edge_worth_more_than_a_relation():
    rule = RULE.model_copy(update={"edge": 2})
    assert [check.worth(check.named(rule, ground, "a")) for ground in (Ground.EDGE, Ground.RELATION)] == [2, 1]


def test_six_edges_can_be_named_in_all_whatever_the_relations():
    assert len(check.named(RULE, Ground.EDGE, "a;b;c;d;e", already=(EDGE, TAM, TAM))) == 5
    with pytest.raises(RuleError, match="6 edges at most"):
        check.named(RULE, Ground.EDGE, "a;b;c;d;e;f", already=(EDGE,))


def test_an_edge_is_a_hundred_characters_at_most():
    assert check.named(RULE, Ground.EDGE, "a" * 100)
    with pytest.raises(RuleError, match="Each edge"):
        check.named(RULE, Ground.EDGE, "a" * 101)
