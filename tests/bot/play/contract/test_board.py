import random

import pytest

from tests.support.party import targets
from tests.support.storage import unchanged, undone


async def second_assassin(party):
    await party.ben.run("character edit", classes="Assassin 1")
    await party.dm.run("dm award", character="Corvin", xp=200)


async def test_a_board_is_rolled_once_and_shared_with_each_assassins_own_terms(party):
    board = await party.guild(3, 0)
    assert "2 contracts. A new board goes up on day 31." in board
    assert "300 gp · 60%" in board
    await second_assassin(party)
    async with unchanged(party.table):
        theirs, dms = await party.ben.run("contract board"), await party.dm.run("contract board")
    assert targets(theirs) == targets(board) == targets(dms)
    assert "150 gp · 45%" in theirs
    assert await party.ben.suggest("contract take", "contract") == sorted(targets(board))


async def test_the_guild_says_exactly_what_is_lacking(party):
    await party.dm.run("prep settlement", name="Gullport", population="4200", guild=False)
    assert "only with assassins" in await party.ana.run("contract board")
    assert await party.ana.suggest("contract board", "settlement") == []
    await party.ana.run("character edit", classes="Fighter 9/Assassin 3", henchman=True)
    assert "henchmen" in await party.ana.run("contract board")
    await party.ana.run("character edit", henchman=False)
    await party.dm.run("dm award", character="Mira", xp=599)
    assert "needs 600 XP from adventure in the last 30 days, and has 599" in await party.ana.run("contract board")
    await party.settings(adventure_first=False)
    assert "nobody there" in await party.ana.run("contract board")
    assert "nobody in **Gullport**" in await party.ana.run("contract board", settlement="Gullport")


async def test_adventure_xp_counts_for_thirty_days_and_contract_xp_never(party):
    await party.guild(9, 3)
    await party.strike(1, 100, level=9)
    await party.advance(days=29)
    assert "1 contract." in await party.ana.run("contract board")
    await party.advance(days=1)
    assert "and has 0" in await party.ana.run("contract board")


async def test_a_new_month_has_a_new_board_and_a_job_that_is_taken_runs_on(party):
    old = await party.guild(3, 3)
    await party.take(1, 1, 1, 1)
    await party.settings(adventure_first=False)
    await party.advance(days=30)
    assert "not available" in await party.ana.choose(old, "")
    party.dice(1, 2, 2, 2, 2, 6, 6, 1, 1)
    new = await party.ana.run("contract board")
    assert "Level 0" in new
    assert not {*targets(new)} & {*targets(old)}
    party.dice(60, 100)
    assert "Success" in await party.ana.run("contract attempt")


async def test_a_newcomer_is_asked_for_a_class_and_the_dm_for_the_place(party):
    await party.settings(adventure_first=False)
    cat = party.table.seat("Cat")
    await cat.fill(await cat.run("contract board"), "Fill in and roll", name="Wren", classes="assassin 2")
    party.dice(1, 2, 2)
    await party.dm.fill(party.dm.mail[-1], "Write", place="Eelby", population="300")
    assert "120 gp · 50%" in cat.mail[-1]
    await cat.run("contract board", settlement="Far Harbor")
    await party.dm.tap(party.dm.mail[-1], "No guild there")
    assert "nobody in **Far Harbor**" in cat.mail[-1]


async def test_with_two_settlements_one_must_be_named(party):
    board = await party.guild(3)
    await party.dm.run("prep settlement", name="Eelby", population="300")
    assert "Say which" in await party.ana.run("contract board")
    assert "Did you mean **Gullport**" in await party.ana.run("contract board", settlement="Gulport")
    assert targets(await party.ana.run("contract board", settlement="gull port")) == targets(board)
    assert await party.ana.suggest("contract board", "settlement") == ["Eelby", "Gullport"]
    assert targets(await party.dm.tap(await party.dm.choose(await party.dm.run("prep list"), "Gull"), "The board"))


async def test_a_rolled_special_contract_stays_off_the_board_until_the_dm_writes_it(party):
    await party.guild()
    await party.settings(adventure_first=False)
    await party.advance(days=30)
    party.dice(1, 2, 2, 2, 2, 6, 6, 6, 6)
    assert "No contracts" in await party.ana.run("contract board")
    assert "special" not in await party.ana.run("status")
    await party.dm.fill(party.dm.mail[-1], "Write", level="11", fee="9000", outline="A beloved abbess.")
    assert "Level 11, a special contract\n9,000 gp · 10%" in await party.ana.run("contract board")


async def test_no_player_hears_of_a_special_contract_that_the_dm_dismisses(party):
    await party.ana.run("character edit", classes="Assassin 1")
    await party.settings(adventure_first=False)
    await party.dm.run("prep settlement", name="Eelby", population="600")
    party.dice(1, 6, 6, 6, 6)
    await party.ana.run("contract board")
    await party.dm.tap(await party.dm.run("dm inbox"), "Dismiss")
    assert party.ana.mail == []


@pytest.mark.parametrize(("days", "rolls", "stays"), [(30, [50], True), (30, [51], False), (60, [1, 51], False)])
async def test_a_special_contract_carries_over_on_even_odds_each_month(party, days, rolls, stays):
    await party.guild()
    await party.special()
    await party.settings(adventure_first=False)
    await party.advance(days=days)
    party.dice(*rolls, 1, 2, 2, 2, 2, 1, 1)
    assert targets(await party.ana.run("contract board"))[:-1] == ["The Duke"] * stays


async def test_a_special_contract_that_is_posted_again_is_the_same_one_on_new_terms(party):
    await party.guild()
    await party.special()
    old = await party.ana.choose(await party.ana.run("contract board"), "Duke")
    await party.settings(adventure_first=False)
    await party.advance(days=30)
    await party.special(fee="7")
    assert "here already" in await party.special()
    party.dice(*[2] * 5)
    assert targets(await party.ana.run("contract board")) == ["The Duke"]
    assert "closed or changed" in await party.ana.tap(old, "Take it")


async def test_answering_with_a_known_settlement_leaves_it_as_it_is(party):
    await party.guild(3)
    await party.ana.run("contract board", settlement="the big city")
    assert "population 4,200" in await party.dm.fill(party.dm.mail[-1], "Write", place="Gullport", population="9")


async def test_a_city_of_a_million_pages_to_its_end(party):
    await party.guild()
    await party.dm.run("prep settlement", name="Vast", population="1 000 000")
    party.table.dice.afterwards = random.Random(2)
    page = await party.ana.run("contract board", settlement="Vast")
    count, names = int(page.text.splitlines()[1].split()[0]), targets(page)
    while "Next" in page.buttons:
        names += targets(page := await party.ana.tap(page, "Next"))
        assert page.private
    assert len(set(names)) == count > 120


@pytest.mark.parametrize("population", ["0", "2,000,001", "99999999999999999999", "4.2k", "lots"])
async def test_an_absurd_population_is_refused(party, population):
    async with unchanged(party.table):
        assert "from 1 to 2,000,000" in await party.dm.run("prep settlement", name="Vast", population=population)


async def test_each_action_can_be_undone(party):
    async with undone(party):
        board = await party.guild(3)
        await party.dm.tap(await party.special(), "Take it off the board")
        await party.take(1, 1, 1, 1)
        await party.ana.run("contract abandon")
    assert "not available" in await party.ana.choose(board, "")
