from tests.support.party import MIXED, SCHEME, STEP
from tests.support.secrecy import assert_kept


async def test_gathering_shows_what_one_more_edge_or_bribe_would_buy(party):
    told = await party.ana.run("odds", of="gather", edges=1, bribe=150)
    assert "2d6 at +2:\nNothing: **16.7% (1/6)**" in told
    assert "100 gp more in bribes:\nNothing: **8.3% (1/12)**" in told
    assert "at their cap" in await party.ana.run("odds", of="gather", edges=4)


async def test_spying_counts_classes_and_an_operations_own_edges_or_its_missed_weeks(party):
    await party.average()
    await party.ana.run("spy", **SCHEME, edges="a key")
    party.dice(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Approve", clues="One.\nTwo.")
    assert "2d6 at +1" in await party.ana.run("odds", of="spy", about="customs house")
    assert "2d6 at +2" in await party.ben.run("odds", of="spy")
    await party.give_up()
    await party.settings(spy_style="clocks")
    await party.infiltrate("# Who pays?\nOne.\nTwo.", MIXED, attendance="Yes")
    await party.advance(days=14)
    assert "1d12 at −1:\nPoor: **50.0% (1/2)**" in await party.ana.run("odds", of="spy", about="customs house")


async def test_research_needs_the_score_and_a_contract_a_job(party):
    assert "depends on **Mira**'s INT" in await party.ana.run("odds", of="research")
    await party.guild(3)
    await party.take(1, 1, 1, 1)
    assert "Success: **60%**\nA wide miss, with worse to follow: **20.0% (1/5)**" in await party.ana.run(
        "odds", of="contract"
    )


async def test_dice_need_no_campaign(table):
    sam = table.seat("Sam")
    assert "15 or more:\n**23.1% (25/108)**" in await sam.run("odds", dice="4d6kh3", need=15)
    assert "too many outcomes" in await sam.run("odds", dice="500d1000000")
    assert "Give either" in await sam.run("odds")


async def test_campaigns_that_differ_in_anothers_ratings_and_dice_give_a_player_the_same_odds_until_the_round_closes(
    new_table,
):
    async def play(party, rating):
        await party.ana.run("character edit", skills="Perception 3, Streetwise 3")
        await party.dm.run("search start", quarry="it", side="seekers", character="Mira", opponent="Fox", impose=True)
        party.dice(*[9] * (rating + 1))
        await party.dm.fill(await party.dm.run("search check"), "Fill in and roll", Reason=str(rating), Streetwise="1")
        assert "The search, from this score: **14.0%**" in await party.ana.run("odds", of="search")

    async def reveal(party, rating):
        await party.ana.run("search pass")
        assert f"Fox: {rating + 1}\n" in await party.ana.run("odds", of="search")

    await assert_kept(new_table, [1, 8], play, reveal)
