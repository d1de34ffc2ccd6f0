import pytest

from tests.support.crowd import at_once
from tests.support.party import targets
from tests.support.secrecy import assert_kept
from tests.support.storage import query, unchanged, undone

NO_LOOT = 100


async def test_an_ordinary_contract_needs_nothing_from_the_dm_but_the_calendar(party):
    await party.guild(3)
    assert "You will be told" in await party.take(4, 1, 6, 5)
    assert "4d6 [4, 1, 6, 5]: **3 days**, to day 4" in party.dm.mail[-1]
    await party.advance(days=2)
    assert "Not yet" in await party.ana.run("contract attempt")
    assert "Day 4: Mira is ready" in await party.dm.run("dm advance")
    await party.advance(days=1)
    party.dice(60, 7)
    done = await party.ana.tap(party.ana.mail[-1], "Make the attempt")
    assert "485 XP:\n+125 the assassination (simple)\n+300 the fee\n+60 combat" in done
    assert "Purse: 1,300 gp\nActions: 1 left" in done
    assert "Contract XP: 485" in await party.ana.run("character show")
    assert "No contracts" in await party.ana.run("contract board")
    assert "Nothing waits on you" in await party.dm.run("dm inbox")


async def test_all_that_a_failure_could_need_is_asked_for_before_the_roll(party):
    await party.guild(3)
    await party.ben.run("character edit", classes="Assassin 4")
    await party.dm.run("dm award", character="Corvin", xp=800)
    await party.take(1, 1, 1, 1, player=party.ben)
    await party.advance(days=1)
    asked = await party.ben.run("contract attempt")
    party.dice(61, 1, 2, 12)
    told = await party.ben.fill(asked, "Fill in and roll", score="17", hp="15", armor="none", magic="+1")
    assert "1d20 [12] + 2 = **14**. It takes 14.\n+3 DEX 17\n+1 worn magic\n−2 no armor" in told


@pytest.mark.parametrize(
    ("faces", "told", "purse"),
    [
        ((6, 1, 10, 20, 30), "3d100 [10, 20, 30] = **60 gp**", "1,360"),
        ((6, 8, 1, 2, 30, 80), "2 gems worth 50 + 500", "1,300"),
        ((6, 9, 10, 21, 1, 2, 3), "jewelry of gold, worth 600", "1,300"),
    ],
)
async def test_loot_is_valued_and_only_coins_go_in_the_purse(party, faces, told, purse):
    await party.guild(3)
    done = await party.strike(1, *faces)
    assert told in done
    assert "the loot is cut to 3/4" in done
    assert f"Purse: {purse} gp" in done


async def test_the_dm_names_an_item_and_its_xp_is_cut_too(party):
    await party.guild(3)
    await party.strike(1, 1, 10)
    await party.dm.fill(party.dm.mail[-1], "Write", text="A map of the sewers.", xp="1,000")
    assert "A map of the sewers." in await party.ana.run("journal")
    assert "Contract XP: 1,235" in await party.ana.run("character show")


async def test_each_failure_costs_15_until_no_chance_is_left_and_abandoning_costs_nothing(party):
    await party.guild(9, 0)
    await party.take(*[1] * 10)
    assert "One job at a time" in await party.take(at=1)
    await party.ana.run("contract abandon")
    assert "against 25%" in await party.strike(26, 3, 4, level=9)
    assert "against 10% (25, −15 earlier failures)" in await party.strike(11, 3, 4, level=9)
    async with unchanged(party.table):
        assert "has no chance" in await party.take()


async def test_a_special_contract_takes_a_plan_and_the_dms_modifier(party):
    await party.guild(classes="Assassin 8")
    await party.special(difficulty="Simple")
    await party.ana.fill(await party.take(), "Fill in", plan="The front door.")
    await party.dm.fill(party.dm.mail[-1], "Refuse", why="Really?")
    assert "Really?" in party.ana.mail[-1]
    await party.ana.run("contract take", contract="the duke", plan="The chimney.")
    judging = party.dm.mail[-1]
    assert "no chance at all" in await party.dm.fill(judging, "Approve", modifier="-30")
    party.dice(*[1] * 11)
    await party.dm.fill(judging, "Approve", modifier="+10%")
    await party.advance(days=1)
    party.dice(40, NO_LOOT)
    done = await party.ana.run("contract attempt")
    assert "against 40% (30, +10 the plan)" in done
    assert "+550 the assassination (simple)\n+5,000 the fee" in done


