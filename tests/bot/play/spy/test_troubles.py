"""Each trouble, and each pair that interacts. Blackmail has a file of its own."""

import pytest

from tests.support.crowd import answers, at_once
from tests.support.party import (
    BLACKMAIL,
    BLOWN,
    EXPENSE,
    FRIEND,
    FROZEN,
    LOVED_ONE,
    QUANDARY,
    REPUTATION,
    RIVAL,
    SCHEME,
    SLIP,
    STEP,
    STEP_AND_SLIP,
    SUSPICION,
)
from tests.support.storage import unchanged, undone

OUTCOMES = {"low": "You are seized.", "middle": "You get away.", "high": "Hard words."}


async def refused(party, cause):
    async with unchanged(party.table):
        reply = await party.spy()
    assert cause in reply
    return reply


@pytest.mark.parametrize(
    ("row", "name", "meaning"),
    [
        (REPUTATION, "Bad reputation", "lasts until the DM clears it"),
        (LOVED_ONE, "A loved one is involved", "may bring this into play"),
        (FRIEND, "An unwanted friend", "may bring this into play"),
    ],
)
async def test_a_trouble_of_the_story_stands_until_the_dm_clears_it_and_blocks_nothing(party, row, name, meaning):
    assert f"Trouble: {name}" in await party.trouble(row)
    card = party.dm.mail[-1]
    await party.advance(days=28)
    assert "1 of 3" in await party.spy(*STEP)
    for seen in (await party.ana.run("status"), await party.dm.run("dm inbox")):
        assert f"**{name}**, with the Customs House" in seen
        assert meaning in seen
    await party.dm.tap(card, "Clear")
    assert f"Over: {name}" in party.ana.mail[-1]
    assert name not in await party.ana.run("status")


async def test_an_expense_blocks_attempts_until_it_is_paid(party):
    assert "1d6 × 100 [3] = **300 gp**" in await party.trouble(EXPENSE, 3)
    assert "Pay 300 gp (the Customs House)" in (await party.ana.run("status")).buttons
    assert "Purse: 650 gp" in await party.ana.tap(await refused(party, "300 gp is owed"), "Pay 300 gp")
    assert "1 of 3" in await party.spy(*STEP)


async def test_an_expense_beyond_the_purse_waits(party):
    told = await party.trouble(EXPENSE, 6)
    await party.ana.run("character pay", amount=500)
    await party.advance(days=70)
    async with unchanged(party.table):
        assert "has only 450 gp" in await party.ana.tap(told, "Pay 600 gp")


async def test_an_expense_is_paid_once_however_often_it_is_tapped(party):
    told = await party.trouble(EXPENSE, 3)
    async with at_once(party.table):
        await party.ana.open(told, "Pay 300 gp")
        await party.ana.open(told, "Pay 300 gp")
    assert sorted("Paid 300 gp" in each for each in answers(party.table)) == [False, True]
    assert "Purse: 650 gp" in await party.ana.run("status")


async def test_a_player_with_no_purse_is_told_to_pay_from_their_own_sheet(party):
    await party.ana.run("character edit", gold="none")
    assert "to take off your own sheet" in await party.ana.tap(await party.trouble(EXPENSE, 3), "Pay 300 gp")


async def test_expenses_add_up_and_an_old_button_never_pays_the_larger_sum(party):
    told = await party.trouble(EXPENSE, 3)
    party.dice(2)
    await party.dm.run("dm condition", character="Mira", add="sudden expense", target="Customs House")
    async with unchanged(party.table):
        asked_again = await party.ana.tap(told, "Pay 300 gp")
    assert "Purse: 450 gp" in await party.ana.tap(asked_again, "Pay 500 gp")


@pytest.mark.parametrize("row", [REPUTATION, LOVED_ONE, FRIEND, BLACKMAIL])
async def test_any_other_repeat_does_not_stack(party, row):
    await party.trouble(row)
    assert "This stands already" in await party.spy(*SLIP, row)
    assert (await party.dm.run("dm condition")).text.count("•") == 1


@pytest.mark.parametrize(("die", "name"), [(1, "Frozen out"), (2, "Cover blown")])
async def test_under_suspicion_the_next_trouble_ends_the_operation_at_even_odds(party, die, name):
    await party.trouble(SUSPICION)
    assert "Trouble" not in await party.spy(*STEP)
    told = await party.spy(*SLIP, die)
    assert f"Trouble: {name}" in told
    assert f"They were suspicious already: 1d2 [{die}]" in told
    await refused(party, "Only the DM can reopen")


async def test_once_suspicion_is_cleared_the_table_is_rolled_again(party):
    await party.trouble(SUSPICION)
    await party.dm.tap(party.dm.mail[-1], "Clear")
    assert "1d10 [2]" in await party.spy(*SLIP, LOVED_ONE)


