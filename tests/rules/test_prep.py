from contextlib import suppress
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import clock_text, marks, prep_file, rumors
from rules.clock import Shape, Tick
from rules.errors import RuleError

TICKS = (Tick("One.", branch="Why?"), Tick("Two.", wall="a key", false=True), Tick())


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


@pytest.mark.parametrize(
    "prose", ["The beard is false.", "It was no lie - or so he says.", "Room (B) is [sic] dry.", "He said—"]
)
def test_prose_is_no_mark(prose):
    assert clock_text.read(prose) == (Tick(prose),)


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


def test_a_first_clock_with_no_heading_is_not_dropped_as_a_title():
    with pytest.raises(RuleError, match="Start each clock"):
        prep_file.read("Why?\nOne.\nTwo.\nThree.\n# Whence?\nOne.")


def test_steps_that_the_dm_has_not_written_yet_are_left_to_be_asked_for():
    assert clock_text.read("One.\n?\nThree.", 4) == (Tick("One."), Tick(), Tick("Three."), Tick())
    assert clock_text.read("", 20) == (Tick(),) * 20


@pytest.mark.parametrize(("typed", "payoff"), [("The dies.\nThe key.", "The dies.\nThe key."), ("?", None), ("", None)])
@pytest.mark.parametrize(("shape", "deed"), [(Shape.PAYOFF, False), (Shape.OUTCOME, True)])
@pytest.mark.parametrize("steps", [2, 3])
def test_a_single_payoff_comes_after_silent_steps_and_reads_back_as_itself(steps, shape, deed, typed, payoff):
    ticks = clock_text.read(typed, steps, shape)
    assert ticks == (*[Tick(silent=True)] * (steps - 1), Tick(payoff, deed=deed))
    assert clock_text.spell(ticks) == (payoff or "")


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (("",), "from 1 to 20"),
        (("One.", 21), "from 1 to 20"),
        (("One.", None, Shape.PAYOFF), "how many steps"),
        (("One.\nTwo.", 1), "2 lines of clues for 1"),
        (("One.\n\nThree.", 3), "Is the empty line a step"),
        (("One. [false]", 3, Shape.PAYOFF), "a clue at each step"),
    ],
)
def test_a_form_that_could_hand_a_clue_over_early_is_refused(form, cause):
    with pytest.raises(RuleError, match=cause):
        clock_text.read(*form)


def test_a_payoff_taken_up_as_research_is_the_last_tick_on_one_line():
    payoff = clock_text.read("The dies.\nThe key.", 2, Shape.OUTCOME)
    assert clock_text.as_layers(payoff) == (Tick(), Tick("The dies. The key."))
    assert clock_text.as_layers(TICKS) == TICKS


@pytest.mark.parametrize(
    ("typed", "false", "branch"), [("Eels.", True, "Why?"), ("Eels. [true] [branch: Whence?]", False, "Whence?")]
)
def test_a_tick_that_the_dm_is_asked_for_keeps_its_marks_unless_they_give_others(typed, false, branch):
    filled = clock_text.filled_in(Tick(false=True, branch="Why?"), typed)
    assert filled == Tick("Eels.", false=false, branch=branch, asks=True)


def test_no_wall_goes_before_a_tick_that_has_been_reached():
    with pytest.raises(RuleError, match="has been reached"):
        clock_text.filled_in(Tick(), "Eels. [wall]")


@pytest.mark.parametrize("mark", ["[true]", "[wall]", "[branch: Why?]"])
def test_a_false_clue_takes_no_mark_but_its_own(mark):
    assert clock_text.lie("Eels. [false]", 100) == clock_text.lie("Eels.", 100) == "Eels."
    with pytest.raises(RuleError, match="only the false clue"):
        clock_text.lie(f"Eels. {mark}", 100)


def test_a_wall_always_says_what_it_takes_in_words_that_fit_inside_a_mark():
    assert [clock_text.wall(typed) for typed in ("", "the [lost] diary")] == ["a new source", "the (lost) diary"]


@pytest.mark.parametrize("mark", ["[false]", "(lie)", "[wall: a key]", "[branch: Why?]"])
def test_words_that_go_straight_to_a_player_can_hold_prose_and_no_mark(mark):
    marks.require_none("Room (F) is dry. The beard - false")
    with pytest.raises(RuleError, match="The player would read"):
        marks.require_none(f"Eels. {mark}")


