from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.demo.dice import LoadedDice
from rules import check, gather, spy
from rules.check import Band, Bonus, Ground
from rules.dice import Rolled
from rules.ruleset import default_ruleset
from rules.settings import System
from rules.sheet import Rating, Sheet

RULES = default_ruleset()
EDGE, RELATION = Bonus(Ground.EDGE, "gossip", 1), Bonus(Ground.RELATION, "Old Tam", 1)


@pytest.mark.parametrize("rule", [RULES.gather.check, RULES.spy.check])
@pytest.mark.parametrize(("edges", "odds"), [(0, "5/12 5/12 1/6"), (3, "1/12 1/3 7/12"), (5, "1/12 1/3 7/12")])
def test_the_odds_of_the_three_bands(rule, edges, odds):
    falls = product(range(1, 7), repeat=2)
    bands = Counter(check.make(rule, (EDGE,) * edges, LoadedDice().load(*faces)).band for faces in falls)
    assert [Fraction(bands[band], 36) for band in Band] == [Fraction(each) for each in odds.split()]


@pytest.mark.parametrize(
    ("advantages", "offered", "purse", "bribe", "modifier"),
    [
        ((RELATION, EDGE), 250, 1000, 100, 3),
        ((), 99, 1000, 0, 0),
        ((), 900, 1000, 300, 3),
        ((), 300, 299, 100, 1),
        ((), 300, None, 300, 3),
        ((EDGE,) * 4, 100, 1000, 0, 3),
    ],
)
def test_only_a_bribe_that_buys_something_is_taken(advantages, offered, purse, bribe, modifier):
    inquiry, price = gather.Inquiry("", "", "", advantages, offered), Rolled("1d6 × 25", (4,), 100)
    gathered = gather.gather(RULES.gather, inquiry, price, purse, LoadedDice().load(1, 1))
    assert (gathered.cost, gathered.check.modifier) == (100 + bribe, modifier)


@pytest.mark.parametrize(
    ("classes", "bonus"),
    [({"Thief": 3}, 1), ({"Thief": 4}, 2), ({"Assassin": 2}, 1), ({"Assassin": 3}, 2), ({"Fighter": 9}, 0),
     ({"Thief": 1, "Assassin": 1}, 2), ({"Thief": 0}, 0)],
)  # fmt: skip
def test_spies_add_half_of_assassin_and_a_third_of_thief_rounded_up(classes, bonus):
    sheet = Sheet(tuple(Rating(*each) for each in classes.items()))
    assert check.worth(spy.training(RULES.spy, System.DND, sheet, spy.Scheme("the Mint"))) == bonus
