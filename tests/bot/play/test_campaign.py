import discord
import pytest

from tests.support.party import ASKING, SOLID
from tests.support.storage import unchanged


async def thread_in(table, channel):
    await table.bot.get_channel(channel.id).create_thread(name="side talk", type=discord.ChannelType.public_thread)
    await table.env.settle()
    return channel.threads[-1]


async def test_before_setup_commands_say_what_to_do_and_help_works(table):
    ana = table.seat("Ana")
    assert "`/campaign setup`" in await ana.run("status")
    assert "Manage Server" in await ana.run("campaign setup", name="Mine")
    assert "Ben Laurence" in await ana.run("help")
    assert await ana.suggest("status", "character") == []


async def test_setup_tests_the_dms_direct_messages_and_offers_the_choices_that_matter(table):
    dm = table.seat("Dana", manages_server=True)
    ready = await dm.run("campaign setup", name="Gull Harbor")
    assert "Secrets will come here" in dm.mail[-1]
    assert "**Actions:** no limit" in await dm.tap(ready, "No limit on actions")
    assert "**Actions:** no limit" in await dm.run("campaign settings")


async def test_a_channel_and_a_name_belong_to_one_campaign(party):
    elsewhere = party.table.guild.create_text_channel("elsewhere")
    async with unchanged(party.table):
        assert "needs a channel of its own" in await party.dm.run("campaign setup", name="Second")
        assert "already has a campaign" in await party.dm.run("campaign setup", elsewhere, name="gull harbor")


async def test_the_channel_decides_the_campaign_and_the_card_names_the_character(party):
    guild, eli = party.table.guild, party.table.seat("Eli", manages_server=True)
    north = guild.create_category("North")
    hall, yard = guild.create_text_channel("hall"), guild.create_text_channel("yard", category=north)
    await eli.run("campaign setup", hall, name="Frost March")
    await eli.run("campaign channel", hall, action="Play here too", place=north)
    await party.ana.run("character create", hall, name="Sigrid")

    places = {party.table.channel: "Mira", guild.create_text_channel("lobby"): "Mira", hall: "Sigrid", yard: "Sigrid"}
    for place, name in places.items():
        for spot in (place, await thread_in(party.table, place)):
            assert (await party.ana.run("status", spot)).text.startswith(name)

    await eli.run("campaign channel", hall, action="Stop playing here", place=north)
    assert "Gull Harbor" in await party.ana.run("status", yard)
    await eli.run("campaign channel", hall, action="Make this campaign the server's default")
    assert "Frost March" in await party.ana.run("status", yard)


async def test_a_forum_post_uses_its_forums_campaign(party):
    guild = party.table.guild
    forum, hall = guild.create_forum_channel("tales"), guild.create_text_channel("hall")
    await party.dm.run("campaign setup", hall, name="Frost March")
    await party.dm.run("campaign channel", hall, action="Play here too", place=forum)
    await party.table.bot.get_channel(forum.id).create_thread(name="A tale", content="Once")
    await party.table.env.settle()
    assert "Frost March" in await party.ana.run("status", forum.threads[0])


async def test_a_new_downtime_is_announced_in_the_home_channel(party):
    hall = party.table.guild.create_text_channel("hall")
    await party.dm.run("campaign channel", action="Make it the home channel", place=hall)
    assert "keeps its home" in await party.dm.run("campaign channel", hall, action="Stop playing here")
    await party.advance()
    assert len(hall.history()) == 1
    assert not party.posted()


async def test_a_locked_thread_loses_nothing_and_never_spills_into_its_parent(party):
    thread = await thread_in(party.table, party.table.channel)
    await party.settings(open_rolls=True)
    party.table.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=160005)
    party.dice(*SOLID)
    await party.ana.run("gather", thread, **ASKING)
    assert not party.posted()
    kept = await party.ana.tap(await party.ana.run("status"), "Read")
    assert f"could not post this in {thread.mention}" in kept
    assert "2d6 [6, 5]" in kept


async def test_without_embeds_a_post_is_text_and_check_names_the_permission(party):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    bare = party.table.guild.create_text_channel("bare", overwrites={party.table.guild.default_role: denied})
    assert "has the permissions that it needs" in await party.dm.run("campaign check")
    await party.dm.run("campaign channel", action="Make it the home channel", place=bare)
    assert f"In {bare.mention}, the bot lacks **Embed Links**, **Attach Files**" in await party.dm.run("campaign check")
    await party.advance()
    assert bare.last_message.content.startswith("**A new downtime is open**")


@pytest.mark.parametrize("command", ["dm inbox", "dm log", "dm undo", "dm advance", "campaign settings"])
async def test_manage_server_shows_no_secrets(party, command):
    admin = party.table.seat("Max", manages_server=True)
    assert "Only this campaign's DMs" in await admin.run(command)
    assert "Only this campaign's DMs" in await admin.run("campaign dm", action="Add", user=admin.member)
