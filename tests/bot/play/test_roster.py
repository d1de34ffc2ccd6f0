from tests.support.storage import unchanged, undone

FILE = 'Character,Player,Class,Lvl,GP,Hair\nMira,Ana,Fighter,3,"1,200",red\nOdo,ben,Thief,1,5,\nWren,Cat,,,,\n'


async def upload(party, text=FILE):
    return await party.dm.run("campaign roster", file=("party.csv", text.encode()))


async def test_a_roster_is_previewed_and_applied_and_a_second_upload_only_updates(party):
    preview = await upload(party)
    for words in (
        "**Odo**: played by Ben; classes Thief 1; purse 5",
        "**Wren**: unclaimed",
        "purse 1,000 → 1,200",
        "Ignored:\nHair",
    ):
        assert words in preview
    assert "Odo" not in await party.ana.run("character list")
    await party.dm.tap(preview, "Confirm")
    assert "Purse: 1,200 gp" in await party.ana.run("status")
    assert "would change nothing" in await upload(party)
    assert "0 new, 1 changed, and 2 unchanged" in await upload(party, FILE.replace(",5,", ",6,"))


async def test_it_applies_all_or_nothing(party):
    preview = await upload(party, "Name,Gold\nOdo,5\nMira,7")
    await party.ana.run("character pay", amount=1)
    async with unchanged(party.table):
        assert "has changed since this preview" in await party.dm.tap(preview, "Confirm")
        assert "Row 4: Gold" in await upload(party, FILE.replace("Cat,,,", "Cat,,,lots"))


async def test_a_character_with_no_player_is_claimed_with_the_dms_consent(party):
    cat = party.table.seat("Cat")
    async with undone(party):
        await party.dm.tap(await upload(party), "Confirm")
        await party.dm.run("dm award", character="Wren", xp=5)
        assert await cat.suggest("character claim", "character") == ["Wren"]
        assert "No character called" in await cat.run("character claim", character="Mira")
        for player in (party.ben, cat):
            await player.run("character claim", character="wren")
        await party.dm.tap(party.dm.mail[-1], "Approve")
        assert "Wren" in await cat.run("status")
        assert "Nothing waits on you" in await party.dm.run("dm inbox")
