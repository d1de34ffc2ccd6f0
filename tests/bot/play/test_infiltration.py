import pytest

from tests.support.crowd import at_once
from tests.support.party import GOOD, MIXED, POOR, SCHEME, STEP
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone

LONG = "# Who pays?\n" + "\n".join(f"Clue {number}." for number in range(1, 10))
TWO = "# Who pays?\nA merchant.\nThe mayor.\n# Where?\nThe quay.\n[wall: friend] The cellar."


@pytest.fixture
async def party(party):
    await party.average(spy_style="clocks")
    return party


async def heated(party, level):
    await party.infiltrate(LONG, MIXED)
    for _ in range(level - 1):
        await party.spy(MIXED)


async def test_a_mixed_roll_is_a_tick_and_a_point_of_heat_at_no_price(party):
    told = await party.infiltrate(LONG, MIXED)
    assert "●○○○○○ 1 of 6" in told
    assert "Clue 1." in told
    assert "Purse: 1,000 gp" in told
    assert await party.ana.suggest("spy", "target") == [SCHEME["target"]]


async def test_with_several_questions_the_player_picks_the_clock(party):
    told = await party.infiltrate(TWO, MIXED)
    assert told.buttons == ["Show the table", "Who pays?", "Where?"]
    assert "waiting for an answer" in await party.spy()
    assert "The quay." in await party.ana.tap(told, "Where?")


async def test_a_good_roll_is_three_points_to_split_and_a_double_tap_spends_one(party):
    await heated(party, 2)
    card = await party.spy(GOOD)
    async with at_once(party.table):
        await party.ana.open(card, "Lower the heat")
        await party.ana.open(card, "Lower the heat")
    card = await party.ana.tap(await party.ana.run("status"), "Answer")
    assert "Heat is 1." in card
    card = await party.ana.tap(card, "Lower the heat")
    assert "Lower the heat" not in card.buttons
    assert "Clue 3." in await party.ana.tap(card, "Who pays?")


async def test_points_with_nothing_left_to_buy_can_be_left(party):
    card = await party.ana.tap(await party.infiltrate("# Who pays?\nThe mayor.", GOOD), "Who pays?")
    await party.ana.tap(card, "Leave the rest")
    assert "Waiting" not in await party.ana.run("status")


async def test_a_tier_wall_holds_ticks_and_falls_when_the_character_has_the_tier(party):
    assert "the tier of **friend**" in await party.infiltrate(
        "# Who pays?\n[wall: Friend] One.\nTwo.\nThree.".lower(), MIXED
    )
    assert "Held until it falls: 2 ticks." in await party.spy(MIXED)
    await party.dm.run("dm relation", character="Mira", who="Customs House", tier="associate")
    assert "one." not in await party.ana.run("journal")
    party.dice(6, 6, 4, 4)
    await party.ana.run("cultivate", who=SCHEME["target"], how="Gifts")
    told = await party.ana.run("cultivate", who=SCHEME["target"], how="Gifts")
    assert [clue in told for clue in ("The wall falls", "one.", "two.", "three.")] == [True, True, True, False]


@pytest.mark.parametrize(("attendance", "roll"), [("Yes", "[8] − 2 = **6**\n−2 missed weeks"), ("No", "[8] = **8**")])
async def test_missed_weeks_add_up_and_clear_after_the_next_roll(party, attendance, roll):
    await party.infiltrate(LONG, MIXED, attendance=attendance)
    await party.advance(days=21)
    assert roll in await party.spy(8)
    assert "[8] = **8**" in await party.spy(8)


async def test_weeks_spent_waiting_on_the_dm_are_not_missed(party):
    await party.infiltrate("# Who pays?\n?\nTwo.", MIXED, attendance="Yes")
    await party.advance(days=21)
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="One.")
    assert "[8] = **8**" in await party.spy(8)


async def test_a_poor_roll_above_the_heat_only_raises_it(party):
    assert "above the heat of 0, so heat only rises.\nHeat:\n●○○○○○" in await party.infiltrate(LONG, POOR, 1)


@pytest.mark.parametrize(("die", "name", "heat"), [(1, "Taken for an ally", 1), (2, "A familiar face", 3)])
async def test_the_first_two_rows_move_the_heat_and_leave_a_condition(party, die, name, heat):
    await heated(party, 2)
    assert f"{heat} of 6" in await party.spy(POOR, die)
    assert name in await party.ana.run("status")


@pytest.mark.parametrize(("verdict", "heat"), [("Passed", 1), ("Failed", 5)])
async def test_the_dm_sets_a_test_of_loyalty_and_judges_it(party, verdict, heat):
    await heated(party, 3)
    await party.spy(POOR, 3)
    await party.dm.fill(party.dm.mail[-1], "Write", text="Burn the ledger.")
    assert "Burn the ledger." in party.ana.mail[-1]
    assert "waiting for an answer" in await party.spy()
    await party.dm.tap(party.dm.mail[-1], verdict)
    assert f"{heat} of 6" in party.ana.mail[-1]


async def test_the_dm_can_turn_a_hold_into_an_accusation_at_any_time(party):
    await heated(party, 4)
    assert "3 of 6" in await party.spy(POOR, 4)
    await party.spy(MIXED)
    async with undone(party):
        await party.dm.tap(await party.condition("Half caught"), "Have them accused")
        assert "Openly accused" in party.ana.mail[-1]
        assert "Play it out" in party.dm.mail[-1].buttons


