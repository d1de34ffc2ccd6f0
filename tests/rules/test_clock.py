import pytest

from rules import clock
from rules.clock import Shape, Tick
from rules.errors import RuleError

ONE, TWO, THREE, LIE = Tick("One."), Tick("Two."), Tick("Three."), Tick("Eels.", false=True)
WALLED = Tick("Two.", wall="a key", met=True)


@pytest.mark.parametrize(
    ("ticks", "shape"),
    [
        ((ONE, TWO), Shape.LAYERS),
        ((Tick(),), Shape.LAYERS),
        ((Tick(silent=True), TWO), Shape.PAYOFF),
        ((Tick("One.\nTwo."),), Shape.PAYOFF),
        ((Tick(silent=True), Tick(silent=True), Tick(deed=True)), Shape.OUTCOME),
    ],
)
def test_a_clocks_shape_shows_in_its_ticks(ticks, shape):
    assert clock.shape_of(ticks) is shape


@pytest.mark.parametrize(("tick", "plain"), [(TWO, True), (LIE, False), (WALLED, False), (Tick(branch="Why?"), False)])
def test_a_tracker_has_no_lie_wall_or_branch(tick, plain):
    assert clock.is_plain((ONE, tick)) is plain


def test_the_dm_writes_the_second_tick_and_its_wall_stays():
    assert clock.written((ONE, Tick(wall="a key", met=True), THREE), 2, "Two.") == (ONE, WALLED, THREE)


def test_a_tick_waits_for_the_dm_if_it_is_unwritten_or_asks():
    ticks = (ONE, Tick(), Tick(silent=True), Tick("Four.", asks=True))
    assert [clock.awaits_dm(ticks, step) for step in (1, 2, 3, 4)] == [False, True, False, True]


def test_a_lie_goes_before_the_last_tick_and_leaves_a_far_wall_where_it_is():
    assert clock.with_false((ONE, THREE, WALLED), 1, "Eels.") == (ONE, THREE, LIE, WALLED)


def test_a_lie_goes_behind_the_wall_at_which_the_players_stand():
    assert clock.with_false((ONE, WALLED), 1, "Eels.") == (ONE, Tick("Eels.", false=True, wall="a key", met=True), TWO)


@pytest.mark.parametrize(
    ("ticks", "slow"),
    [((ONE, Tick(), THREE), True), ((Tick(), TWO, Tick()), False), ((Tick(),), True), ((ONE,), False)],
)
def test_a_lie_comes_no_faster_than_the_tick_before_it(ticks, slow):
    assert clock.with_false(ticks, 0, "Eels.")[-2].asks is slow


def test_no_lie_or_edit_takes_a_clock_past_twenty_ticks():
    assert len(clock.with_false((ONE,) * 19, 0, "Eels.")) == len(clock.rewritten((ONE, TWO), 1, (TWO,) * 19)) == 20
    with pytest.raises(RuleError, match="20 ticks at most"):
        clock.with_false((ONE,) * 20, 0, "Eels.")
    with pytest.raises(RuleError, match="20 ticks at most"):
        clock.rewritten((ONE, TWO), 1, (TWO,) * 20)


@pytest.mark.parametrize(("wall", "met"), [("a key", True), ("a map", False)])
def test_an_edit_keeps_what_was_reached_and_the_players_still_know_of_the_same_wall(wall, met):
    edited = clock.rewritten((ONE, WALLED, THREE), 1, (Tick("New.", wall=wall), LIE))
    assert edited == (ONE, Tick("New.", wall=wall, met=met), LIE)


def test_a_wall_that_was_never_met_stays_secret_through_an_edit():
    ticks = (ONE, Tick("Two.", wall="a key"))
    assert clock.rewritten(ticks, 1, ticks[1:]) == ticks


def test_a_lie_that_goes_through_the_dm_still_does_after_an_edit():
    slow = Tick("Eels.", false=True, asks=True)
    assert clock.rewritten((ONE, slow, TWO), 1, (THREE, LIE, TWO)) == (ONE, THREE, slow, TWO)


def test_an_edit_never_shows_a_wall_as_met_because_a_later_one_was():
    assert not clock.rewritten((ONE, WALLED), 0, (Tick("Two.", wall="a key"),))[0].met
