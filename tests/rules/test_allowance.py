import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.allowance import Allowance
from rules.settings import Settings

USUAL, BANKING, NO_LIMIT = Settings(), Settings(actions=2, bank=3), Settings(actions=0, bank=3)


def test_a_new_character_acts_once_and_again_in_the_next_downtime():
    spent, _ = Allowance().take(USUAL, 1)
    assert [each.left(USUAL) for each in (Allowance(), spent, spent.renewed(USUAL))] == [1, 0, 1]


@pytest.mark.parametrize(("settings", "left"), [(USUAL, [1, 1, 1]), (BANKING, [4, 5, 5])])
def test_idle_weeks_lapse_or_fill_the_bank(settings, left):
    allowance = Allowance()
    assert [(allowance := allowance.renewed(settings)).left(settings) for _ in range(3)] == left


def test_granted_actions_are_spent_last_and_never_lapse():
    once, _ = Allowance().grant(1).grant(2).take(USUAL, 1)
    twice, _ = once.take(USUAL, 1)
    assert [each.left(USUAL) for each in (once, once.renewed(USUAL), twice, twice.renewed(USUAL))] == [3, 4, 2, 3]


@pytest.mark.parametrize("before", [Allowance(), Allowance(spent=1, kept=1)])
def test_asking_and_withdrawing_in_one_downtime_banks_nothing(before):
    asked, ticket = before.take(USUAL, 4)
    assert asked.put_back(ticket, 4) == before


def test_an_action_that_waited_on_the_dm_outlives_its_downtime():
    asked, ticket = Allowance().take(USUAL, 4)
    assert asked.renewed(USUAL).put_back(ticket, 5).renewed(USUAL).left(USUAL) == 2


def test_an_action_that_the_dm_refunds_outlives_its_downtime():
    asked, ticket = Allowance().take(USUAL, 4)
    assert asked.refund(ticket).renewed(USUAL).left(USUAL) == 2


def test_with_no_limit_nothing_is_counted_refunded_or_banked():
    after, ticket = Allowance(banked=2).take(NO_LIMIT, 1)
    assert (after.left(NO_LIMIT), after.put_back(ticket, 1)) == (None, Allowance(banked=2))
    assert after.renewed(NO_LIMIT) == Allowance()


def test_nobody_owes_actions_when_the_dm_lowers_the_limit():
    assert Allowance(spent=3, kept=1).left(USUAL) == 1


@given(st.integers(1, 3), st.integers(0, 4), st.integers(0, 3), st.integers(0, 4))
def test_the_warning_of_lapsing_actions_is_what_idle_weeks_really_lose(actions, bank, spent, downtimes):
    settings, before = Settings(actions=actions, bank=bank), Allowance(spent)
    after = before
    for _ in range(downtimes):
        after = after.renewed(settings)
    assert before.lapsing(settings, downtimes) == before.left(settings) + downtimes * actions - after.left(settings)
