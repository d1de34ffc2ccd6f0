from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from rules import odds
from rules.check import Bonus, Ground
from rules.dice import parse
from rules.dice.spread import spread
from rules.errors import RuleError
from rules.ruleset import Side, default_ruleset
from rules.settings import Settings
from tests.support.oracle import search_by_icepool

RULES = default_ruleset()


def assert_same(notation, die):
    ours = spread(parse(notation))
    assert {total: ours.chance(total, total + 1) for total in ours.ways} == dict(
        zip(die.outcomes(), die.probabilities(), strict=True)
    )


@pytest.mark.parametrize(
    ("notation", "die"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        ("d6xd6x10", d(6) * d(6) * 10),
        ("(1d8-4)/2", (d(8) - 4) // 2),
        ("-d4", -d(4)),
        ("7d10>=6", 7 @ d(10).map(lambda face: int(face >= 6))),
        ("4d6dl1>=5", d(6).pool(4).highest(3).keep_outcomes([5, 6]).size()),
        ("2d4!", 2 @ d(4).explode(depth=100)),
        ("100d6", 100 @ d(6)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_dice_agree_with_icepool(notation, die):
    assert_same(notation, die)


@given(st.integers(2, 6), st.integers(2, 12), st.integers(1, 5), st.sampled_from(["kh", "kl", "dh", "dl"]))
def test_keeping_and_dropping_agree_with_icepool(count, sides, some, how):
    some = min(some, count - 1)
    kept = some if how[0] == "k" else count - some
    assert_same(
        f"{count}d{sides}{how}{some}", (d(sides).highest if how in ("kh", "dl") else d(sides).lowest)(count, kept)
    )


@pytest.mark.parametrize("notation", ["500d1000000", "d1000*d1000*d1000", "100d100kh50", "9d6!kh3", "1/(d2-1)"])
def test_what_cannot_be_worked_out_is_refused(notation):
    with pytest.raises(RuleError):
        spread(parse(notation))


@pytest.mark.parametrize(("bonus", "chances"), [(0, ("5/12", "5/12", "1/6")), (5, ("1/12", "1/3", "7/12"))])
def test_the_bands_of_2d6(bonus, chances):
    assert [*odds.bands(RULES.gather.check, (Bonus(Ground.EDGE, "", bonus),)).chances.values()] == [
        *map(Fraction, chances)
    ]


POOLS = st.lists(st.integers(1, 8), min_size=1, max_size=3)


@given(POOLS, POOLS, st.integers(1, 4), st.booleans(), st.booleans(), st.integers(0, 4), st.integers(0, 4))
def test_a_search_agrees_with_icepool(seekers, hiders, attempt, ones, tens, ahead, behind):
    settings, victories = Settings(ones_cancel=ones, tens_twice=tens), [Side.SEEKERS] * ahead + [Side.HIDERS] * behind
    ours = odds.search(RULES.search, settings, {Side.SEEKERS: seekers, Side.HIDERS: hiders}, attempt, victories)
    theirs = search_by_icepool(seekers, hiders, 6 + attempt, ones, tens, (ahead, behind))
    assert (*ours.round.values(), ours.search[Side.SEEKERS]) == theirs


@pytest.mark.parametrize(("notation", "mean"), [("2d6+1", 8), ("d6xd6x10", "245/2"), ("2d6dl2", 0), ("2d6kh0+d3", 2)])
def test_the_mean(notation, mean):
    assert spread(parse(notation)).mean == Fraction(mean)


def test_exploding_dice_that_count_successes_agree_with_icepool():
    chain = d(4).explode(depth=100)
    assert_same("d4!=4", chain // 4)


@pytest.mark.parametrize("notation", ["500d6", "d100000", "20d20kh10", "50d6kh3", "3d6!", "d500*d500"])
def test_large_rolls_still_have_odds(notation):
    assert spread(parse(notation)).ways


@pytest.mark.parametrize(
    "notation", ["200d1000", "100d6!", "d4000!>9", "500d1000>9", "400d2kh1", "2d20000kh1", "100d40*0+100d40"]
)
def test_what_would_keep_the_bot_busy_is_refused(notation):
    with pytest.raises(RuleError, match="too many outcomes"):
        spread(parse(notation))


def test_a_hired_spys_odds_take_the_penalty_after_the_cap():
    found = odds.bands(RULES.spy.check, (Bonus(Ground.EDGE, "", 5),), (Bonus(Ground.RULE, "", -1),))
    assert (found.modifier, [*found.chances.values()]) == (2, [Fraction(1, 6), Fraction(5, 12), Fraction(5, 12)])


@pytest.mark.parametrize(("dice", "seekers", "hiders"), [(6, 0.139770, 0.860230), (0, 0, 0)])
def test_one_side_or_the_other_wins_a_search_unless_nobody_has_a_die(dice, seekers, hiders):
    found = odds.search(RULES.search, Settings(), {side: [dice] for side in Side}, 1)
    assert [round(float(found.search[side]), 6) for side in Side] == [seekers, hiders]