async def test_troubles_belong_to_one_character_and_one_target(party):
    await party.trouble(SUSPICION)
    for player, target in ((party.ana, "the Mint"), (party.ben, SCHEME["target"])):
        await player.run("spy", **SCHEME | {"target": target})
        party.dice(*SLIP, REPUTATION)
        await party.dm.fill(party.dm.mail[-1], "Approve", steps="2")
        assert "Bad reputation" in player.mail[-1]


async def quandary(party):
    await party.trouble(QUANDARY)
    await refused(party, "No more attempts")
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="Name the clerk.")
    await refused(party, "No more attempts")
    assert "Name the clerk." in party.ana.mail[-1]
    return await party.ana.tap(await party.ana.run("status"), "Answer")


async def test_doing_what_a_quandary_asks_lets_the_operation_go_on(party):
    await party.ana.tap(await quandary(party), "Agree")
    assert "Mira does what the Customs House asks" in party.dm.mail[-1]
    assert "1 of 3" in await party.spy(*STEP)


async def test_a_refused_quandary_blocks_the_operation_unless_the_dm_allows_a_way_round(party):
    await party.ana.tap(await quandary(party), "Refuse")
    await refused(party, "The choice was refused")
    await party.dm.fill(party.dm.mail[-1], "Allow a way round", text="Name a dead man.")
    assert "Name a dead man." in party.ana.mail[-1]
    assert "1 of 3" in await party.spy(*STEP)


async def test_a_confirmed_block_can_still_be_lifted_later(party):
    await party.ana.tap(await quandary(party), "Refuse")
    await party.dm.tap(party.dm.mail[-1], "Confirm")
    await refused(party, "The choice was refused")
    await party.dm.tap(await party.condition("quandary"), "Clear")
    assert "1 of 3" in await party.spy(*STEP)


async def test_the_dm_can_answer_a_quandary_for_the_player(party):
    await quandary(party)
    await party.dm.tap(await party.dm.tap(await party.dm.run("dm inbox"), "Look at those"), "Agree")
    assert "By Dana.\nAgreed." in party.ana.mail[-1]


@pytest.mark.parametrize("how", ["Dismiss", "Clear"])
async def test_a_quandary_and_its_decision_end_together(party, how):
    await party.trouble(QUANDARY)
    await party.dm.tap(await party.dm.run("dm inbox") if how == "Dismiss" else party.dm.mail[-1], how)
    assert (await party.dm.run("dm inbox")).text.startswith("Nothing waits on you\nGull Harbor")
    assert "1 of 3" in await party.spy(*STEP)


async def test_with_a_rival_spy_the_dm_picks_each_further_trouble(party):
    await party.trouble(RIVAL)
    assert "The DM picks the trouble" in await party.spy(*SLIP)
    await refused(party, "waiting for an answer")
    party.dice(4)
    await party.dm.fill(party.dm.mail[-1], "Pick", row="Sudden expense")
    assert "the rival spy's doing" in party.ana.mail[-1]
    await party.ana.tap(party.ana.mail[-1], "Pay 400 gp")
    assert "The DM picks the trouble" in await party.spy(*SLIP)


async def test_once_the_rival_is_dealt_with_the_die_is_rolled_again(party):
    await party.trouble(RIVAL)
    await party.dm.tap(party.dm.mail[-1], "Clear")
    assert "1d10 [1]" in await party.spy(*SLIP, REPUTATION)


async def test_suspicion_comes_before_a_rival(party):
    await party.trouble(RIVAL)
    await party.spy(*SLIP)
    await party.dm.fill(party.dm.mail[-1], "Pick", row="Suspicion")
    assert "Trouble: Frozen out" in await party.spy(*SLIP, 1)


async def test_giving_up_does_not_dodge_a_rivals_pick(party):
    await party.trouble(RIVAL)
    await party.spy(*SLIP)
    await party.give_up()
    await party.dm.fill(await party.dm.run("dm inbox"), "Pick", row="Frozen out")
    assert "Only the DM can reopen" in await party.ana.run("spy", **SCHEME)


async def test_after_a_freezing_out_only_the_dm_reopens_the_target(party):
    await party.trouble(FROZEN)
    assert "Spying" not in await party.ana.run("status")
    await refused(party, "Only the DM can reopen")
    await party.dm.tap(party.dm.mail[-1], "Reopen the target")
    assert "reserved" in await party.ana.run("spy", **SCHEME)