@pytest.mark.parametrize(("die", "name"), [(5, "Cut off"), (6, "Openly accused")])
async def test_the_last_two_rows_end_the_operation(party, die, name):
    await heated(party, 6)
    assert name in await party.spy(POOR, die)
    assert "Questions" not in await party.ana.run("status")
    assert ("is confronted" in party.dm.mail[-1]) == (die == 6)
    assert "Only the DM can reopen" in await party.spy(goal="Who pays?")


async def test_giving_up_sheds_no_heat(party):
    await heated(party, 2)
    question = await party.ana.choose(await party.ana.run("status"), "Who pays?")
    await party.ana.tap(await party.ana.tap(question, "Give up"), "Confirm")
    assert "3 of 6" in await party.infiltrate(LONG, MIXED)


async def test_a_later_question_gets_a_clock_and_a_written_one_is_offered(party):
    await party.prep(title="Where?", clues="The quay.\n?")
    await party.infiltrate(LONG, MIXED)
    await party.spy(goal="who pays; Where?")
    party.dice(MIXED)
    await party.dm.fill(party.dm.mail[-1], "Approve")
    assert "The quay." in await party.ana.tap(party.ana.mail[-1], "Where?")


async def test_an_operation_keeps_its_style_when_the_campaign_changes(party):
    await party.infiltrate(LONG, MIXED)
    await party.settings(spy_style="trackers")
    assert "Clue 2." in await party.spy(MIXED)
    async with unchanged(party.table):
        assert "Leave out `edges`" in await party.spy(edges="a hat")
    await party.ana.run("spy", **SCHEME | {"target": "the Mint"})
    party.dice(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Approve", clues="One.\nTwo.")
    await party.settings(spy_style="clocks")
    party.dice(*STEP)
    assert "●● 2 of 2" in await party.ana.run("spy", target="the Mint")


async def test_campaigns_that_differ_in_unreached_ticks_look_the_same_to_players(new_table):
    async def play(party, secret):
        await party.average(spy_style="clocks")
        await party.infiltrate(f"# Who pays?\nOne.\nTwo.\n{secret}", MIXED)

    await assert_kept(new_table, ["Three.", "[wall: friend] A.\nB."], play, lambda party, _: party.spy(MIXED))


async def test_each_action_can_be_undone(party):
    async with undone(party):
        card = await party.infiltrate(TWO, GOOD, attendance="Yes")
        for question in ("Where?", "Where?", "Who pays?"):
            await party.ana.tap(await party.ana.tap(await party.ana.run("status"), "Answer"), question)
        await party.advance(days=14)
        await party.dm.run("dm relation", character="Mira", who=SCHEME["target"], tier="friend")
        await party.spy(POOR, 1)
    assert "3 points" in card


async def test_points_beyond_the_end_of_a_clock_come_back_for_the_others(party):
    await party.infiltrate("# Who pays?\n?\n# Rumors of a traitor\nA.\nB.\nC.", GOOD)
    for _ in range(3):
        await party.ana.tap(await party.ana.tap(await party.ana.run("status"), "Answer"), "Who pays?")
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="The mayor.")
    assert "2 points to spend" in (card := party.ana.mail[-1])
    assert "A." in await party.ana.tap(card, "Rumors of a traitor")


async def test_untick_takes_a_held_tick_first(party):
    await party.infiltrate("# Who pays?\nOne.\n[wall: friend] Two.\nThree.\nFour.", MIXED)
    for _ in range(2):
        await party.spy(MIXED)
    card = await party.dm.tap(await party.clock("Who pays?"), "Untick")
    assert "● 1 tick, at a wall" in card
    assert "Held:\n1 tick" in card


async def test_a_branch_that_has_no_clock_yet_ends_with_the_operation(party):
    await party.infiltrate("# Who pays?\nOne. [branch: Where?]\nTwo.", MIXED)
    await party.dm.run("dm condition", character="Mira", add="Frozen out", target=SCHEME["target"])
    assert "Nothing waits on you" in await party.dm.run("dm inbox")


async def test_spending_points_one_after_another_repeats_no_card(party):
    await party.infiltrate("# Who pays?\nOne.\nTwo.\nThree.\nFour.\nFive.", MIXED)
    card = await party.spy(GOOD)
    for _ in range(3):
        card = await party.ana.tap(card, "Who pays?")
    assert [card.text.index(clue) for clue in ("Two.", "Three.", "Four.")] == sorted(
        card.text.rindex(clue) for clue in ("Two.", "Three.", "Four.")
    )


async def test_ticks_above_the_first_question_are_refused_and_not_dropped(party):
    await party.ana.run("spy", target="the Mint", goal="Who pays?; Why?")
    refused = await party.dm.fill(party.dm.mail[-1], "Approve", clocks="Who pays?\nThe mayor.\n# Why?\nDebts.")
    assert "Start each clock with" in refused


@pytest.mark.parametrize("attendance", ["Yes", "No"])
async def test_the_roll_says_whether_they_expect_the_spy_each_week(party, attendance):
    told = await party.infiltrate("# Who pays?\nOne.\nTwo.", MIXED, attendance=attendance)
    assert ("Each week away is −1" in told) is (attendance == "Yes")
