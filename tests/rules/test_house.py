import json
import tomllib

import pytest

from rules.errors import RuleError
from rules.house import changes
from rules.house.bounds import vet
from rules.ruleset import default_ruleset, default_text

HOUSE = """
week = 10
[gather]
price = "1d4 x 10"
[class_aliases]
burglar = "thief"
[[spy.troubles]]
name = "Out"
text = "Out."
effect = "frozen out"
[[spy.troubles]]
name = "Blown"
text = "Blown."
effect = "cover blown"
[contract.loot]
gem_values = { 1 = 5, 51 = 500 }
[contract.failure.saves]
needed.wands = { 1 = 9 }
[contract.failure.poisons]
0 = { name = "mild", save = 4, damage = 1 }
5 = { name = "deadly", save = 0 }
[spy.levels_per_point]
Rogue = 1
[contract.fee.rows]
1 = [1, 2, 3, 4, 5, 6, 7, 8]
"""


def test_the_default_is_within_its_own_bounds_and_uploading_it_changes_nothing():
    vet(default_ruleset())
    assert changes.amended("", default_text()) == ""


def test_house_rules_download_with_the_comments_and_upload_as_themselves():
    house = changes.amended("", HOUSE)
    rules, toml = changes.ruleset(house), changes.as_toml(house)
    assert (str(rules.gather.price), rules.contract.loot.gem_values, rules.spy.blackmail) == (
        "1d4 × 10",
        {1: 5, 51: 500},
        100,
    )
    assert rules.spy.levels_per_point == {"thief": 1}
    assert [each.damage for each in rules.contract.failure.poisons.values()] == [1, None]
    assert (rules.contract.fee.rows[1][0], rules.contract.fee.rows[2][0]) == (1, 60)
    assert "# Each further sum of this size is +1." in toml
    assert tomllib.loads(toml)["week"] == 10
    assert changes.ruleset(changes.amended("", toml)) == rules


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ("[gather]\nprize = 1", "gather.prize: there is no such key. The nearest is gather.price."),
        ("[Gather]\nprice = 1", "The nearest is gather."),
        ('gather.price = "1d6 x"', "gather.price: "),
        ('gather.price = "1d6 - 9"', "gather.price: it must stay from 0"),
        ('rumors.good = "100d6"', "rumors.good: it must stay from 1 to 10"),
        ('gather.price = "1/(d2-1)"', "gather.price: That roll divides by zero"),
        ("contract.loot.gem_values = { 26 = 5 }", "gem_values: there is a gap, from 1 to 25"),
        ("contract.fee.rows.17 = [1, 1, 1, 1, 1, 1, 1, 1]", "contract.fee.rows: there is a gap, with no row 16"),
        ("contract.fee.rows.3 = [1]", "contract.fee.rows.3: it has 1 figures"),
        ('gather.flag = ["straight", "wonky"]', "gather.flag.2: Input should be 'straight'"),
        ("gather.flag = []", "gather.flag: a table has from 1"),
        ("gather.check.middle = 11", "gather.check: middle cannot"),
        ("contract.board.people_per_die = 1", "people_per_die: it must stay from 500"),
        ('research.ability = "LUCK"', "research.ability: use one of"),
        ("tiers.friend = 2", "tiers: "),
        ("tiers.friend = 3", "tiers: "),
        ("contract.fee.columns = [0, 1, 1, 5, 7, 10, 13, 16]", "they must rise"),
        ("contract.loot.gem_values = { one = 5 }", "each key is the number"),
        ("contract.fee.rows.top = [1]", "there is no such key"),
        ('contract.assassin = " "', "from 1 to 40 characters"),
        ("contract.assassin = " + repr("a" * 41), "from 1 to 40 characters"),
        ("spy.skills = { a = 'a', b = 'b', c = 'c', d = 'd' }", "3 at most"),
        ("infiltration.heat = [{ trouble = { name = '', text = 'a', effect = 'hook' } }]", "heat.1.trouble.name: "),
        ("gather = 3", "gather: Input should be"),
        ("week = “7”", "not valid TOML. Invalid value (at line 1"),
        ("week = " + "[" * 1500 + "]" * 1500, "nest 8 deep"),
        ("week = " + "[" * 20 + "]" * 20, "nest 8 deep"),
    ],
    ids=lambda each: each[:30],
)
def test_an_error_names_the_key_and_the_cause(toml, cause):
    with pytest.raises(RuleError) as error:
        changes.amended("", toml)
    assert cause in str(error.value)


def test_a_second_upload_goes_on_top_of_the_first_and_only_what_differs_is_kept():
    first = changes.amended("", "week = 366\ngather.check.middle = 10")
    second = changes.amended(first, "\ufeffspy.blackmail = 50\ngather.check.middle = 7")
    assert json.loads(second) == {"week": 366, "spy": {"blackmail": 50}}
    assert changes.differences(first, second) == [("gather.check.middle", 10, 7), ("spy.blackmail", 100, 50)]


def test_a_difference_in_a_table_is_named_by_its_row():
    house = changes.amended("", default_text().replace("Bad reputation", "Ill fame").replace("gnome = 5, ", ""))
    assert changes.differences("", house) == [
        ("spy.troubles.1.name", "Bad reputation", "Ill fame"),
        ("contract.failure.hide.race.gnome", 5, None),
    ]


@pytest.mark.parametrize("house", ["{", "[]", '{"week": 0}'])
def test_house_rules_from_an_export_are_checked_again(house):
    assert changes.vetted('{"week": 10}') == '{"week": 10}'
    with pytest.raises(RuleError):
        changes.vetted(house)
