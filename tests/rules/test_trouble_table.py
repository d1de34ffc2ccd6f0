import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.ruleset import Effect, Trouble, default_ruleset
from rules.trouble_table import read, spell

USUAL = default_ruleset().spy.troubles
DOGS, MAID = Trouble("Dogs", "They bark.", Effect.COVER_BLOWN), Trouble("A maid", "", Effect.HOOK)


@pytest.mark.parametrize(
    "pasted",
    [
        "Dogs: They bark. [cover blown]\nA maid",
        "\ufeff1. Dogs. They bark. [Cover Blown]\r\n\r\n2. A maid.\r\n",
        "Burglary, d2\n  1) [coverblown] Dogs - They bark.\n  2) A maid [hook]",
        "1d2 troubles\n1 - **Dogs:** They bark. [cover blown]\n2 - **A maid**",
        "Burglary\n1. Dogs\nThey\nbark. [cover blown]\n2+ A maid",
        "(1) Dogs: They bark. [cover blown]\n(2) A maid",
        'Effect,Notes,Trouble,d2,Description\n"cover blown","Loud, too",Dogs,1.0,They bark.\n,,A maid,2.0,',
        "1\tDogs\tThey bark.\tcover blown\n2\tA maid",
        "Burglary (d2)\nDogs: They bark. [cover blown]\nA maid",
        "Name,Text\nDogs,They bark. [cover blown]\nA maid",
        "|Name|Text|Effect|\n|:--|:--|:--|\n|Dogs|They bark.|cover blown|\n|A maid|||",
        "• Dogs — They bark. [COVER BLOWN]\n• A maid",
        "Roll\tName\tText\tEffect\n1\tDogs\tThey bark.\tcover blown\n2\tA maid\t\t",
        "| d2 | Name | Text | Effect |\n|---|---|---|---|\n| 1 | Dogs | They bark. | cover blown |\n| 2 | A maid | | |",
    ],
)
def test_a_table_reads_the_same_however_it_was_pasted(pasted):
    assert read(pasted, USUAL) == (DOGS, MAID)


def test_a_range_takes_several_sides_of_the_die():
    assert read("01–95 A maid\n96-00 Dogs: They bark. [cover blown]", USUAL) == (MAID,) * 95 + (DOGS,) * 5


def test_a_d10_can_end_in_0():
    assert read("1—9 A maid\n0 Dogs: They bark. [cover blown]", USUAL) == (MAID,) * 9 + (DOGS,)


def test_a_title_is_no_end_of_a_name():
    assert read("Mr. Grey notices you", USUAL)[0].name == "Mr. Grey notices you"


def test_a_row_named_after_a_usual_trouble_has_its_effect():
    assert [row.effect for row in read("Moral quandary\nblackmail: A clerk.", USUAL)] == ["quandary", "blackmail"]


def test_a_number_that_starts_a_row_of_an_unnumbered_table_is_part_of_it():
    assert read("A maid\nA lamp\n1 angry dog", USUAL)[2].name == "1 angry dog"


def test_a_long_line_with_no_name_keeps_all_its_words():
    line = "A very long sentence " * 5 + "ends here"
    assert read(line, USUAL) == (Trouble("A very long sentence A very long sentence A very long…", line, Effect.HOOK),)


def test_the_usual_table_reads_back_as_itself():
    assert read(spell(USUAL), USUAL) == USUAL


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("1. Dogs\n3. A maid", "Row 2 should come next"),
        ("2. Dogs\n3. A maid", "Row 1 should come next"),
        ("Dogs [biting]", "Give one effect"),
        ("Dogs [hook] [rival]", "Give one effect"),
        ("Dogs\n" * 101, "has 101"),
        (" \n", "has 0"),
        ("[hook]", "cannot be blank"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(pasted, cause):
    with pytest.raises(RuleError, match=cause):
        read(pasted, USUAL)


@given(st.text('12-–.:[]|\t\n\r\0," hokDg*', max_size=60))
def test_any_text_gives_a_table_or_our_own_error(pasted):
    try:
        rows = read(pasted, USUAL)
    except RuleError:
        return
    assert all(row.name for row in rows)
