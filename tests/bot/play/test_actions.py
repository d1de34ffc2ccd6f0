"""Downtime actions and the calendar."""

from tests.support.crowd import answers, at_once
from tests.support.party import ASKING, SCHEME, SOLID
from tests.support.storage import query


async def actions(party):
    return (await party.ana.run("status")).text.split("Actions: ")[1].splitlines()[0]


async def test_no_action_left_offers_one_nudge(party):
    await party.gather(*SOLID)
    refused = await party.gather()
    assert "no action left" in refused
    await party.ana.tap(refused, "Nudge the DM")
    assert "Mira is out of actions" in party.dm.mail[-1]
    assert "already" in await party.ana.tap(refused, "Nudge the DM")


async def test_a_downtime_opens_each_seventh_day_and_unspent_actions_lapse(party):
    await party.gather(*SOLID)
    await party.advance(days=6)
    assert await actions(party) == "0 left"
    assert not party.posted()

    preview = await party.dm.run("dm advance")
    assert "Go from day 7 to day 8?" in preview
    assert "Corvin: 1 action" in preview
    assert "Mira: 1 action" not in preview
    await party.dm.tap(preview, "Confirm")
    await party.advance(days=28)
    assert await actions(party) == "1 left"
    assert ["A new downtime is open" in line for line in party.posted()] == [True, True]


async def test_actions_can_be_banked_up_to_the_setting(party):
    await party.settings(actions=2, bank=3)
    await party.advance()
    assert await actions(party) == "4 left"
    await party.advance(days=70)
    assert await actions(party) == "5 left"


async def test_a_granted_action_is_spent_last_and_does_not_lapse(party):
    await party.dm.run("dm award", character="Mira", actions=1)
    await party.gather(*SOLID)
    await party.advance(days=14)
    assert await actions(party) == "2 left"


async def test_without_weekly_downtimes_only_the_dm_opens_one(party):
    await party.settings(weekly=False)
    await party.gather(*SOLID)
    await party.advance(days=30)
    assert await actions(party) == "0 left"
    assert "It is day 31" in await party.advance()
    assert await actions(party) == "1 left"


async def test_asking_and_withdrawing_banks_nothing(party):
    await party.ana.tap(await party.ana.run("spy", **SCHEME), "Withdraw")
    assert await actions(party) == "1 left"
    assert not party.dm.mail[-1].buttons
    await party.advance()
    assert await actions(party) == "1 left"


async def test_a_reserved_action_outlives_the_downtime(party):
    await party.ana.run("spy", **SCHEME)
    await party.advance()
    await party.ana.choose(await party.ana.run("status"), "Customs House")
    assert await actions(party) == "2 left"


async def test_two_dms_confirming_the_same_move_move_the_calendar_once(party):
    eli = await party.co_dm()
    mine, theirs = await party.dm.run("dm advance"), await eli.run("dm advance")
    await party.dm.tap(mine, "Confirm")
    assert "The calendar has moved since then, and it is day 8" in await eli.tap(theirs, "Confirm")


async def test_a_hundred_simultaneous_gathers_spend_one_action(party):
    party.dice(*SOLID)
    async with at_once(party.table):
        for _ in range(100):
            await party.ana.run("gather", **ASKING)
    assert sum("no action left" in answer for answer in answers(party.table)) == 99
    assert "Purse: 975 gp\nActions: 0 left" in await party.ana.run("status")


async def test_a_hundred_simultaneous_changes_to_one_purse_lose_no_update(party):
    party.dice(*SOLID)
    async with at_once(party.table):
        for _ in range(33):
            await party.dm.run("dm award", character="Mira", gold=7)
            await party.ben.run("character pay", amount=5, to="Mira")
            await party.ana.run("character pay", amount=2)
        await party.ana.run("gather", **ASKING)
    assert query(party.table, "SELECT purse FROM character WHERE name = 'Mira'") == [(1000 + 33 * 10 - 25,)]
