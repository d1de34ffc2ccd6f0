import re

import pytest
from discord import PermissionOverwrite

from bot.store.rows import Row
from tests.support.party import SHAKY, Party, attached
from tests.support.storage import query

DAY = 86_400


def stored(table):
    return {name: query(table, f'SELECT * FROM "{name}"') for name in Row.metadata.tables}


async def test_campaigns_that_differ_in_secrets_give_a_player_the_same_data(new_table):
    downloads, exports = [], []
    for flag, days, truth in ((1, 1, "It is so."), (6, 6, "It is a trap.")):
        async with new_table() as table:
            party = await Party.gather_at(table)
            await party.guild(3)
            await party.take(*[days] * 4)
            await party.gather(*SHAKY, flag)
            await party.dm.fill(party.dm.mail[-1], "Write", text="Eels are up.", truth=truth)
            if flag == 6:
                await party.dm.run("dm condition", character="Mira", add="Followed", secret=True)
            await party.ana.run("character pay", amount=1)
            downloads.append(re.sub("[0-9]{10,}", "#", (await attached(await party.ana.run("mydata"))).decode()))
            exports.append(query(table, "SELECT slant, truth FROM clue"))
    assert downloads[0] == downloads[1]
    assert "Eels are up." in downloads[0]
    assert exports[0] != exports[1]


async def test_erasure_leaves_no_id_or_name_in_any_campaign_and_the_characters_can_be_claimed(party):
    hall = party.table.guild.create_text_channel("hall")
    await party.dm.run("campaign setup", hall, name="The Annex")
    await party.dm.run("campaign dm", hall, action="Add", user=party.ana.member)
    await party.rumor("Eels.")
    asked = await party.ana.run("mydata", action="Erase")
    assert "Gull Harbor\n• The Annex" in asked
    await party.ana.tap(asked, "Confirm")
    rows = stored(party.table)
    assert str(party.ana.member.id) not in str(rows)
    assert not re.search(r"\bAna\b", str(rows | {"notice": []}))
    assert "Nothing is held" in await party.ana.run("mydata")
    assert "Undone" in await party.undo()
    before = len(party.ana.mail)
    await party.dm.run("dm award", character="Mira", xp=1)
    assert len(party.ana.mail) == before
    assert await party.ben.suggest("character claim", "character") == ["Mira"]


async def test_deleting_a_campaign_asks_for_its_name_and_leaves_no_row(party):
    await party.search()
    board = party.scoreboard()
    assert "nothing was deleted" in await party.dm.submit(await party.dm.start("campaign delete"), name="yes")
    assert "is deleted" in await party.dm.submit(await party.dm.start("campaign delete"), name="gull harbor")
    assert not any(stored(party.table).values())
    assert "not available" in await party.ana.tap(board, "Roll")


@pytest.mark.parametrize("returns", [False, True])
async def test_a_servers_data_is_purged_30_days_after_the_bot_is_removed_unless_it_returns(party, returns):
    env = party.table.env
    env.backend.emit("GUILD_DELETE", {"id": str(party.table.guild.id)})
    await env.settle()
    await env.advance_time(29 * DAY)
    assert stored(party.table)["character"]
    if returns:
        await party.table.restart()  # The simulated server still has the bot.
    await env.advance_time(DAY)
    assert any(stored(party.table).values()) is returns


async def test_a_dm_who_erases_themselves_reads_no_more_secrets_in_the_dm_channel(party):
    eli, guild = await party.co_dm(), party.table.guild
    readers = dict.fromkeys((party.dm.member, eli.member, party.table.bot.user), PermissionOverwrite(view_channel=True))
    den = guild.create_text_channel(
        "den", overwrites={guild.default_role: PermissionOverwrite(view_channel=False)} | readers
    )
    await party.dm.tap(await party.dm.run("campaign dm", action="Use a DM channel", channel=den), "Confirm")
    await eli.tap(await eli.run("mydata", action="Erase"), "Confirm")
    before = len(den.history())
    await party.gather(*SHAKY, 5)
    assert len(den.history()) == before
    assert "misleading" in party.dm.mail[-1]
