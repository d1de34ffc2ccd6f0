import random
from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.dice import LoadedDice
from rules.dice import parse, roll
from rules.dice.rolling import MAX_EXPLOSIONS
from rules.dice.spread import spread
from rules.errors import RuleError

d4, d6 = icepool.d4, icepool.d6


@pytest.mark.parametrize(
    ("notation", "sides", "oracle"),
    [
        ("4d6kh3", [6] * 4, d6.highest(4, 3)),
        ("4d6k3", [6] * 4, d6.highest(4, 3)),
        ("4d6dl1", [6] * 4, d6.highest(4, 3)),
        ("4d4kl2", [4] * 4, d4.lowest(4, 2)),
        ("3d6dh", [6] * 3, d6.lowest(3, 2)),
        ("3d6 >= 5", [6] * 3, 3 @ (d6 >= 5)),
        ("3d6<3", [6] * 3, 3 @ (d6 < 3)),
        ("d6xd6x10", [6, 6], d6 * d6 * 10),
        ("2 + d4 * 3 - d6", [4, 6], 2 + d4 * 3 - d6),
        ("(2d4 + 1) / 2", [4, 4], (2 @ d4 + 1) // 2),
        ("10 - d4 - -d4", [4, 4], 10 - d4 + d4),
        ("d4 x 1,000 gp", [4], d4 * 1000),
    ],
)
def test_every_way_that_the_dice_can_fall_agrees_with_icepool(notation, sides, oracle):
    falls = product(*(range(1, each + 1) for each in sides))
    totals = Counter(roll(parse(notation), LoadedDice().load(*faces)).total for faces in falls)
    assert icepool.Die(totals).simplify().equals(oracle.simplify())


def test_a_highest_face_explodes_into_another_die_before_any_are_dropped():
    result = roll(parse("2d6!kh2"), LoadedDice().load(6, 6, 1, 3))
    assert (result.handfuls[0].faces, result.total) == ((6, 6, 1, 3), 12)


def test_a_die_stops_exploding_in_the_end():
    assert roll(parse("d2!"), LoadedDice().load(*[2] * 500)).total == 2 * (MAX_EXPLOSIONS + 1)


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("1d6 25", "cannot read “25”"),
        ("1d6 x", "stops short"),
        ("", "stops short"),
        ("fireball", "cannot read “fireball”"),
        ("(1d6", "never closed"),
        ("1d6)", "cannot read “)”"),
        ("0d6", "from 1 to 500"),
        ("300d6+300d6", "from 1 to 500"),
        ("d1!", "for ever"),
        ("2d6kh3", "3 dice out of 2"),
        ("1d20+5>=15", "straight after the dice"),
        ("d6²", "cannot read “²”"),
        ("1.5d6", "cannot read “.5d6”"),
    ],
)
def test_what_is_not_a_roll_is_refused_with_its_cause(notation, cause):
    with pytest.raises(RuleError) as refused:
        parse(notation)
    assert cause in str(refused.value)


@given(st.text() | st.lists(st.sampled_from([*"0126 d%!+-x/()<>=,", "kh", "dl", "gp", "2d6"])).map("".join))
def test_any_text_gives_a_roll_that_reads_back_the_same_or_our_own_error(text):
    try:
        formula = parse(text)
        total = roll(formula, random.Random(1)).total
    except RuleError:
        return
    assert roll(parse(str(formula)), random.Random(1)).total == total


@pytest.mark.parametrize(
    ("typed", "printed", "unit"),
    [
        ("D% * 1000 GP", "1d100 × 1,000", "gp"),
        ("d6x25coins", "1d6 × 25", "coins"),
        ("-(2d6! k <= 3) / +2", "−(2d6!kh1≤3) ÷ 2", ""),
        ("4d6dl - 2d6kl2=6", "4d6dl1 − 2d6kl2=6", ""),
    ],
)
def test_a_roll_is_printed_one_way_however_it_was_typed(typed, printed, unit):
    assert (str(parse(typed)), parse(typed).unit) == (printed, unit)


@pytest.mark.parametrize(
    ("most", "more"),
    [("250d6+250d6", "250d6+251d6"), ("d1000000", "d1000001"), ("d1", "d0"), ("1" * 300, "1" * 301),
     ("(" * 10 + "1" + ")" * 10, "(" * 11 + "1" + ")" * 11)],
    ids=["dice", "sides", "no sides", "length", "brackets"],
)  # fmt: skip
def test_a_roll_can_go_up_to_each_limit_and_no_further(most, more):
    assert roll(parse(most), random.Random(1)).total > 0
    with pytest.raises(RuleError):
        parse(more)


def test_a_roll_keeps_the_dice_that_it_drops(dice):
    result = roll(formula := parse("4d6kh2 + d4"), dice.load(2, 6, 1, 5, 3))
    assert result == (formula, (((2, 6, 1, 5), (0, 2)), ((3,), ())), 14)


POOLS = st.from_regex(r"[1-4]d[1-6](k[hl][0-2]|d[hl][0-2])?([<>=][1-6])?|[0-9]|d[23]!", fullmatch=True)
FORMULAS = st.recursive(
    POOLS, lambda part: st.builds("-({} {} {})".format, part, st.sampled_from("+-x/"), part), max_leaves=3
)


@given(FORMULAS, st.randoms(use_true_random=False))
def test_whatever_is_rolled_has_odds_or_is_refused(text, rng):
    try:
        totals = spread(parse(text)).ways
    except RuleError:
        return
    assert roll(parse(text), rng).total in totals
