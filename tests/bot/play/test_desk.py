import pytest

from tests.support.party import ASKING, EXPENSE, MIXED, SHAKY, SOLID, STEP
from tests.support.storage import unchanged, undone


async def test_the_briefing_sorts_what_hangs_over_tonights_party(party):
    await party.trouble(EXPENSE, 2)
    await party.gather(*SHAKY, 5)
    await party.dm.fill(party.dm.mail[-1], "Write", text="The mayor is honest.", truth="He is not.")
    await party.rumor("Eels are up.")
    await party.dm.run("dm condition", character="Mira", add="A rival spy", target="the Mint")
    await party.dm.run("dm condition", character="Mira", add="Followed", effect="hook", text="A boy.", secret=True)
    await party.dm.run("dm away", character="Corvin")
    told = await party.dm.run("dm briefing")
    for words in (
        "Unavailable:\n• Corvin: **Away**",
        "Debts:\n• Mira: **Sudden expense**, with the Customs House. 200 gp",
        "Enemies:\n• Mira: **A rival spy**",
        "Hooks:\n• Mira: **Followed** (hidden). A boy.",
        "False beliefs:\n• Mira (misleading): “The mayor is honest.” *The truth: He is not.*",
    ):
        assert words in told
    assert "Eels" not in told
    assert "Mira" not in await party.dm.run("dm briefing", party="corvin")


@pytest.mark.parametrize(
    ("page", "command"), [("status", "status"), ("journal", "journal"), ("sheet", "character show")]
)
async def test_the_dm_sees_exactly_what_a_player_sees(party, page, command):
    await party.guild(3)
    await party.take(6, 6, 6, 6)
    await party.rumor("Eels are up.")
    theirs, viewed = await party.ana.run(command), await party.dm.run("dm view", player=party.ana.member, page=page)
    assert viewed.text.splitlines()[:-1] == theirs.text.splitlines()[:-1]
    assert not viewed.controls


async def test_the_log_filters_by_character_and_kind_across_pages(party):
    for _ in range(11):
        await party.dm.run("dm award", character="Corvin", xp=1)
    await party.rumor("Eels.")
    gathering = await party.dm.run("dm log", kind="gather")
    assert ("Wrote the rumor" in gathering, "Awarded" in gathering) == (True, False)
    last = await party.dm.tap(await party.dm.run("dm log", character="Corvin"), "Next")
    assert ("Made the character Corvin" in last, "Mira" in last) == (True, False)


async def test_the_dm_acts_for_a_player_with_dice_from_the_table_and_the_log_says_so(party):
    await party.dm.run("dm dice", rolled="2d6: 6, 5; d8 1")
    party.dice(*SOLID)
    await party.ben.run("gather", **ASKING)
    party.dice(2)
    await party.dm.run("gather", **ASKING, character="Mira")
    assert "2d6 [6, 5]" in party.ana.mail[-1]
    assert "fitted no roll\n• 1d8 [1]" in party.dm.mail[-1]
    log = (await party.dm.run("dm log")).text
    assert (log.count("Done by the DM for the player"), log.count("Rolled at the table: 2d6")) == (1, 1)
    await party.settings(actions=0)
    party.dice(1, 1, 1)
    await party.dm.run("gather", **ASKING, character="Mira")


@pytest.mark.parametrize("rolled", ["2d6 4", "2d6 4 7", "9", "d6 3 and then some"])
async def test_dice_from_the_table_that_cannot_be_are_refused(party, rolled):
    assert "face" in await party.dm.run("dm dice", rolled=rolled)


async def test_one_who_is_away_takes_no_action_until_the_day(party):
    await party.dm.run("dm away", character="Mira", days=3)
    async with unchanged(party.table):
        assert "until day 4" in await party.gather()
    await party.advance(days=3)
    assert "2d6" in await party.gather(*SOLID)


async def test_a_character_is_handed_over_with_all_that_waits_on_it(party):
    await party.guild(3)
    asked = await party.strike(61, 2, 2, 1, 1, 1, 1)
    async with undone(party):
        await party.dm.run("dm hand", character="Mira", to=party.ben.member)
        assert "not available" in await party.ana.tap(asked, "Pay")
        assert "Paid 4 gp" in await party.ben.tap(await party.ben.tap(await party.ben.run("status"), "Answer"), "Pay")
        assert "Handed Mira to Ben" in await party.dm.run("dm log")


async def test_the_briefing_says_what_is_under_way_and_what_a_wall_needs(party):
    await party.average()
    await party.take_up("One.\n[wall: a dwarven ledger] Two.\nThree.", MIXED)
    await party.start_spying(*STEP, clues="One.\nTwo.\nThree.")
    told = await party.dm.run("dm briefing")
    assert "Mira: **Who built the tower?**, 1 of 3. The next takes: a dwarven ledger" in told
    assert "Mira: **the Customs House**, 1 of 3." in told


async def test_the_dm_is_reminded_of_unanswered_rolls_before_the_week_moves_on(party):
    await party.gather(*SHAKY, 5)
    preview = await party.dm.run("dm advance")
    assert "Still waiting on you:\n1 decision\n• Mira asks about the Red Hand" in preview
    assert "Hidden flag" in await party.dm.tap(preview, "Answer")


async def test_after_an_undo_nothing_in_the_dms_message_looks_true(party):
    await party.trouble(EXPENSE, 2)
    await party.undo()
    [message] = [each for each in party.dm.mail if "A DM undid this" in each]
    assert ("Sudden expense" in message, message.buttons) == (False, [])
