import random
from collections import Counter
from math import sqrt

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.dice import LoadedDice
from rules.contract import board, defence, reward, terms
from rules.contract.defence import Assassin
from rules.contract.tables import Difficulty
from rules.contract.terms import Special, Target
from rules.dice import Rolled
from rules.ruleset import default_ruleset
from rules.sheet import Peril, Rating, Sheet, read_armor

RULE = default_ruleset().contract
TRIALS = 20_000


def target(level, special=None):
    return Target("Odile Reeve", "a fence", level, special)


def assassin(level=4, dex=12, hp=20, **sheet):
    return Assassin(Sheet(abilities=(Rating("DEX", dex),), **{"hp": 20, "armor": True} | sheet), level, hp)


def assert_agrees(roll, exact):
    """Each outcome comes up within four standard errors of its exact chance."""
    dice = random.Random(5)
    seen = Counter(roll(dice) for _ in range(TRIALS))
    assert seen.keys() <= set(exact.outcomes())
    for outcome in exact.outcomes():
        chance = float(exact.probability(outcome))
        assert abs(seen[outcome] / TRIALS - chance) <= 4 * sqrt(chance * (1 - chance) / TRIALS) + 1 / TRIALS


@pytest.mark.parametrize(("population", "dice"), [(500, 1), (1000, 1), (1001, 2), (4200, 5)])
def test_a_board_has_a_d6_for_each_thousand_people(population, dice):
    assert_agrees(
        lambda rng: board.how_many(RULE.board, population, rng), dice @ icepool.d6.map(lambda face: int(face == 1))
    )


def test_a_hamlet_has_one_contract_in_ten_months():
    assert_agrees(lambda rng: board.how_many(RULE.board, 499, rng), icepool.Die({0: 9, 1: 1}))


def test_a_targets_level_is_2d6_less_2_and_two_double_sixes_are_special():
    assert_agrees(
        lambda rng: 10 if (level := board.target_level(RULE.board, rng)) is None else level,
        (2 @ icepool.d6 - 2).reroll([10], depth=1),
    )


@pytest.mark.parametrize("level", [0, 3, 9])
def test_a_job_takes_a_day_for_each_high_die_and_at_least_one(level):
    exact = ((level + 1) @ icepool.d6.map(lambda face: int(face >= 4))).map(lambda days: max(days, 1))
    assert_agrees(lambda rng: terms.duration(RULE, target(level), rng).days, exact)


@pytest.mark.parametrize(("faces", "days"), [((4, 1, 6, 5), 3), ((1, 1, 1, 1), 1)])
def test_the_time_for_a_third_level_target(faces, days):
    assert terms.duration(RULE, target(3), LoadedDice().load(*faces)).days == days


@pytest.mark.parametrize(
    ("level", "victim", "chance", "fee"),
    [(4, 3, 60, 300), (1, 0, 50, 50), (1, 11, 1, 0), (3, 12, 0, 500), (9, 7, 70, 4400), (15, 30, 30, 250_000)],
)
def test_the_chance_and_the_fee(level, victim, chance, fee):
    assert (terms.chance(RULE, level, target(victim), 0).total, terms.fee(RULE, level, target(victim))) == (chance, fee)


def test_a_level_above_15_reads_as_15_and_no_plan_helps_where_there_is_no_chance():
    assert terms.level_of(RULE, Sheet((Rating("Fighter", 20), Rating("Assassin", 17)))) == 15
    assert terms.chance(RULE, 1, target(12), 0, plan=50).total == 0


@pytest.mark.parametrize(
    ("level", "victim", "found", "cut_all", "parts"),
    [
        (4, target(3), 0, False, [125, 300, 60]),
        (8, target(10, Special("", Difficulty.SIMPLE, 300)), 0, False, [550, 300, 900]),
        (8, target(10, Special("", Difficulty.EXTRAORDINARY, 300)), 50, True, [1650, 300, 900, 50]),
        (9, target(0), 0, False, [0, 300, 5]),
        (4, target(3), 101, False, [125, 300, 60, 101, -26]),
        (4, target(3), 0, True, [125, 300, 60, -122]),
    ],
)
def test_xp_is_itemised(level, victim, found, cut_all, parts):
    assert [each.value for each in reward.xp(RULE.xp, level, victim, 300, found, cut_all=cut_all)] == parts


