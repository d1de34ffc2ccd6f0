import pytest

from tests.support.party import ASKING, GOOD, MIXED, POOR, SHAKY, SOLID
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone


@pytest.fixture
async def party(party):
    await party.average(gather_style="clocks")
    return party


async def ask(party, *faces, player=None, **options):
    party.dice(*faces)
    return await (player or party.ana).run("gather", **{"about": ASKING["about"]} | options)


async def test_setup_can_choose_the_style(table):
    dm = table.seat("Dana", manages_server=True)
    await dm.run("campaign setup", name="Gull Harbor", style="clocks")
    assert "clocks for gathering, clocks for spying" in await dm.run("campaign settings")


async def test_a_good_roll_gives_1d3_plus_1_rumors_from_stock_and_then_from_the_dm(party):
    await party.stock("Eels.\nA ghost. [false]")
    told = await ask(party, GOOD, 3, 2)
    assert "Good: 4 rumors" in told
    assert told.text.index("A ghost.") < told.text.index("Eels.")
    assert "Purse: 1,000 gp" in told
    assert told.buttons == ["Show the table", "Share (1)", "Share (2)"]
    assert "That is 3 lines" in await party.dm.fill(party.dm.mail[-1], "Write", rumors="A.\nB.\nC.")
    await party.dm.fill(party.dm.mail[-1], "Write", rumors="Rats.\nGold. (F)")
    assert "Gold.\n" in party.ana.mail[-1]


async def test_nobody_hears_a_rumor_twice_even_if_it_was_shared_and_the_dm_sees_who_has_heard_what(party):
    await party.stock("Eels.", about="Red Hand")
    await party.ana.fill(await ask(party, MIXED), "Share", who="Corvin")
    for player in (party.ana, party.ben):
        assert "The DM writes 1 rumor" in await ask(party, MIXED, player=player)
    assert "Eels. *Heard by Corvin, Mira.*" in await party.dm.choose(await party.dm.run("prep list"), "Red Hand")


async def test_rumors_that_the_dm_leaves_out_stay_owed_and_none_is_heard_again_even_if_restocked(party):
    stock = await party.stock("Eels. [false]")
    await ask(party, GOOD, 2)
    assert "has heard **Eels.** already" in await party.dm.fill(party.dm.mail[-1], "Write", rumors="Eels.")
    await party.dm.fill(party.dm.mail[-1], "Write", rumors="Rats.\nrats.")
    assert "is owed 1 rumor" in await party.dm.run("dm inbox")
    assert "**False:** Eels." in await party.stock("Eels.")
    assert "Eels." not in await party.dm.choose(stock, "Eels.")
    await party.stock("Eels.")
    assert "The DM writes 1 rumor" in await ask(party, MIXED)


@pytest.mark.parametrize("die", [1, 2, 3])
async def test_a_bribe_stands_in_the_way_of_that_target_and_paying_it_yields_a_rumor(party, die):
    await party.stock("Eels.")
    assert "= **60 gp**" in await ask(party, POOR, die, 2, 3)
    async with unchanged(party.table):
        refused = await ask(party)
    assert "Mixed" in await ask(party, MIXED, about="the Mint")
    paid = await party.ana.tap(refused, "Pay 60 gp")
    assert "Purse: 940 gp" in paid
    assert "Eels." in paid


@pytest.mark.parametrize("die", [4, 5])
async def test_the_dm_is_owed_an_encounter_and_the_player_learns_only_that_they_were_noticed(party, die):
    told = await ask(party, POOR, die)
    assert "Your questions were noticed." in told
    assert "encounter" not in told.text + (await party.ana.run("status")).text
    assert "An encounter is owed" in await party.dm.run("dm inbox")


async def test_silent_sources_stay_silent_until_the_dm_clears_them(party):
    await ask(party, POOR, 6)
    await party.advance(days=28)
    assert "what they fear" in await ask(party)
    await party.dm.tap(await party.condition("Silent"), "Clear")
    assert "Mixed" in await ask(party, MIXED)


@pytest.mark.parametrize("option", [{"bribe": 100}, {"edges": "a hat"}, {"relations": "Tam"}])
async def test_an_option_of_the_other_style_is_refused_at_no_cost(party, option):
    async with unchanged(party.table):
        assert f"Leave out `{next(iter(option))}`" in await ask(party, **option)


async def test_in_the_trackers_style_the_stock_is_on_offer_and_a_solid_roll_is_offered_no_lie(party):
    await party.settings(gather_style="trackers")
    await party.stock("Eels.\nA ghost. [false]")
    await party.gather(*SOLID)
    assert "A ghost." not in str((await party.dm.open(party.dm.mail[-1], "Write")).modal)
    assert "cannot be blank" in await party.dm.fill(party.dm.mail[-1], "Write")
    await party.dm.fill(party.dm.mail[-1], "Write", stock="Eels.")
    assert "Eels." in party.ana.mail[-1]
    await party.gather(*SHAKY, 1)
    assert "Eels." not in str((await party.dm.open(party.dm.mail[-1], "Write")).modal)
    assert "Sent as **false**" in await party.dm.fill(party.dm.mail[-1], "Write", stock="A ghost.")


async def test_a_large_stock_pages_and_pasting_again_adds_nothing(party):
    pasted = "\n".join(f"{number}. Rumor {number}." for number in range(1, 11))
    await party.stock(pasted)
    last = await party.dm.tap(await party.stock(pasted), "Next")
    assert (last.text.count("•"), last.buttons) == (2, ["Previous"])


async def test_campaigns_that_differ_in_which_rumors_are_true_look_the_same_to_players(new_table):
    async def play(party, mark):
        await party.average(gather_style="clocks")
        await party.stock(f"Eels. {mark}")
        await ask(party, GOOD, 1)
        await party.dm.fill(party.dm.mail[-1], "Write", rumors=f"{mark} Rats.")

    async def reveal(party, mark):
        await party.dm.run("dm award", character="Mira", xp=1, reason=f"It was {mark}")

    await assert_kept(new_table, ["[true]", "[false]"], play, reveal)


async def test_each_action_can_be_undone(party):
    async with undone(party):
        await party.dm.choose(await party.stock("Eels.\nRats."), "Rats.")
        await party.ana.tap(await ask(party, POOR, 1, 1, 1), "Pay 10 gp")
        await party.dm.fill(party.dm.mail[-1], "Correct", text="Big eels.")
        await ask(party, MIXED)
        await party.dm.fill(party.dm.mail[-1], "Write", rumors="Gold.")
        await ask(party, POOR, 4)
