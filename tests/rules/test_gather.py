import pytest

from rules import gather
from rules.check import Band, Bonus, Ground
from rules.dice import Rolled, throw
from rules.ruleset import default_ruleset

RULE = default_ruleset().gather
EDGE, TAM = Bonus(Ground.EDGE, "gossip", 1), Bonus(Ground.RELATION, "Old Tam", 1)


def ask_the_dockers(dice, advantages=(), offered=0, purse=1000):
    inquiry = gather.Inquiry("the Mint", "dockers", "buying rounds", advantages, offered)
    return gather.gather(RULE, inquiry, throw(RULE.price, dice), purse, dice)


@pytest.mark.parametrize(
    ("advantages", "offered", "purse", "bribe", "modifier"),
    [
        ((TAM, EDGE), 250, 1000, 100, 3),
        ((), 99, 1000, 0, 0),
        ((), 900, 1000, 300, 3),
        ((), 300, 299, 100, 1),
        ((), 300, 300, 200, 2),
        ((), 300, None, 300, 3),
        ((EDGE,) * 4, 100, 1000, 0, 3),
    ],
)
def test_only_a_bribe_that_buys_something_is_taken(dice, advantages, offered, purse, bribe, modifier):
    gathered = ask_the_dockers(dice.load(4, 1, 1), advantages, offered, purse)
    assert (gathered.cost, gathered.check.modifier) == (100 + bribe, modifier)


def test_the_dm_strikes_an_edge_and_the_same_dice_fall_short_with_the_bribe_still_paid(dice):
    gathered = ask_the_dockers(dice.load(1, 3, 4), (TAM, EDGE), offered=100)
    struck = gather.strike(RULE, gathered, (EDGE,))
    assert (gathered.check.band, struck.check.band, struck.check.total, struck.cost) == (Band.HIGH, Band.MIDDLE, 9, 125)
    assert [each.ground for each in struck.check.bonuses] == [Ground.RELATION, Ground.BRIBE]


def test_striking_a_fourth_edge_changes_nothing(dice):
    gathered = ask_the_dockers(dice.load(1, 3, 4), (TAM, TAM, TAM, EDGE))
    assert gather.strike(RULE, gathered, (EDGE,)).check.total == 10


@pytest.mark.parametrize(
    ("face", "slant"), [*enumerate(["straight"] * 3 + ["ambiguous", "misleading", "partly false"], 1)]
)
def test_on_a_seven_a_hidden_d6_suggests_how_honest_to_be(dice, face, slant):
    gathered = ask_the_dockers(dice.load(1, 3, 4))
    assert gather.flag(RULE, gathered, dice.load(face)) == gather.Flag(Rolled("1d6", (face,), face), slant)


@pytest.mark.parametrize("faces", [(3, 3), (5, 5)])
def test_a_six_or_a_ten_has_no_flag(dice, faces):
    assert gather.flag(RULE, ask_the_dockers(dice.load(1, *faces)), dice) is None


def test_a_strike_from_nine_to_eight_keeps_the_flag_that_was_rolled(dice):
    gathered = ask_the_dockers(dice.load(1, 4, 4), (EDGE,))
    flag = gather.flag(RULE, gathered, dice.load(6))
    assert gather.flag(RULE, gather.strike(RULE, gathered, (EDGE,)), dice, flag) == flag


def test_a_bribe_that_buys_nothing_is_not_listed(dice):
    assert ask_the_dockers(dice.load(1, 1, 1), offered=99).check.bonuses == ()