async def test_two_assassins_who_strike_at_once_are_paid_once(party):
    await party.guild(3)
    await party.ben.run(
        "character edit", classes="Assassin 4", abilities="DEX 9", hp=9, armor=True, magic=0, race="elf"
    )
    await party.dm.run("dm award", character="Corvin", xp=800)
    for player in (party.ana, party.ben):
        await party.take(1, 1, 1, 1, player=player)
    await party.advance(days=1)
    party.dice(1, NO_LOOT)
    async with at_once(party.table):
        for player in (party.ana, party.ben):
            await player.run("contract attempt")
    assert query(party.table, "SELECT sum(purse), sum(contract_xp) FROM character") == [(3300, 485)]
    [loser] = [each for each in (party.ana, party.ben) if "pays you nothing" in each.mail[-1]]
    assert ("Corvin" if loser is party.ana else "Mira") not in loser.mail[-1]


async def test_a_request_to_fill_in_ends_with_its_job_and_a_job_with_a_retirement(party):
    await party.guild(3, abilities="none")
    await party.settings(lock_sheets=True)
    await party.strike()
    await party.ana.run("contract attempt")
    assert "1 waiting" in await party.dm.run("dm inbox")
    await party.ana.run("contract abandon")
    assert "Nothing waits on you" in await party.dm.run("dm inbox")
    await party.take(1, 1, 1, 1)
    assert "job is over" in await party.ana.run("character retire", character="Mira")


async def test_jobs_on_different_targets_are_undone_apart(party):
    await party.guild(3, 3)
    await party.ben.run("character edit", classes="Assassin 1")
    await party.dm.run("dm award", character="Corvin", xp=200)
    await party.take(1, 1, 1, 1, player=party.ben, at=1)
    [(taken,)] = query(party.table, "SELECT max(number) FROM log_entry")
    await party.strike(1, NO_LOOT)
    await party.undo(action=str(taken))
    assert "Purse: 1,300 gp" in await party.ana.run("status")


async def test_an_old_button_does_not_strike_for_a_later_job(party):
    await party.guild(3)
    await party.strike(61, 3, 4)
    old = party.ana.mail[-1]
    await party.take(1, 1, 1, 1)
    await party.advance(days=1)
    assert "That job is over" in await party.ana.tap(old, "Make the attempt")


async def test_campaigns_that_differ_in_a_jobs_duration_and_its_loot_look_the_same_to_players(new_table):
    async def play(party, secret):
        board = await party.guild(9)
        await party.take(*secret[0])
        party.dice(*secret[1])
        for _ in range(8):
            await party.advance(days=1)
            for command in ("status", "contract attempt", "contract board"):
                await party.ana.run(command)
            await party.ana.run("contract take", contract=targets(board)[0])

    async def reveal(party, _):
        await party.advance(days=2)
        await party.ana.run("contract attempt")

    secrets = [([6] * 10, (1, NO_LOOT)), ([1] + [6] * 9, (1, 1, 9, 9, 1, 1))]
    await assert_kept(new_table, secrets, play, reveal)


async def test_each_action_can_be_undone(party):
    await party.guild(3)
    await party.special()
    async with undone(party):
        await party.ana.run("contract take", contract="The Duke", plan="The chimney.")
        party.dice(*[1] * 11)
        await party.dm.fill(party.dm.mail[-1], "Approve")
        await party.advance(days=1)
        party.dice(1, 1, 10)
        await party.ana.run("contract attempt")
        await party.dm.fill(party.dm.mail[-1], "Write", text="A ring.", xp="10")
