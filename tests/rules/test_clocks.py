from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.dice import LoadedDice
from rules import check, clock_text, infiltration, prep_file, rumors
from rules.check import Band
from rules.clock import Tick
from rules.conditions import Heat
from rules.errors import RuleError
from rules.ruleset import default_ruleset
from rules.settings import Settings
from rules.sheet import Rating, Sheet

RULES = default_ruleset()
TICKS = (Tick("One.", branch="Why?"), Tick("Two.", wall="a key", false=True), Tick())


@pytest.mark.parametrize(("score", "twelfths"), [(8, (6, 5, 1)), (10, (5, 5, 2)), (13, (4, 5, 3))])
def test_the_odds_of_poor_mixed_and_good(score, twelfths):
    sheet = Sheet(abilities=(Rating("INT", score),))
    bands = Counter(
        check.by_ability(RULES, Settings(), sheet, "INT", LoadedDice().load(face)).band for face in range(1, 13)
    )
    assert [Fraction(bands[band], 12) for band in Band] == [Fraction(each, 12) for each in twelfths]


@pytest.mark.parametrize("level", range(7))
@pytest.mark.parametrize(
    ("die", "name", "change"),
    [(1, "Taken for an ally", -1), (2, "A familiar face", 1), (3, "A test of loyalty", 0), (4, "Half caught", -1),
     (5, "Cut off", 0), (6, "Openly accused", 0)],
)  # fmt: skip
def test_each_row_of_the_heat_table_at_each_level(level, die, name, change):
    week = infiltration.spy(RULES, Settings(), Sheet(), Heat("the Mint", level), LoadedDice().load(1, die))
    expected = (None, level + 1) if die > level else (name, min(level + change, 6))
    assert (week.row and week.row.trouble.name, week.heat.level, week.points) == (*expected, 0)


@pytest.mark.parametrize(
    "typed",
    [
        "One. [branch: Why?]\n[wall: a key] Two. [false]\n?",
        "1. [BRANCH Why?] One.\r\n\r\n2. [False] Two. [Wall - a key]\r\n3. ?",
        "- One.\n[branch: Why?]\n[wall: a key]\n- Two.\n[false]\n- ?",
    ],
)
def test_a_clock_reads_the_same_however_it_was_typed(typed):
    assert clock_text.read(typed) == TICKS
    assert clock_text.read(clock_text.spell(TICKS)) == TICKS


@pytest.mark.parametrize(
    "typed",
    ["One. (wall)", "One. [false", "Wall: a key\nOne.", "One. [brnch: Why?]", "One. [fasle]", "One. [false, a lie]",
     "One. [wall] [wall]", "One. [branch]", "? [false]", "One.\n[wall]"],
)  # fmt: skip
def test_a_mark_that_cannot_be_read_is_refused_rather_than_sent_to_a_player(typed):
    with pytest.raises(RuleError):
        clock_text.read(typed)


@pytest.mark.parametrize(
    "typed",
    ["Eels. [false]", "(F) Eels.", "3. Eels. (False)", "F: Eels.", "Eels.\tFALSE", "- Eels. - false", "Eels [false].",
     "Eels. **[false]**", "`[false]` Eels.", "[false]: Eels.", "[false] - Eels.", "Eels. [lie]", "Eels. FALSE",
     "Eels. {false}", "Eels. [false].", "Eels. \\[false\\]", "Eels. - [false]"],
)  # fmt: skip
def test_a_lie_leaves_no_trace_in_a_rumor_or_a_tick_however_it_was_marked(typed):
    assert rumors.read(f"{typed}\n\nRats.") == [rumors.Hearsay("Eels.", True), rumors.Hearsay("Rats.", None)]
    assert clock_text.read(typed) == (Tick("Eels.", false=True),)


@pytest.mark.parametrize("prose", ["The beard is false.", "It was no lie - or so he says.", "Room (B) is [sic] dry."])
def test_prose_is_no_mark(prose):
    assert clock_text.read(prose) == (Tick(prose),)


@pytest.mark.parametrize("wall", ["friend", "Friend tier", "at least a friend", "friend or better", "tier: friend"])
def test_a_wall_names_a_tier_in_several_ways(wall):
    assert (infiltration.tier_of(wall), infiltration.tier_of(f"{wall} of the king")) == ("friend", None)


def test_a_file_can_have_ruled_lines_and_name_its_rumors_either_way_round():
    prep = prep_file.read("# Why?\nOne.\n\n---\n\n# Rumors\n## Mint rumours\nEels.\n***\n# Rumors of war?\nTwo.")
    assert prep.clocks == {"Why?": (Tick("One."),), "Rumors of war?": (Tick("Two."),)}
    assert prep.rumors == {"Mint": [rumors.Hearsay("Eels.", None)]}


@pytest.mark.parametrize("typed", ["# Rumors\nEels.", "# Rumors\n## The Mint\nEels."])
def test_rumors_about_nobody_are_not_taken_for_a_clock(typed):
    with pytest.raises(RuleError, match="whom they are about"):
        prep_file.read(typed)


@pytest.mark.parametrize("typed", ["Eels. (partly true)", "Eels. [T] [F]", "Eels. [false: they are rats]"])
def test_a_verdict_that_cannot_be_read_is_refused(typed):
    with pytest.raises(RuleError, match="cannot read the marks"):
        rumors.read(typed)


@given(st.lists(st.sampled_from([*"#?[]\n\n :1.(", "wall", "branch", "false", "Rumors:", "eels"]), max_size=30))
def test_any_file_gives_prep_or_our_own_error_and_each_clock_reads_back_as_itself(parts):
    try:
        prep = prep_file.read("# A\n" + "".join(parts))
    except RuleError:
        return
    assert all(len(clock_text.read(clock_text.spell(ticks))) == len(ticks) for ticks in prep.clocks.values())


def test_a_first_clock_with_no_heading_is_not_dropped_as_a_title():
    with pytest.raises(RuleError, match="Start each clock"):
        prep_file.read("Why?\nOne.\nTwo.\nThree.\n# Whence?\nOne.")
