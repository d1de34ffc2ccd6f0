import pytest

from tests.support.party import ASKING, targets, two_dice
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone

MADE, FAILED = 20, 2
FOUR_WEEKS_AND_THREE = (1, 1, 1, 1, 1, 1, 1)


@pytest.fixture
async def party(party):
    await party.guild(3, 3, 3, 3)
    await party.settings(adventure_first=False)
    return party


async def fail(party, row, *faces):
    """Mira misses by one, or by enough to reach the last rows."""
    return await party.strike(*((100, *two_dice(row - 2)) if row > 12 else (61, *two_dice(row))), *faces)


async def conditions(party):
    return (await party.ana.run("status")).text.partition("Conditions:")[2]


@pytest.mark.parametrize(("roll", "row"), [(80, "A clean escape"), (81, "A net of watchmen")])
async def test_a_miss_by_more_than_20_adds_2(party, roll, row):
    assert row in await party.strike(roll, 3, 4, *[MADE] * (roll == 81))


@pytest.mark.parametrize(("row", "faces"), [(7, ()), (6, (15,)), *((row, (MADE,)) for row in (3, 9, 10, 12, 13, 14))])
async def test_an_escape_or_a_save_leaves_no_harm(party, row, faces):
    assert "unharmed" in await fail(party, row, *faces)
    assert not await conditions(party)
    assert "Nothing waits on you" in await party.dm.run("dm inbox")


async def test_hurt_pride_costs_10_for_a_week(party):
    await fail(party, 2)
    await party.advance(days=6)
    assert "50% (60, −10 hurt pride)" in await party.ana.run("contract board")
    await party.advance(days=1)
    assert "Over: Hurt pride" in party.ana.mail[-1]
    assert "pride" not in await party.ana.run("contract board")


async def test_a_ward_takes_half_of_the_maximum_and_one_point_returns_each_day(party):
    await party.ana.run("character edit", hp=21)
    assert "Left with 11 of 21 HP" in await fail(party, 3, FAILED)
    await party.advance(days=4)
    assert "6 HP are lost" in await conditions(party)
    await party.advance(days=6)
    assert not await conditions(party)


async def test_a_second_wound_kills_with_no_second_save(party):
    await fail(party, 3, FAILED)
    assert "You lose 10 HP. This is your death" in await party.strike(46, 1, 2, FAILED, 1)


@pytest.mark.parametrize(("row", "faces", "owed"), [(4, (10, 1, 2, 3), 16), (8, (10, 20, 1, 2, 3), 36)])
async def test_a_bribe_holds_everything_up_until_it_is_paid(party, row, faces, owed):
    told = await fail(party, row, *faces)
    assert "bribe is paid or refused" in await party.gather()
    assert "bribe is paid or refused" in await party.ana.run("contract board")
    assert f"Paid {owed} gp" in await party.ana.tap(told, "Pay")
    assert not await conditions(party)


@pytest.mark.parametrize(("row", "faces", "months"), [(4, (1,) * 4, (2,)), (8, (1,) * 5, (1, 1, 1))])
async def test_refusing_a_bribe_closes_that_board_for_months(party, row, faces, months):
    name = targets(await party.ana.run("contract board"))[1]
    told = await fail(party, row, *faces)
    party.dice(*months)
    await party.ana.tap(told, "Refuse")
    assert "board is closed" in await party.ana.run("contract take", contract=name)
    assert await party.ana.suggest("contract take", "contract") == []
    await party.advance(days=sum(months) * 30 - 1)
    assert "board is closed" in await party.ana.run("contract board")
    await party.advance(days=1)
    assert "Over: Barred" in party.ana.mail[-1]


async def test_a_bribe_left_unanswered_through_a_downtime_is_refused_and_the_dm_can_pardon(party):
    await fail(party, 4, 1, 1, 1, 1)
    await party.advance()
    party.dice(12)
    await party.advance()
    assert "No answer counts as a refusal" in party.ana.mail[-1]
    await party.dm.tap(await party.condition("Barred"), "Pardon")
    assert "4 contracts" in await party.ana.run("contract board")


async def test_the_board_shrinks_for_this_assassin_alone_and_for_a_month(party):
    whole = targets(await party.ana.run("contract board"))
    await fail(party, 5, 60)
    seen = targets(await party.ana.run("contract board"))
    assert len(seen) == 2
    assert seen == targets(await party.ana.run("contract board"))
    assert "No board has" in await party.ana.run("contract take", contract=next(iter({*whole} - {*seen})))
    assert targets(await party.dm.run("contract board")) == whole
    await party.advance(days=30)
    assert not await conditions(party)