@pytest.mark.parametrize(
    ("faces", "value"),
    [
        ((7,), 0),
        ((6, 7, 10, 20, 30), 60),
        ((1, 8, 6, 4, 25, 26, 99, 100), 6060),
        ((1, 9, 7, 51, 3), 3000),
        ((1, 10), 0),
    ],
    ids=["none", "coins", "gems", "jewelry", "item"],
)
def test_loot_on_a_third_level_target(faces, value):
    dice = LoadedDice().load(*faces)
    assert (reward.loot(RULE.loot, target(3), dice).value, [*dice.faces]) == (value, [])


@pytest.mark.parametrize(
    ("who", "face", "made"),
    [
        (assassin(), 11, False),
        (assassin(), 12, True),
        (assassin(5), 11, True),
        (assassin(dex=17, magic=1, armor=False), 10, True),
        (assassin(dex=17, magic=1, armor=False), 9, False),
        (assassin(dex=18, magic=15), 1, False),
        (assassin(saves=(Rating("petrification", 5),)), 5, True),
    ],
)
def test_a_save_against_petrification(who, face, made):
    assert defence.save(RULE.failure.saves, who, Peril.PETRIFICATION, LoadedDice().load(face)).made is made


@pytest.mark.parametrize(
    ("who", "chance"),
    [
        (assassin(race="Human"), 15),
        (assassin(race="wood elf", dex=18), 35),
        (assassin(race="Half Elf", dex=9), 10),
        (assassin(15, race="halfling"), 100),
        (assassin(race="elf", skills=(Rating("hide in shadows", 40),)), 40),
    ],
)
def test_hiding_in_shadows(who, chance):
    assert defence.hiding(RULE.failure.hide, who).total == chance


@pytest.mark.parametrize(
    ("typed", "worn"), [("Leather +1", True), ("yes", True), ("None.", False), ("no armor", False)]
)
def test_armor_as_people_type_it(typed, worn):
    assert read_armor(typed) is worn


@given(st.integers(0, 60), st.integers(0, 100))
def test_a_thinned_board_is_rounded_to_the_nearest_and_an_addition_moves_nothing(size, fewer):
    kept = board.thinned(range(size), fewer)
    assert abs(len(kept) - size * (100 - fewer) / 100) <= 0.5
    assert board.thinned(range(size + 1), fewer)[: len(kept)] == kept


def test_the_largest_board_has_no_name_twice():
    most = board.MAX_POPULATION // RULE.board.people_per_die
    assert len({board.target(RULE.board, "gullport", number, 3).name for number in range(most)}) == most


@pytest.mark.parametrize(("faces", "months", "lasts"), [((50,), 1, True), ((51,), 3, False), ((1, 100), 2, False)])
def test_a_special_contract_lasts_each_month_on_fifty_or_less(dice, faces, months, lasts):
    assert board.carries_over(RULE.board, months, dice.load(*faces)) is lasts


def test_each_failure_is_fifteen_off_and_the_plan_and_hurt_pride_count_too():
    chance = terms.chance(RULE, 4, target(3), 2, plan=5, shame=-10)
    assert (chance.base, [each.value for each in chance.bonuses], chance.total) == (60, [-30, 5, -10], 25)


@pytest.mark.parametrize(("face", "made", "missed_by"), [(45, True, 0), (46, False, 1), (66, False, 21)])
def test_a_second_attempt_succeeds_at_or_under_the_modified_chance(dice, face, made, missed_by):
    attempt = terms.try_for(terms.chance(RULE, 4, target(3), 1), dice.load(face))
    assert (attempt.roll.notation, attempt.made, attempt.missed_by) == ("1d100", made, missed_by)


def test_a_special_contract_pays_what_the_dm_names():
    assert terms.fee(RULE, 4, target(3, Special("", Difficulty.DIFFICULT, 5000))) == 5000