@pytest.mark.parametrize(("faces", "band"), [((3, 3), "low"), ((3, 4), "middle"), ((4, 5), "middle"), ((5, 5), "high")])
async def test_a_blown_cover_can_be_rolled_on_outcomes_that_the_dm_words(party, faces, band):
    await party.trouble(BLOWN)
    assert "trail" not in party.dm.mail[-1]
    party.dice(*faces)
    await party.dm.fill(party.dm.mail[-1], "Write and roll", **OUTCOMES)
    assert [each for each in OUTCOMES if OUTCOMES[each] in party.ana.mail[-1]] == [band]
    await refused(party, "Only the DM can reopen")


async def test_a_confrontation_to_be_played_out_is_remembered(party):
    await party.trouble(BLOWN)
    await party.dm.tap(party.dm.mail[-1], "Play it out")
    assert "A confrontation for Mira" in await party.dm.run("dm inbox")


@pytest.mark.parametrize(
    ("faces", "cause"),
    [((EXPENSE, 1), "100 gp is owed"), ((QUANDARY,), "No more attempts")],
)
async def test_giving_up_sheds_no_debt_and_no_quandary(party, faces, cause):
    await party.trouble(*faces)
    await party.give_up()
    assert cause in await party.ana.run("spy", **SCHEME)


async def test_giving_up_sheds_no_suspicion(party):
    await party.trouble(SUSPICION)
    await party.give_up()
    assert "Trouble: Frozen out" in await party.start_spying(*SLIP, 1)


@pytest.mark.parametrize("row", [EXPENSE, QUANDARY, BLACKMAIL, FROZEN])
async def test_on_the_last_step_the_payoff_comes_first_and_an_obstacle_is_only_a_hook(party, row):
    await party.settings(actions=0)
    told = await party.start_spying(*STEP_AND_SLIP, row, steps="1", clues="The mayor.")
    assert told.text.index("The mayor.") < told.text.index("The DM may bring this into play")
    assert "Nothing waits" in await party.dm.run("dm inbox")
    assert "reserved" in await party.ana.run("spy", **SCHEME)


async def test_a_cover_blown_on_the_last_step_still_has_its_payoff_and_its_confrontation(party):
    await party.start_spying(*STEP_AND_SLIP, BLOWN, steps="1")
    first = await party.dm.tap(party.dm.mail[-1], "Go through them")
    assert "Play it out" in (await party.dm.fill(first, "Write", text="The mayor.")).buttons


async def test_a_rivals_pick_on_the_last_step_is_a_hook_too(party):
    await party.trouble(RIVAL, steps="1", clues="The mayor.")
    await party.spy(*STEP_AND_SLIP)
    await party.dm.fill(party.dm.mail[-1], "Pick", row="Sudden expense")
    assert "The DM may bring this into play" in party.ana.mail[-1]


async def test_a_proposal_cannot_be_approved_past_a_trouble_that_came_meanwhile(party):
    await party.ana.run("spy", **SCHEME)
    proposal = party.dm.mail[-1]
    await party.dm.run("dm condition", character="Mira", add="Moral quandary", target=SCHEME["target"])
    async with unchanged(party.table):
        assert "Moral quandary" in await party.dm.fill(proposal, "Approve", steps="1")


@pytest.mark.parametrize("faces", [(row,) for row in range(1, 11) if row != EXPENSE] + [(EXPENSE, 2)])
async def test_each_trouble_can_be_undone(party, faces):
    await party.trouble(BLACKMAIL)
    async with undone(party):
        await party.spy(*STEP_AND_SLIP, *faces)


async def test_each_way_out_can_be_undone(party):
    told = await party.trouble(EXPENSE, 1)
    for way_out in (lambda: party.ana.tap(told, "Pay 100 gp"), party.give_up):
        async with undone(party):
            await way_out()
    async with undone(party):
        await party.dm.tap(await party.condition("expense"), "Clear")
        await party.spy(*SLIP, QUANDARY)
        await party.dm.fill(party.dm.mail[-1], "Write", text="Name the clerk.")
        await party.ana.tap(party.ana.mail[-1], "Refuse")
        await party.dm.fill(party.dm.mail[-1], "Allow a way round")
        await party.spy(*SLIP, RIVAL)
        await party.spy(*SLIP)
        await party.dm.fill(party.dm.mail[-1], "Pick", row="Cover blown")
        await party.dm.tap(await party.dm.run("dm inbox"), "Play it out")


async def test_retiring_for_a_while_loses_no_step_and_strands_no_quandary(party):
    await party.start_spying(*STEP_AND_SLIP, QUANDARY)
    for back in (False, True):
        await party.dm.run("character retire", character="Mira", back=back)
    assert "2 waiting" in await party.dm.run("dm inbox")


@pytest.mark.parametrize(("trouble", "way_out"), [(SUSPICION, "win back their trust"), (RIVAL, "deal with the rival")])
async def test_a_trouble_that_play_can_end_says_how(party, trouble, way_out):
    assert way_out in await party.trouble(trouble)
