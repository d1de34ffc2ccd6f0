"""Two processes on one PostgreSQL. Server 0 is on shard 0, and server 1 on shard 1."""

import asyncio

import pytest

from tests.loopback.payloads import User, words
from tests.loopback.process import found, gather, rumor_card
from tests.loopback.stand_in import until
from tests.support.storage import ask
from tests.support.watch import assert_purses_equal_ledgers

pytestmark = pytest.mark.on("postgres")

ELI, BEN = User(1, 0), User(1, 1)


@pytest.fixture
async def bots(discord, start):
    both = await asyncio.gather(*(start(shard_count=2, shard_ids=shard) for shard in range(2)))
    await found(discord, range(2), players=2)
    return both


async def settled(database):
    await until(lambda: not ask(database, "SELECT 1 FROM notice WHERE state != 'SENT' AND leased_until = 0"))


async def test_a_button_in_a_direct_message_works_on_a_campaign_of_the_other_shard(discord, bots, database):
    card = await rumor_card(discord, BEN, "eels")
    await bots[1].kill()
    await discord.fill(ELI, card, "Write", text="They meet at the mill.")
    await discord.arrival(BEN.inbox, "They meet at the mill.")
    assert not ask(database, "SELECT 1 FROM campaign WHERE purge_at IS NOT NULL")


async def test_a_post_that_one_process_causes_is_made_by_the_one_that_has_the_server(discord, bots, start):
    await discord.run(ELI, "campaign settings", ask_first=True, open_rolls=True)
    await gather(discord, BEN, "eels")
    card = await discord.arrival(ELI.inbox, "eels")
    await bots[1].kill()
    await discord.tap(ELI, card, "Approve")
    await discord.arrival(BEN.inbox, "eels")
    assert not discord.messages[ELI.channel]
    await start(shard_count=2, shard_ids=1)
    await discord.arrival(ELI.channel, "eels")
    assert discord.requests[ELI.channel] == 1


async def test_a_notice_is_one_processs_until_that_one_is_killed(discord, bots, database):
    freed, tries = asyncio.Event(), discord.requests[ELI.inbox]

    async def hang():
        await freed.wait()

    await settled(database)
    discord.faults[ELI.inbox] = hang
    for about in ("eels", "rats"):
        await gather(discord, BEN, about)
    await asyncio.sleep(5)  # Both processes look for work twice.
    assert discord.requests[ELI.inbox] == tries + 1
    [(claimant,)] = ask(
        database,
        """SELECT (classid::bigint << 32 | objid::bigint) FROM pg_locks WHERE locktype = 'advisory' AND classid = 0
           AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid > 0
                       AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))""",
    )
    await bots[claimant].kill()
    await until(lambda: discord.requests[ELI.inbox] == tries + 2)
    freed.set()
    await discord.arrival(ELI.inbox, "rats")
    assert ["eels" in words(each) for each in discord.messages[ELI.inbox] if "asks" in words(each)] == [True, False]


async def test_a_deadline_that_both_see_is_met_once_and_the_survivor_meets_the_next(discord, bots, database):
    await discord.run(ELI, "campaign calendar", real_time=True, time_zone="UTC")
    for day in (2, 3):
        ask(database, "UPDATE pace SET date = date - 1, wake_at = 1")
        await until(lambda: ask(database, "SELECT 1 FROM pace WHERE wake_at > 1"))
        await asyncio.sleep(3)  # For the other to try as well.
        assert ask(database, "SELECT day FROM campaign WHERE guild_id = ?", ELI.guild) == [(day,)]
        await bots[1].kill()
    assert ask(database, "SELECT count(*) FROM log_entry WHERE summary LIKE 'Real time moved%'") == [(2,)]


async def test_both_processes_changing_one_purse_lose_no_update(discord, bots, database):
    """The DM's taps reach shard 0, and the player's commands shard 1."""
    await discord.run(ELI, "campaign settings", ask_first=True)
    for number in range(8):
        await gather(discord, BEN, f"eels {number}")
    cards = [await discord.arrival(ELI.inbox, f"eels {number}") for number in range(8)]
    await asyncio.gather(
        *(discord.tap(ELI, card, "Approve") for card in cards * 2),
        *(discord.run(User(1, 2), "character pay", amount=5, to=BEN.name) for _ in range(20)),
    )
    assert_purses_equal_ledgers(database)
    assert ask(database, "SELECT count(*) FROM decision WHERE kind = 'gather.rumor'") == [(8,)]
    assert ask(database, "SELECT count(*) FROM ledger_line WHERE amount = 5") == [(20,)]
    await settled(database)
    assert not discord.repeats


async def test_a_server_that_added_the_bot_again_keeps_its_campaign_while_its_shard_is_down(
    discord, bots, start, database
):
    await bots[1].kill()
    ask(database, "UPDATE campaign SET purge_at = 1")
    await asyncio.sleep(3)
    await start(shard_count=2, shard_ids=1)
    assert ask(database, "SELECT purge_at FROM campaign WHERE guild_id = ?", ELI.guild) == [(None,)]
    assert ask(database, "SELECT count(*) FROM character") == [(4,)]