@pytest.mark.parametrize("second", [0, 1])
async def test_the_board_shrinks_from_what_is_left_of_it(party, second):
    await party.strike(1, 100)
    await party.strike(1, 100, at=second)
    await fail(party, 5, 50)
    assert len(targets(await party.ana.run("contract board"))) == 1


async def test_one_who_fails_to_hide_rolls_again_with_the_same_2(party):
    told = await party.strike(100, 2, 2, 16, 1, 3, 16, 2, 3)
    assert (told.text.count("Found."), told.text.count("for a wide miss")) == (2, 3)
    assert "A clean escape" in told


async def test_hard_labor_stops_all_action_and_runs_out_by_the_calendar(party):
    await party.settings(ask_first=True)
    await party.gather()
    assert "4d4 + 3d4 [1, 1, 1, 1, 1, 1, 1] = **7** weeks" in await fail(party, 9, FAILED, *FOUR_WEEKS_AND_THREE)
    assert "Nothing waits on you" in await party.dm.run("dm inbox")
    await party.advance(days=48)
    async with unchanged(party.table):
        assert "until day 50" in await party.gather()
    assert "paid 5 gp" in await party.ana.run("character pay", amount=5)
    await party.advance(days=1)
    assert "You can `/gather`" in await party.ana.run("status")


async def test_tries_at_escape_carry_over_and_an_escape_makes_a_fugitive_until_a_pardon(party):
    await fail(party, 9, FAILED, *FOUR_WEEKS_AND_THREE)
    await party.advance(days=7)
    cell, stale = [await party.ana.tap(await party.ana.run("status"), "Get out") for _ in range(2)]
    assert "Tries left: 2, each at 20%" in cell
    party.dice(21, 21)
    cell = await party.ana.tap(cell, "Try to escape")
    assert "has been used" in await party.ana.tap(stale, "Try to escape")
    assert "No try is left" in await party.ana.tap(cell, "Try to escape")
    await party.advance(days=7)
    party.dice(20)
    await party.ana.tap(await party.ana.tap(await party.gather(), "Get out"), "Try to escape")
    await party.advance(days=100)
    assert "Fugitive" in await conditions(party)
    await party.dm.tap(await party.condition("Fugitive"), "Pardon")
    assert not await conditions(party)


async def test_another_character_buys_the_weeks_that_are_left(party):
    cell = await party.ana.tap(await fail(party, 9, FAILED, *FOUR_WEEKS_AND_THREE), "Get out")
    await party.ana.fill(cell, "Ask for release", who="Corvin")
    assert "has yet to answer" in await party.ana.fill(cell, "Ask for release", who="Corvin")
    await party.ben.tap(party.ben.mail[-1], "Refuse")
    assert "will not buy" in party.ana.mail[-1]
    await party.ana.fill(cell, "Ask for release", who="Corvin")
    await party.advance(days=15)
    assert "Paid 500 gp" in await party.ben.tap(party.ben.mail[-1], "Pay")
    assert not await conditions(party)


async def test_the_dm_frees_a_prisoner_and_nobody_can_then_pay(party):
    await party.ana.fill(
        await party.ana.tap(await fail(party, 9, FAILED, *FOUR_WEEKS_AND_THREE), "Get out"),
        "Ask for release",
        who="Corvin",
    )
    await party.dm.tap(await party.condition("Hard labor"), "Free")
    assert party.ben.mail[-1].buttons == []
    assert not await conditions(party)


@pytest.mark.parametrize(("hp", "faces", "told"), [(16, (), "Left with 1 of 16 HP"), (15, (1,), "your death")])
async def test_poison_wounds_or_kills(party, hp, faces, told):
    await party.ana.run("character edit", hp=hp)
    assert told in await fail(party, 10, 8, *faces)


async def test_campaigns_that_differ_in_whether_revenge_follows_look_the_same_to_players(new_table):
    async def play(party, roll):
        await party.guild(3)
        await fail(party, 11, roll)
        for _ in range(8):
            await party.advance(days=1)
            await party.ana.run("status")
        await party.ana.run("contract attempt")

    async def reveal(party, roll):
        listed = await party.dm.run("dm condition")
        assert ("Revenge" in listed) is (roll == 45)
        if roll == 45:
            await party.dm.tap(await party.condition("Revenge"), "Reveal")

    await assert_kept(new_table, [45, 46], play, reveal)


