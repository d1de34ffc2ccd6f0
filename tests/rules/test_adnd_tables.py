"""The first edition's tables as they are printed, against what the rules look up."""

import pytest

from rules.check import worth
from rules.contract import defence, reward, terms
from rules.contract.defence import Assassin
from rules.contract.terms import Target
from rules.ruleset import default_ruleset
from rules.sheet import Peril, Rating, Sheet

RULE = default_ruleset().contract

CHANCE = """
Lv  0-1  2-3  4-5  6-7  8-9  10-11  12-13  14-15  16-17  18+
 1   50   45   35   25   10      1      -      -      -    -
 2   55   50   40   30   15      2      -      -      -    -
 3   60   55   45   35   20      5      -      -      -    -
 4   65   60   50   40   25     10      1      -      -    -
 5   70   65   55   45   30     15      5      -      -    -
 6   75   70   60   50   35     20     10      1      -    -
 7   80   75   65   55   40     25     15      5      -    -
 8   85   80   70   60   45     30     20     10      2    -
 9   95   90   80   70   55     40     30     20      5    -
10   99   95   85   75   60     45     35     25     10    1
11  100   99   90   80   65     50     40     30     15    5
12  100  100   95   85   70     55     45     35     20   10
13  100  100   99   95   80     65     50     40     25   15
14  100  100  100   99   90     75     60     50     35   25
15  100  100  100  100   99     85     70     60     40   30
"""
FEE = """
Lv      0    1-2    3-4    5-6    7-9   10-12   13-15     16+
 1     50    100    150    200    250       -       -       -
 2     60    120    175    250    300     350       -       -
 3     75    150    225    300    400     500       -       -
 4    100    200    300    450    600     750    1000       -
 5    150    300    450    700    900    1100    1300    1500
 6    250    500    750   1000   1300    1600    2000    2500
 7    400    800   1200   1600   2000    2500    3500    4500
 8    600   1200   1800   2400   3000    3750    5000    7500
 9    850   1700   2600   3500   4400    6000    7500   10000
10   1200   2400   3600   4800   6000    8000   10000   15000
11   1700   3500   5100   7000   9000   12000   15000   20000
12   2500   5000   7500  10000  13000   17500   20000   25000
13   3500   7000  11000  15000  19000   25000   32500   40000
14   5000  10000  15000  20000  27500   35000   45000   60000
15  10000  20000  35000  50000  75000  100000  150000  250000
"""
COMBAT_XP = """
0   1   2   3   4    5    6    7    8  9-10  11-12  13-14  15-16  17-18  19-20   21+
5  20  35  60  90  150  225  375  600   900   1300   1800   2400   3000   4000  5000
"""
HIDING = """
1-3   4   5   6   7   8   9  10  11  12  13  14  15
 10  15  20  25  31  37  43  49  56  63  70  77  85
"""
DEXTERITY = """
 3   4   5   6  7-14  15  16  17  18
-4  -3  -2  -1     0  +1  +2  +3  +4
"""


def span(band):
    low, _, high = band.replace("+", "-30").partition("-")
    return range(int(low), int(high or low) + 1)


def row(bands, cells):
    return {at: 0 if cell == "-" else int(cell) for band, cell in zip(bands, cells, strict=True) for at in span(band)}


def strip(printed):
    return row(*map(str.split, printed.strip().splitlines()))


def grid(printed):
    (_, *bands), *rows = map(str.split, printed.strip().splitlines())
    return {(int(level), at): cell for level, *cells in rows for at, cell in row(bands, cells).items()}


def target(level):
    return Target("Odile Reeve", "a fence", level)


def assassin(level=4, dex=12, race=None):
    return Assassin(Sheet(abilities=(Rating("DEX", dex),), armor=True, race=race), level, 20)


def test_the_chance_to_assassinate():
    printed = grid(CHANCE)
    assert {(level, at): terms.chance(RULE, level, target(at), 0).total for level, at in printed} == printed


def test_the_fee():
    printed = grid(FEE)
    assert {(level, at): terms.fee(RULE, level, target(at)) for level, at in printed} == printed


def test_base_combat_xp():
    printed = strip(COMBAT_XP)
    assert {at: reward.xp(RULE.xp, 1, target(at), 50, 0, cut_all=False)[2].value for at in printed} == printed


def test_hide_in_shadows_by_level():
    printed = strip(HIDING)
    assert {level: defence.hiding(RULE.failure.hide, assassin(level)).total for level in printed} == printed


def test_hide_in_shadows_by_race_and_dexterity():
    def adjustment(**who):
        return worth(defence.hiding(RULE.failure.hide, assassin(**who)).bonuses)

    assert [adjustment(race=race) for race in ("elf", "gnome", "half-elf", "halfling", "dwarf")] == [10, 5, 5, 15, 0]
    assert [adjustment(dex=dex) for dex in (9, 10, 11, 16, 17, 18)] == [-10, -5, 0, 0, 5, 10]


def test_dexterity_on_a_save(dice):
    printed = strip(DEXTERITY)
    saves = {dex: defence.save(RULE.failure.saves, assassin(dex=dex), Peril.WANDS, dice.load(10)) for dex in printed}
    assert {dex: worth(save.bonuses) for dex, save in saves.items()} == printed


@pytest.mark.parametrize(
    ("peril", "needed"),
    [(Peril.POISON, "13 12 11 10"), (Peril.DEATH, "13 12 11 10"), (Peril.PETRIFICATION, "12 11 10 9"),
     (Peril.WANDS, "14 12 10 8")],
)  # fmt: skip
def test_saving_throws(dice, peril, needed):
    printed = row(["1-4", "5-8", "9-12", "13-15"], needed.split())
    assert {
        at: defence.save(RULE.failure.saves, assassin(at), peril, dice.load(10)).needed for at in printed
    } == printed


def test_gems(dice):
    printed = strip("01-25 26-50 51-70 71-90 91-99 100\n10 50 100 500 1000 5000")
    assert {face: reward.loot(RULE.loot, target(1), dice.load(1, 8, 1, 1, face)).value for face in printed} == printed


@pytest.mark.parametrize(
    ("faces", "count", "sides", "times"),
    [("01-10", 1, 10, 100), ("11-20", 2, 6, 100), ("21-40", 3, 6, 100), ("41-50", 5, 6, 100), ("51-70", 1, 6, 1000),
     ("71-90", 2, 4, 1000), ("91-100", 2, 6, 1000)],
)  # fmt: skip
def test_jewelry(dice, faces, count, sides, times):
    found = (reward.loot(RULE.loot, target(1), dice.load(1, 9, 10, face, *[sides] * count)) for face in span(faces))
    assert {each.value for each in found} == {count * sides * times}