def test_a_nobody_has_no_loot_to_roll_for(dice):
    assert reward.loot(RULE.loot, target(0), dice) is None


@pytest.mark.parametrize(
    ("population", "faces", "contracts"), [(499, (1,), 1), (499, (10,), 0), (500, (6,), 0), (2001, (1, 2, 1), 2)]
)
def test_each_one_on_a_settlements_dice_is_a_contract(dice, population, faces, contracts):
    assert board.how_many(RULE.board, population, dice.load(*faces)) == contracts


def test_a_village_of_five_hundred_is_no_hamlet():
    with pytest.raises(LookupError, match="d6"):
        board.how_many(RULE.board, 500, LoadedDice())


@pytest.mark.parametrize(("faces", "level"), [((1, 1), 0), ((6, 5), 9), ((6, 6, 2, 3), 3), ((6, 6, 6, 6), None)])
def test_a_double_six_is_rolled_again_and_a_second_is_special(dice, faces, level):
    assert board.target_level(RULE.board, dice.load(*faces)) == level


def test_a_target_has_a_station_that_fits_their_level():
    mark = board.target(RULE.board, "gullport", 1, 8)
    assert (mark.level, mark.station in RULE.board.stations[7]) == (8, True)


@pytest.mark.parametrize(("size", "fewer", "left"), [(1, 50, 1), (1, 51, 0), (4, 40, 2), (3, 100, 0)])
def test_half_a_contract_stays_on_a_thinned_board(size, fewer, left):
    assert len(board.thinned(range(size), fewer)) == left


def test_a_thief_has_no_level_as_an_assassin():
    assert terms.level_of(RULE, Sheet((Rating("Thief", 9),))) == 0


def test_a_natural_two_can_make_a_save_on_a_d20(dice):
    save = defence.save(RULE.failure.saves, assassin(dex=18, magic=6), Peril.PETRIFICATION, dice.load(2))
    assert (save.roll.notation, save.made) == ("1d20", True)
    assert {each.reason: each.value for each in save.bonuses} == {"DEX 18": 4, "worn magic": 6}


def test_gems_and_jewelry_keep_every_roll_that_found_them(dice):
    gems = reward.loot(RULE.loot, target(3), dice.load(6, 8, 6, 2, 25, 100))
    jewel = reward.loot(RULE.loot, target(3), dice.load(5, 9, 7, 21, 1, 2, 3))
    assert (gems.luck.roll.total, [each.total for each in gems.tables]) == (6, [8, 6])
    assert gems.haul == reward.Gems(Rolled("1d4", (2,), 2), Rolled("2d100", (25, 100), 125), (10, 5000))
    assert jewel.haul == reward.Jewel(Rolled("1d100", (21,), 21), "gold", Rolled("3d6 × 100", (1, 2, 3), 600))


@pytest.mark.parametrize(("faces", "haul"), [((7,), None), ((6, 10), reward.Item())])
def test_no_loot_or_an_item_keeps_its_rolls_too(dice, faces, haul):
    loot = reward.loot(RULE.loot, target(3), dice.load(*faces))
    assert (tuple(each.total for each in (loot.luck.roll, *loot.tables)), loot.haul) == (faces, haul)


@pytest.mark.parametrize(("cut_all", "what"), [(False, "the loot is cut to 3/4"), (True, "all is cut to 3/4")])
def test_a_cut_in_xp_says_what_was_cut(cut_all, what):
    assert what in reward.xp(RULE.xp, 4, target(3), 300, 100, cut_all=cut_all)[-1].reason


def test_a_dexterity_below_a_table_reads_as_its_first_column():
    assert defence.hiding(RULE.failure.hide, assassin(dex=8)).total == 5


def test_a_carry_over_is_rolled_on_d100_and_the_dm_is_shown_the_time_dice(dice):
    with pytest.raises(LookupError, match="d100"):
        board.carries_over(RULE.board, 1, dice)
    assert terms.duration(RULE, target(1), dice.load(3, 4)).roll == Rolled("2d6", (3, 4), 7)
