import pytest

from bot.ui import desk
from tests.support.crowd import at_once
from tests.support.party import ASKING, SHAKY, SOLID


def fail_to(party, person, **fault):
    party.table.env.inject_error("POST", f"/channels/{person.member.user.dm_channel.id}/messages", **fault)


@pytest.mark.parametrize("code", [50007, 50278])
async def test_when_the_dms_direct_messages_are_closed_secrets_wait_and_are_never_posted(party, code):
    party.close_direct_messages(party.dm, code)
    await party.gather(*SHAKY, 5)
    party.dice(17)
    await party.ben.run("roll", dice="d20", to="blind")
    await party.table.env.advance_time(7200)
    assert sum("Hidden flag" in sent.seen for sent in party.table.sent + party.table.collect()) == 1
    assert not party.table.channel.history()

    assert "2 messages could not be delivered" in await party.dm.run("character list")
    inbox = await party.dm.run("dm inbox")
    assert "Hidden flag" in inbox
    await party.dm.fill(inbox, "Write", text="The mill.")
    assert "1d20 [17]" in await party.dm.tap(await party.dm.run("dm inbox"), "Read")
    assert "could not be delivered" not in await party.dm.run("dm inbox")


async def test_when_a_players_direct_messages_are_closed_the_clue_is_in_the_journal(party):
    party.close_direct_messages(party.ana)
    await party.rumor("The mill.")
    journal = await party.ana.run("journal")
    assert "The mill." in journal
    assert "1 message could not be delivered" in journal
    assert "Mira learns" in await party.ana.tap(journal, "Read")
    assert not party.table.channel.history()


async def test_a_passing_failure_is_retried_in_order_with_the_same_nonce_and_holds_up_nobody_else(party):
    fail_to(party, party.ana, status=503, times=2)
    for name, gold in (("Mira", 1), ("Mira", 2), ("Corvin", 3)):
        await party.dm.run("dm award", character=name, gold=gold)
    assert (len(party.ana.mail), len(party.ben.mail)) == (0, 1)
    await party.table.restart()
    await party.table.env.advance_time(100)
    party.table.collect()
    assert [message.text[:11] for message in party.ana.mail] == ["Mira: +1 gp", "Mira: +2 gp"]
    nonces = [sent.seen.payload["nonce"] for sent in party.table.sent if (sent.to, sent.how) == ("Ana", "message")]
    assert nonces[0] == nonces[1] == nonces[2] != nonces[3]
    assert max(map(len, nonces)) <= 25


async def test_a_failure_that_does_not_pass_ends_in_the_status_and_not_in_a_loop(party):
    fail_to(party, party.ana, status=500, times=None)
    await party.dm.run("dm award", character="Mira", gold=1)
    await party.table.env.advance_time(86_400)
    assert len(party.table.collect()) == 4
    assert "Mira: +1 gp" in await party.ana.tap(await party.ana.run("status"), "Read")


async def test_a_reply_that_discord_does_not_take_comes_by_direct_message(party):
    party.table.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await party.gather(*SOLID)
    assert "2d6 [6, 5]" in party.ana.mail[-1]
    assert party.table.errors.pop().exc_info[1].code == 10062


async def test_when_the_bot_dies_between_the_commit_and_the_reply_the_saved_result_arrives_once(party, monkeypatch):
    async def die_after(self, interaction, work, **_):
        await work

    party.dice(*SHAKY, 5)
    with monkeypatch.context() as patch:
        patch.setattr(desk.Desk, "_finish", die_after)
        async with at_once(party.table):
            await party.ana.run("gather", **ASKING)
    assert "Hidden flag" not in party.dm.mail[-1]

    for _ in range(2):
        await party.table.restart()
        await party.table.env.advance_time(60)
    [result] = party.ana.mail
    assert "2d6 [4, 4]" in result
    assert sum("Hidden flag" in message for message in party.dm.mail) == 1


async def test_the_same_hidden_roll_reaches_the_same_people_from_a_command_a_form_and_a_button(party):
    await party.settings(actions=0)
    await party.gather(*SHAKY, 5)
    party.dice(*SHAKY, 5)
    await party.ana.fill(await party.ana.run("gather", about="eels", source="cooks"), "Fill in and roll", how="Asking")
    await party.settings(ask_first=True)
    await party.gather()
    party.dice(*SHAKY, 5)
    await party.dm.tap(party.dm.mail[-1], "Approve")
    assert [sent.to for sent in party.table.sent if "Hidden flag" in sent.seen] == ["Dana"] * 3