@pytest.mark.parametrize("typed", ["Eels [false] bite, hard.", "Eels[false]bite, hard.", "Eels bite [false] , hard."])
def test_a_mark_inside_a_sentence_leaves_no_gap(typed):
    assert clock_text.read(typed) == (Tick("Eels bite, hard.", false=True),)


def test_a_file_can_have_three_lines_of_title_and_return_to_a_targets_rumors():
    prep = prep_file.read(
        "Gullport\nby Dana\n\nSpring\n# Rumors: Mint\nEels.\n# **Why?** #\nOne.\n# Rumors on Mint\nRats."
    )
    assert (prep.clocks, [each.text for each in prep.rumors["Mint"]]) == ({"Why?": (Tick("One."),)}, ["Eels.", "Rats."])


def test_a_spys_questions_are_all_clocks_whatever_their_headings():
    assert prep_file.read_clocks("# Title\n# Rumors: Mint\nEels.") == {"Rumors: Mint": (Tick("Eels."),)}


def test_a_file_holds_three_hundred_clocks_each_of_which_fits_its_form():
    text = "".join(f"# {number}\nOne.\n" for number in range(299)) + "# Long\n" + "e" * 4000
    assert len(prep_file.read(text).clocks) == 300
    with pytest.raises(RuleError, match=r"Under “Long”.*4,000 characters"):
        prep_file.read(f"{text}e")
    with pytest.raises(RuleError, match="300"):
        prep_file.read(f"{text}\n# More\nOne.")


def test_two_clocks_cannot_share_a_title():
    with pytest.raises(RuleError, match="Two clocks"):
        prep_file.read("# The Mint\nOne.\n# mint?\nTwo.")


PIECES = [
    *"#?[]()\n \t:.-*|\\",
    "\n# B\n",
    "\n# Rumors: C\n",
    "1. ",
    "wall",
    "[wall]",
    "[branch: Why?]",
    "[false]",
    "F",
]


@given(st.lists(st.sampled_from([*PIECES, *["Eels", "\nRats. "] * 5]) | st.characters(), max_size=30).map("".join))
def test_any_file_gives_our_own_error_or_prep_that_shows_a_player_no_mark(text):
    try:
        prep = prep_file.read(f"# A\n{text}")
    except RuleError:
        return
    for told in (*prep.clocks.values(), *prep.rumors.values()):
        assert not any(mark in (each.text or "") for each in told for mark in ("[false]", "[wall]", "[branch:"))


def test_clocks_read_back_as_they_are_written_out():
    clocks = {"Why?": TICKS, "Whence?": (Tick("One."),)}
    assert prep_file.read_clocks(prep_file.spell(clocks)) == clocks


@pytest.mark.parametrize(
    ("text", "most"),
    [("# {}\nOne.", 100), ("# Rumors: {}\nEels.", 100), ("# A\nOne. [branch: {}]", 100), ("# A\n[wall: {}] One.", 200)],
)
def test_a_title_a_target_a_branch_and_a_wall_each_have_a_limit(text, most):
    assert prep_file.read(text.format("e" * most))
    with pytest.raises(RuleError, match=f"{most} characters at most"):
        prep_file.read(text.format("e" * (most + 1)))


def test_two_walls_before_one_tick_are_refused_and_neither_is_lost():
    with pytest.raises(RuleError, match="once each"):
        clock_text.read("[wall: a key]\n[wall: a map]\nOne.")


@pytest.mark.parametrize("typed", ["[wall]\nEels. - false", "[wall] F: Eels.", "Eels.\tFALSE\n[branch: Why?]"])
def test_a_wall_or_a_branch_does_not_hide_a_lies_mark(typed):
    assert [(tick.text, tick.false) for tick in clock_text.read(typed)] == [("Eels.", True)]


@pytest.mark.parametrize("typed", ["**False:** Eels.", "Eels. - **false**", "**Eels. - false**"])
def test_a_mark_in_bold_or_inside_another_is_refused_rather_than_sent_to_a_player(typed):
    with pytest.raises(RuleError, match="cannot read the marks"):
        clock_text.read(typed)


def test_a_mark_at_the_end_of_a_bold_line_leaves_no_gap():
    assert clock_text.read("**Eels. [false]**") == (Tick("**Eels.**", false=True),)


@pytest.mark.parametrize(("start", "run", "times"), [("[wall", " ", 1500), ("A", "*", 20_000), ("A", "\t", 20_000)])
def test_a_long_run_of_one_character_does_not_hold_up_the_bot(start, run, times):
    began = process_time()
    with suppress(RuleError):
        prep_file.read(f"# Why?\n{start}{run * times}a")
    assert process_time() - began < 2
