from tests.support.party import SOLID
from tests.support.storage import unchanged


async def test_a_name_is_enough_and_the_dm_is_told(party):
    sheet = await party.table.seat("Cat").run("character create", name="Wren")
    assert "Purse: Not kept here\nActions: 1 left" in sheet
    assert "New character: Wren" in party.dm.mail[-1]


async def test_a_name_typed_on_a_phone_is_the_same_character(party):
    await party.ana.run("character create", name="Séan O'Rourke")
    assert "Séan O'Rourke" in await party.ana.run("character show", character="sean  o’rourke")
    assert "already has a character" in await party.ben.run("character create", name="sean o’rourke")
    assert "Did you mean **Séan O'Rourke**?" in await party.ana.run("status", character="Sean ORourk")


async def test_another_players_character_reads_the_same_as_none(party):
    exists = await party.ben.run("character show", character="Mira")
    await party.ana.run("character edit", name="Wren")
    assert (await party.ben.run("character show", character="Mira")).text == exists.text
    assert await party.ben.suggest("character show", "character") == ["Corvin"]
    assert await party.dm.suggest("character show", "character") == ["Corvin", "Wren"]


async def test_edits_join_the_sheet_and_each_is_logged(party):
    await party.ana.run("character edit", abilities="INT 14", skills="Disguise 2")
    sheet = await party.ana.run("character edit", abilities="wis 9", classes="fighter 3/assassin 4", gold="+50")
    assert "Fighter 3 / Assassin 4" in sheet
    assert "Abilities:\nINT 14, WIS 9\nSkills:\nDisguise 2" in sheet
    assert "abilities INT 14 → INT 14, WIS 9; purse 1,000 → 1,050" in await party.dm.run("dm log")


async def test_the_edit_form_keeps_a_purse_that_changed_while_it_was_open(party):
    await party.ana.run("character edit", skills="Disguise 2, Culture 1")
    form = await party.ana.open(await party.ana.run("character show"), "Edit")
    await party.gather(*SOLID)
    sheet = await party.ana.submit(form, skills="Culture 3")
    assert "Purse: 975 gp" in sheet
    assert "Skills:\nCulture 3\n" in sheet


async def test_a_bad_edit_changes_nothing(party):
    async with unchanged(party.table):
        assert "is not an ability" in await party.ana.run("character edit", name="Wren", abilities="LUCK 3")
        assert "whole number" in await party.ana.run("character edit", gold="-1001")


async def test_locked_sheets_are_edited_by_the_dm_alone(party):
    form = await party.ana.open(await party.ana.run("character show"), "Edit")
    await party.settings(lock_sheets=True)
    async with unchanged(party.table):
        assert "the DM keeps the sheets" in await party.ana.run("character edit", gold="9999")
        assert "the DM keeps the sheets" in await party.ana.submit(form, gold="9999")
        assert "the DM keeps the sheets" in await party.ana.run("character create", name="Wren", gold=9999)
    await party.dm.run("character edit", character="Mira", gold="5")
    assert "purse 1,000 → 5" in party.ana.mail[-1]


async def test_the_character_made_or_chosen_last_is_the_active_one(party):
    await party.ana.run("character create", name="Wren")
    assert (await party.ana.run("status")).text.startswith("Wren")
    await party.ana.run("character use", character="Mira")
    assert (await party.ana.run("status")).text.startswith("Mira")
    await party.ana.run("character retire", character="Mira")
    assert (await party.ana.run("status")).text.startswith("Wren")


async def test_the_retired_take_no_actions_until_a_dm_brings_them_back(party):
    await party.ana.run("character retire", character="Mira")
    assert "has retired" in await party.gather(character="Mira")
    assert "Only this campaign's DMs" in await party.ana.run("character retire", character="Mira", back=True)
    await party.dm.run("character retire", character="Mira", back=True)
    assert "Solid" in await party.gather(*SOLID)


async def test_paying_moves_coins_with_a_ledger_line_on_each_side(party):
    await party.ana.run("character pay", amount=300, to="corvin", reason="for the boat")
    assert "Mira paid 300 gp to Corvin\nfor the boat\nPurse: 2,300 gp" in party.ben.mail[-1]
    ledger = await party.ana.tap(await party.ana.run("character show"), "Ledger")
    assert "**−300 gp** · Paid to Corvin: for the boat" in ledger
    async with unchanged(party.table):
        assert "has only 700 gp" in await party.ana.run("character pay", amount=701, to="Corvin")
        assert "somebody other than" in await party.ana.run("character pay", amount=1, to="Mira")


async def test_an_award_does_not_start_a_purse_that_is_kept_elsewhere(party):
    await party.ana.run("character edit", gold="none")
    await party.dm.run("dm award", character="Mira", xp=600, gold=50)
    assert "note the coins" in party.ana.mail[-1]
    assert "Purse: Not kept here\nActions: 1 left\nAdventure XP: 600" in await party.ana.run("character show")


async def test_only_the_dm_awards_and_sets_relations(party):
    async with unchanged(party.table):
        assert "Only this campaign's DMs" in await party.ana.run("dm award", character="Mira", xp=1)
        assert "Only" in await party.ana.run("dm relation", character="Mira", who="The King", tier="intimate")
    await party.dm.run("dm relation", character="Mira", who="The King", tier="intimate")
    assert "The King: intimate" in await party.ana.run("character show")
    assert await party.dm.suggest("dm relation", "who", character="Mira") == ["The King"]


async def test_the_roster_has_pages_and_does_not_say_who_is_a_thief(party):
    for number in range(15):
        await party.ana.run("character create", name=f"Extra {number}")
    first = await party.ana.run("character list")
    assert "Corvin" in first
    assert "Thief" not in first
    assert "Mira" in await party.ana.tap(first, "Next")


async def test_a_form_left_open_does_not_revert_an_edit_made_meanwhile(party):
    form = await party.ana.open(await party.ana.run("character show"), "Edit")
    await party.dm.run("character edit", character="Mira", classes="Fighter 3")
    assert "while your form was open" in await party.ana.submit(form, abilities="INT 14")
    assert "Fighter 3" in await party.ana.run("character show")


async def test_one_who_comes_back_from_retirement_has_an_action(party):
    await party.rumor("The mill.")
    await party.ana.run("character retire", character="Mira")
    await party.advance()
    await party.dm.run("character retire", character="Mira", back=True)
    assert "Actions: 1 left" in await party.ana.run("status")
