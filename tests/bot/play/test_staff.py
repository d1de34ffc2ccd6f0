import discord
import pytest

from bot.demo.seen import Seen
from tests.support.party import SHAKY, SOLID


@pytest.fixture
async def den(party):
    """A channel that only Dana and the bot can read, confirmed as the DM channel."""
    table, allowed = party.table, discord.PermissionOverwrite(view_channel=True)
    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    den = table.guild.create_text_channel(
        "den", overwrites=hidden | {party.dm.member: allowed, table.bot.user: allowed}
    )
    offer = await party.dm.run("campaign dm", action="Use a DM channel", channel=den)
    assert party.dm.member.mention in offer
    await party.dm.tap(offer, "Confirm")
    return den


def secrets_in(channel):
    return sum("Hidden flag" in Seen.of(message) for message in channel.history())


async def test_a_co_dm_who_plays_elsewhere_sees_only_the_secrets_of_what_they_run(party):
    hall = party.table.guild.create_text_channel("hall")
    await party.dm.run("campaign setup", hall, name="Frost March")
    await party.dm.run("campaign dm", hall, action="Add", user=party.ben.member)
    await party.gather(*SHAKY, 6)
    assert "Nothing waits on you" in await party.ben.run("dm inbox", hall)
    assert "Only this campaign's DMs" in await party.ben.run("dm inbox")
    assert "There is no character called" in await party.ben.run("journal", hall, character="Mira")
    assert not any("Hidden flag" in message for message in party.ben.mail)


async def test_a_removed_dms_old_buttons_and_open_forms_refuse(party):
    eli = await party.co_dm()
    await party.gather(*SHAKY, 6)
    card, undo = eli.mail[-1], await eli.run("dm undo")
    form = await eli.open(card, "Write")
    await party.dm.run("campaign dm", action="Remove", user=eli.member)
    assert "no longer a DM" in eli.mail[-1]
    for refused in (await eli.tap(card, "Write"), await eli.submit(form, text="Mine."), await eli.tap(undo, "Confirm")):
        assert "not available to you" in refused

    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="The mill.")
    assert not any("The mill." in message for message in eli.mail)


async def test_a_dm_removed_before_a_secret_is_delivered_never_gets_it(party):
    eli = await party.co_dm()
    party.table.env.inject_error("POST", f"/channels/{eli.member.user.dm_channel.id}/messages", status=503)
    await party.gather(*SHAKY, 6)
    await party.dm.run("campaign dm", action="Remove", user=eli.member)
    await party.table.env.advance_time(60)
    assert not any("Hidden flag" in message for message in eli.mail)
    assert "no longer a DM" in eli.mail[-1]


async def test_the_last_dm_cannot_be_removed(party):
    assert "needs a DM" in await party.dm.run("campaign dm", action="Remove", user=party.dm.member)
    assert "`user` option" in await party.dm.run("campaign dm", action="Add")


@pytest.mark.parametrize("how", ["silent for a month", "left the server"])
async def test_manage_server_can_take_over_only_an_abandoned_campaign_and_all_are_told(party, how):
    admin = party.table.seat("Max", manages_server=True)
    assert "has been active" in await admin.run("campaign dm", action="Take over")
    if how == "left the server":
        party.table.guild.remove_member(party.dm.member)
    else:
        await party.table.env.advance_time(31 * 86_400)
    assert "Manage Server permission" in await party.ana.run("campaign dm", action="Take over")
    await admin.run("campaign dm", action="Take over")
    assert "taken over" in party.posted()[-1]
    assert "taken over" in party.dm.mail[-1]
    assert "Nothing waits on you" in await admin.run("dm inbox")


async def test_a_channel_that_everyone_can_read_cannot_be_the_dm_channel(party):
    refused = await party.dm.run("campaign dm", action="Use a DM channel", channel=party.table.channel)
    assert "Everyone on the server can read" in refused


async def test_secrets_go_to_the_dm_channel_and_are_answered_there(party, den):
    await party.gather(*SHAKY, 6)
    assert secrets_in(den) == 1
    assert "Hidden flag" not in party.dm.mail[-1]
    assert (await party.dm.fill(Seen.of(den.last_message), "Write", text="The mill.")).private
    assert Seen.of(den.last_message).buttons == ["Correct"]


async def test_when_a_player_can_view_the_dm_channel_nothing_more_goes_there(party, den):
    await party.settings(actions=0)
    await party.gather(*SOLID)
    card = Seen.of(den.last_message)
    await party.table.bot.http.edit_channel_permissions(den.id, party.ana.member.id, "1024", "0", 1)
    await party.table.env.settle()

    assert "not available to you" in await party.ana.tap(card, "Write")
    await party.dm.fill(card, "Write", text="The mill.")
    assert "The mill." not in Seen.of(den.last_message)
    assert "Secrets go by direct message again" in party.dm.mail[-1]
    await party.gather(*SHAKY, 6)
    assert secrets_in(den) == 0
    assert "Hidden flag" in party.dm.mail[-1]


@pytest.mark.parametrize("action", ["Remove", "Use direct messages"])
async def test_the_dm_channel_is_left_on_request_or_when_a_dm_goes(party, den, action):
    eli = await party.co_dm()
    await party.dm.run("campaign dm", action=action, user=eli.member)
    await party.gather(*SHAKY, 6)
    assert secrets_in(den) == 0
    assert "Hidden flag" in party.dm.mail[-1]


async def test_a_removed_dm_can_no_longer_act_for_a_player_with_old_buttons(party):
    await party.settings(actions=0)
    eli = await party.co_dm()
    party.dice(1, 1, 1)
    roll = await eli.run("gather", about="eels", source="cooks", how="Asking", character="Mira")
    form = await eli.open(await eli.run("gather", about="eels", character="Mira"), "Fill in and roll")
    await party.dm.run("campaign dm", action="Remove", user=eli.member)
    assert "not available" in await eli.tap(roll, "Show the table")
    assert "closed already" in await eli.submit(form, source="cooks", how="Asking")
