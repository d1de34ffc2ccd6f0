"""Whatever waits on a person resolves once, for the right person, however late."""

from tests.support.crowd import answers, at_once, deliver
from tests.support.party import ASKING, NOTHING, SCHEME, SOLID
from tests.support.storage import query


async def test_the_inbox_goes_from_one_decision_to_the_next_oldest_first(party):
    await party.settings(actions=0)
    for topic in ("first", "second", "third"):
        await party.gather(*SOLID, about=topic)
    inbox = await party.dm.run("dm inbox")
    assert "about first" in inbox
    assert "3 waiting" in inbox
    inbox = await party.dm.tap(inbox, "Skip")
    inbox = await party.dm.fill(inbox, "Write", text="Of the second.")
    assert "about third" in inbox
    inbox = await party.dm.tap(inbox, "Dismiss")
    assert "Dismissed: Mira asks about third" in party.ana.mail[-1]
    assert "Nothing waits on you" in await party.dm.fill(inbox, "Write", text="Of the first.")
    assert [card.buttons for card in party.dm.mail[-3:]] == [["Correct"], ["Correct"], []]


async def test_an_answer_edits_the_card_for_every_dm(party):
    eli = await party.co_dm()
    await party.rumor("They meet at the mill.")
    for dm in (party.dm, eli):
        assert "By Dana." in dm.mail[-1]
        assert dm.mail[-1].buttons == ["Correct"]


async def test_the_second_dm_is_told_who_was_first_and_gets_the_text_back(party):
    eli = await party.co_dm()
    await party.gather(*SOLID)
    form = await eli.open(eli.mail[-1], "Write")
    await party.dm.fill(party.dm.mail[-1], "Write", text="The mill.")
    late = await eli.submit(form, text="The granary.")
    assert "answered already, by Dana" in late
    assert "The granary." in late
    assert len(party.ana.mail) == 1


async def test_two_dms_pressing_one_button_at_once_make_one_roll_and_one_charge(party):
    eli = await party.co_dm()
    await party.settings(ask_first=True)
    await party.gather()
    party.dice(*SOLID)
    async with at_once(party.table):
        await party.dm.tap(party.dm.mail[-1], "Approve")
        await eli.tap(eli.mail[-1], "Approve")
    assert sum("answered already" in answer for answer in answers(party.table)) == 1
    assert "Purse: 975 gp" in await party.ana.run("status")


async def test_a_player_who_submits_twice_rolls_once(party):
    await party.settings(actions=0)
    asked = await party.ana.run("gather", about="the Red Hand")
    forms = [await party.ana.open(asked, "Fill in and roll") for _ in range(2)]
    party.dice(*SOLID)
    await party.ana.submit(forms[0], source="the dockhands", how="I listen")
    assert "answered already" in await party.ana.submit(forms[1], source="the dockhands", how="I listen")
    assert "Purse: 975 gp" in await party.ana.run("status")


async def test_an_interaction_delivered_twice_happens_once(party):
    await party.settings(actions=0)
    party.dice(*SOLID)
    async with at_once(party.table, times=2) as interactions:
        await party.ana.run("gather", **ASKING)
    await party.table.restart()
    await deliver(party.table, *interactions)
    assert "done already" in answers(party.table)[-1]
    assert party.table.errors.pop().exc_info[1].code == 40060  # Discord lets it be answered only once.
    assert "Purse: 975 gp" in await party.ana.run("status")


async def test_a_button_and_an_open_form_work_after_a_restart_and_three_days(party):
    await party.settings(actions=0)
    await party.gather(*NOTHING)
    await party.gather(*SOLID)
    failed, solid = party.dm.mail[-2:]
    form = await party.dm.open(solid, "Write")
    await party.table.restart()
    await party.table.env.advance_time(3 * 86_400)
    await party.dm.submit(form, text="The mill.")
    assert "The mill." in party.ana.mail[-1]
    await party.dm.tap(failed, "They would not know")
    assert "25 gp are back" in party.ana.mail[-1]


async def test_an_unfinished_request_waits_in_status_until_a_newer_one_replaces_it(party):
    old = await party.ana.run("gather", about="eels")
    await party.ana.run("gather", about="the Red Hand")
    assert "closed already" in await party.ana.tap(old, "Fill in and roll")
    waiting = await party.ana.tap(await party.ana.run("status"), "Answer")
    assert "the Red Hand" in waiting
    assert waiting.buttons == ["Fill in and roll", "Withdraw"]

    theirs = await party.dm.tap(await party.dm.run("dm inbox"), "Look at those")
    party.dice(*SOLID)
    await party.dm.fill(theirs, "Fill in and roll", source="the dockhands", how="She listens")
    assert "Purse: 975 gp" in party.ana.mail[-1]


async def test_a_decision_closes_with_its_character(party):
    await party.ana.run("spy", **SCHEME)
    await party.ana.run("character retire", character="Mira")
    assert "Nothing waits on you" in await party.dm.run("dm inbox")
    assert query(party.table, "SELECT outcome FROM decision") == [("CLOSED",)]


async def test_a_request_cannot_be_withdrawn_once_it_has_rolled(party):
    sent = await party.ana.run("spy", **SCHEME)
    party.dice(1, 6, 6)
    await party.dm.fill(party.dm.mail[-1], "Approve", steps="2")
    assert "answered already" in await party.ana.tap(sent, "Withdraw")
    assert "Actions: 0 left" in await party.ana.run("status")


async def test_a_request_that_can_no_longer_run_is_no_dead_end(party):
    await party.dm.run("dm relation", character="Mira", who="Old Tam", tier="friend")
    asked = await party.ana.run("gather", about="eels", relations="Old Tam")
    await party.dm.run("dm relation", character="Mira", who="Old Tam", tier="stranger")
    assert "not among your relations" in await party.ana.fill(asked, "Fill in and roll", source="cooks", how="Asking")
    assert (await party.ana.run("gather", about="eels")).buttons == ["Fill in and roll", "Withdraw"]
