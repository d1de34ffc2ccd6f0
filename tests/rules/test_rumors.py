import pytest

from rules import rumors
from rules.check import Band
from rules.errors import RuleError
from rules.ruleset import Snag, default_ruleset
from rules.rumors import Hearsay
from rules.settings import Settings
from rules.sheet import Rating, Sheet


def ask_around(dice):
    """With +1 for charm."""
    return rumors.ask_around(default_ruleset(), Settings(), Sheet(abilities=(Rating("CHA", 13),)), dice)


@pytest.mark.parametrize("face", [1, 2, 3])
def test_good_is_1d3_and_one_rumors(dice, face):
    asked = ask_around(dice.load(10, face))
    assert (asked.check.band, asked.ticks, asked.how_many.notation, asked.snag) == (
        Band.HIGH,
        face + 1,
        "1d3 + 1",
        None,
    )


def test_mixed_is_one_rumor(dice):
    asked = ask_around(dice.load(5))
    assert (asked.check.band, asked.ticks, asked.snag) == (Band.MIDDLE, 1, None)


@pytest.mark.parametrize("face", [1, 2, 3])
def test_poor_and_a_low_die_is_a_bribe_of_d6_by_d6_by_ten(dice, face):
    asked = ask_around(dice.load(4, face, 3, 5))
    assert (asked.check.band, asked.ticks, asked.snag[1], asked.bribe.total) == (Band.LOW, 0, Snag.BRIBE, 150)


@pytest.mark.parametrize(("face", "snag"), [(4, Snag.ENCOUNTER), (5, Snag.ENCOUNTER), (6, Snag.SILENCE)])
def test_poor_and_a_high_die_is_resentment_or_silence(dice, face, snag):
    asked = ask_around(dice.load(4, face))
    assert (asked.ticks, asked.snag[1], asked.bribe) == (0, snag, None)


def test_the_dm_stocks_a_list_and_a_rumor_that_is_there_twice_is_kept_once():
    assert rumors.read("1. Eels. [true]\n2. Rats. [false]\n3. EELS.") == [
        Hearsay("Eels.", False),
        Hearsay("Rats.", True),
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Eels. [wall]", "no wall or branch"),
        ("Eels. [branch: Why?]", "no wall or branch"),
        ("Eels.\nEels. [false]", "there twice"),
        ("\n---\n", "on each line"),
        ("[false]", "A rumor cannot be blank"),
        pytest.param("e" * 1001, "1,?000 characters", id="long"),
    ],
)
def test_a_stock_that_cannot_be_read_names_the_cause(typed, cause):
    with pytest.raises(RuleError, match=cause):
        rumors.read(typed)