async def test_a_beating_leaves_a_quarter_and_the_dm_says_what_was_taken(party):
    await party.ana.run("character edit", hp=23)
    assert "Left with 5 of 23 HP" in await fail(party, 12, FAILED)
    asked = await party.dm.run("dm inbox")
    assert "has only 1,000 gp" in await party.dm.fill(asked, "Write", coins="1001")
    await party.dm.fill(asked, "Write", coins="400", goods="A dagger")
    assert "Taken: 400 gp; A dagger." in party.ana.mail[-1]
    assert "Purse: 600 gp" in await party.ana.run("status")


async def test_a_beating_never_heals(party):
    await party.ana.run("character edit", hp=16)
    await fail(party, 10, FAILED)
    assert "Left with 1 of 16 HP" in await party.strike(46, 6, 6, FAILED)


@pytest.mark.parametrize(("second", "told"), [((MADE,), "You are robbed"), ((FAILED, 1), "your death")])
async def test_a_scar_costs_charisma_and_a_second_is_a_save_against_death(party, second, told):
    assert "CHA falls from 10 to 8" in await fail(party, 13, FAILED)
    assert "−25% to disguise" in await conditions(party)
    assert "is robbed" in await party.dm.run("dm inbox")
    assert told in await fail(party, 13, FAILED, *second)
    assert "CHA 8" in await party.ana.run("character show")


@pytest.mark.parametrize(("die", "body"), [(2, "recovered"), (3, "carried"), (5, "destroyed")])
async def test_a_death_waits_for_the_dm_who_can_bring_the_character_back(party, die, body):
    assert body not in await fail(party, 14, FAILED, die)
    assert "confirms this death" in await party.gather()
    assert "purse is shut" in await party.ana.run("character pay", amount=1000, to="Corvin")
    await party.dm.fill(party.dm.mail[-1], "Confirm", coins="1000")
    assert body in party.ana.mail[-1]
    assert "Dead" in await party.ana.run("gather", character="Mira", **ASKING)
    assert "Bring back" in await party.dm.run("character retire", character="Mira", back=True)
    answer = await party.dm.tap(await party.condition("Dead"), "Bring back")
    if body == "destroyed":
        assert "nothing is left to raise" in answer
        await party.dm.tap(answer, "Confirm")
    assert "19 HP are lost" in await conditions(party)


@pytest.mark.parametrize("button", ["Spare them", "Dismiss"])
async def test_the_dm_can_spare_a_life(party, button):
    await fail(party, 14, FAILED, 6)
    await party.dm.tap(await party.dm.run("dm inbox"), button)
    assert "Left with 1 of 20 HP" in party.ana.mail[-1]
    assert "4 contracts" in await party.ana.run("contract board")


async def test_a_long_advance_ends_each_term_on_its_own_day(party):
    await fail(party, 2)
    await party.strike(36, 1, 2, FAILED)
    await party.advance(days=60)
    assert "Hurt pride\n*Mira*\nIt ran out on day 8." in party.ana.mail[-1]
    assert "Wounded\n*Mira*\nIt ran out on day 11." in party.ana.mail[-1]


@pytest.mark.parametrize(
    ("row", "faces"), [(2, ()), (3, (FAILED,)), (4, (1,) * 4), (5, (50,)), (11, (1,)), (12, (FAILED,)), (13, (FAILED,))]
)
async def test_each_consequence_can_be_undone(party, row, faces):
    async with undone(party):
        await fail(party, row, *faces)
        await party.advance(days=7)


async def test_jail_and_death_and_the_ways_out_of_them_can_be_undone(party):
    async with undone(party):
        cell = await party.ana.tap(await fail(party, 9, FAILED, *FOUR_WEEKS_AND_THREE), "Get out")
        party.dice(100)
        await party.ana.fill(await party.ana.tap(cell, "Try to escape"), "Ask for release", who="Corvin")
        await party.ben.tap(party.ben.mail[-1], "Pay")
        await fail(party, 14, FAILED, 1)
        await party.dm.fill(party.dm.mail[-1], "Confirm", coins="10")
        await party.dm.tap(await party.condition("Dead"), "Bring back")


async def test_half_of_one_hit_point_is_no_wound(party):
    await party.ana.run("character edit", hp=1)
    assert "unharmed" in await fail(party, 3, FAILED)
    assert not await conditions(party)


@pytest.mark.parametrize(("row", "faces", "offered"), [(7, (), True), (14, (FAILED, 1), False)])
async def test_one_who_lives_to_try_again_is_told_what_it_costs(party, row, faces, offered):
    assert ("take it again, at a further −15" in await fail(party, row, *faces)) is offered
