import pytest

from tests.support.party import BLACKMAIL, BLOWN, FROZEN, SLIP, STEP
from tests.support.storage import unchanged, undone


@pytest.fixture
async def due(party):
    """Mira, of level 2, is blackmailed, and a game session has passed."""
    assert "200 gp falls due at each game session" in await party.trouble(BLACKMAIL)
    assert "Mira is blackmailed" in await party.session()
    return party.ana.mail[-1]


async def test_blackmail_falls_due_at_each_session_at_the_level_of_the_day(party, due):
    assert "That leaves 750 gp" in await party.ana.tap(due, "Pay")
    await party.ana.run("character edit", classes="Fighter 2/Thief 3")
    await party.session(who="Corvin")
    assert "That leaves 450 gp" in await party.ana.tap(party.ana.mail[-1], "Pay")


async def test_the_calendar_alone_brings_none(party):
    await party.trouble(BLACKMAIL)
    await party.advance(days=60)
    assert "Waiting on you" not in await party.ana.run("status")


async def test_the_operation_waits_for_the_answer(party, due):
    assert "waiting for an answer" in await party.spy()
    await party.ana.tap(due, "Pay")
    assert "1 of 3" in await party.spy(*STEP)


async def test_one_who_cannot_pay_can_still_refuse(party, due):
    await party.ana.run("character pay", amount=900)
    async with unchanged(party.table):
        assert "has only 50 gp" in await party.ana.tap(due, "Pay")
    await party.ana.tap(due, "Refuse")
    await party.dm.tap(party.dm.mail[-1], "Confirm")
    assert "Nothing has come of it yet" in party.ana.mail[-1]
    assert "Blackmail" in await party.ana.run("status")


async def test_a_refusal_can_bring_another_trouble(party, due):
    await party.ana.tap(due, "Refuse")
    await party.dm.fill(party.dm.mail[-1], "Write", text="The clerk talks.", row="Cover blown")
    assert "The clerk talks." in party.ana.mail[-1]
    assert "Trouble: Cover blown" in party.ana.mail[-1]
    assert "Blackmail" not in await party.ana.run("status")


async def test_silence_through_a_whole_downtime_is_a_refusal(party, due):
    await party.advance()
    assert "Waiting on you" in await party.ana.run("status")
    preview = await party.dm.run("dm advance")
    assert "would count as refused:\n• Mira is blackmailed" in preview
    await party.dm.tap(preview, "Confirm")
    assert "counts as a refusal" in party.ana.mail[-1]
    assert "unanswered for a whole downtime" in await party.dm.run("dm inbox")
    assert "It takes no answer now." in party.ana.mail[-2]
    assert not party.ana.mail[-2].buttons


async def test_the_dm_can_write_another_demand(party):
    await party.trouble(BLACKMAIL)
    await party.dm.fill(party.dm.mail[-1], "Write another demand", text="A copy of each clue.")
    assert "A copy of each clue." in party.ana.mail[-1]
    await party.session()
    await party.ana.tap(party.ana.mail[-1], "Agree")
    assert "Mira gives in" in party.dm.mail[-1]
    assert "Purse: 950 gp" in await party.ana.run("status")


@pytest.mark.parametrize("faces", [STEP, (*SLIP, FROZEN), (*SLIP, BLOWN), None])
async def test_blackmail_ends_with_the_operation_however_that_ends(party, faces):
    await party.trouble(BLACKMAIL, steps="1", clues="The mayor.")
    assert "Over: Blackmail" in await (party.spy(*faces) if faces else party.give_up())
    assert "Falls due" not in await party.session()


async def test_giving_up_does_not_dodge_what_is_due_already(party, due):
    await party.give_up()
    assert "That leaves 750 gp" in await party.ana.tap(due, "Pay")


async def test_clearing_it_waives_what_is_due(party, due):
    await party.dm.tap(await party.condition("Blackmail"), "Clear")
    assert "Waiting on you" not in await party.ana.run("status")


async def test_each_turn_of_it_can_be_undone(party, due):
    async with undone(party):
        await party.ana.tap(due, "Pay")
    async with undone(party):
        await party.advance(days=14)
        await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="The clerk talks.", row="Suspicion")
    async with undone(party):
        await party.dm.fill(await party.condition("Blackmail"), "Write another demand", text="A favor.")
        await party.session(xp="100", gold="50")


async def test_a_player_is_told_when_the_dm_answers_for_them(party, due):
    await party.session()
    await party.ben.run("spy", target="the Mint", goal="The dies", plan="The roof")
    assert "Waiting on the player" in await party.dm.run("status", character="Mira")
    await party.dm.tap(await party.dm.tap(await party.dm.run("dm inbox"), "Waiting on players"), "Pay")
    assert "By Dana.\nPaid 200 gp." in party.ana.mail[-1]


async def test_a_co_dm_who_plays_finds_their_own_demand_in_status(party, due):
    await party.dm.run("campaign dm", action="Add", user=party.ana.member)
    assert "Pay" in (await party.ana.tap(await party.ana.run("status"), "Answer")).buttons
