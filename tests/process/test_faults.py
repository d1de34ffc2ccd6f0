"""Discord and the database let the real process down."""

import asyncio
import resource
import sys

import pytest

from bot.ui import floodgate
from tests.loopback.payloads import User, words
from tests.loopback.process import found, gather, rumor_card
from tests.loopback.stand_in import respond, until
from tests.support.postgres import administer
from tests.support.storage import ask

DANA, ANA, ELI, BEN = User(0, 0), User(0, 1), User(1, 0), User(1, 1)
OUTAGE = "cannot reach its records"


@pytest.fixture
async def bot(discord, start):
    process = await start()
    await found(discord, range(2), players=1)
    return process


def failing(times, status, **body):
    left = iter(range(times))

    async def fault():
        return None if next(left, None) is None else respond({"message": "No", "code": 0} | body, status)

    return fault


def topics(discord, who):
    return [
        text.split("asks about ")[1].split()[0]
        for each in discord.messages[who.inbox]
        if "asks about" in (text := words(each))
    ]


@pytest.mark.on("sqlite")
@pytest.mark.parametrize(
    ("status", "body"),
    [(429, {"retry_after": 0.5}), (429, {"retry_after": 0.5, "global": True}), (502, {}), (503, {})],
)
async def test_a_message_that_discord_turns_away_comes_once_and_in_order(discord, bot, status, body):
    tries = discord.requests[DANA.inbox]
    discord.faults[DANA.inbox] = failing(1, status, **body)
    for about in ("eels", "rats"):
        assert about in await gather(discord, ANA, about)
    await discord.arrival(DANA.inbox, "rats")
    assert topics(discord, DANA) == ["eels", "rats"]
    assert discord.requests[DANA.inbox] - tries == 3


@pytest.mark.on("sqlite")
async def test_a_reply_that_discord_turns_away_comes_by_direct_message(discord, bot):
    discord.faults["replies"] = failing(1, 404, code=10062)
    await discord.start(ANA, "gather", about="eels", source="cooks", how="Asking")
    await discord.arrival(ANA.inbox, "asks about eels")


@pytest.mark.on("sqlite")
async def test_a_recipient_who_hangs_holds_up_nobody_else(discord, bot):
    freed = asyncio.Event()

    async def hang():
        await freed.wait()

    discord.faults[DANA.inbox] = hang
    await gather(discord, ANA, "eels")
    await gather(discord, BEN, "rats")
    await discord.arrival(ELI.inbox, "rats")
    assert topics(discord, DANA) == []
    freed.set()
    await discord.arrival(DANA.inbox, "eels")


@pytest.mark.on("sqlite")
async def test_a_closed_inbox_and_a_deleted_channel_are_each_tried_once(discord, bot, database):
    discord.faults = {DANA.inbox: failing(99, 403, code=50007), DANA.channel: failing(99, 404, code=10003)}
    await discord.run(DANA, "campaign settings", open_rolls=True)
    discord.requests.clear()
    await gather(discord, ANA, "eels")
    await until(lambda: ask(database, "SELECT count(*) FROM notice WHERE state = 'HELD'") == [(2,)])
    for who, held in ((DANA, "asks about eels"), (ANA, "could not post this")):
        reply = await discord.run(who, "character list")
        assert "1 message could not be delivered" in words(reply)
        assert held in words(await discord.tap(who, reply, "Read"))
    assert discord.requests == {DANA.inbox: 1, DANA.channel: 1}


@pytest.mark.on("sqlite")
async def test_a_command_sent_while_the_gateway_is_down_is_served_on_resuming(discord, bot):
    bot.may_err = True  # discord.py logs the drop.
    await discord.gateway.drop()
    assert "eels" in await gather(discord, ANA, "eels")
    await discord.arrival(DANA.inbox, "eels")
    assert (discord.gateway.resumed, topics(discord, DANA)) == (1, ["eels"])


@pytest.mark.on("sqlite")
async def test_a_user_who_floods_is_slowed_and_nobody_else_is(discord, bot, database):
    flood = [asyncio.ensure_future(gather(discord, ANA, "eels")) for _ in range(4 * floodgate.MOST)]
    assert "rats" in await gather(discord, BEN, "rats")
    replies = await asyncio.gather(*flood)
    slowed = sum("too fast, so that was not done. Try again in" in each for each in replies)
    assert slowed >= floodgate.MOST
    assert ask(database, "SELECT count(*) FROM decision WHERE title LIKE '%eels'") == [(len(flood) - slowed,)]


async def assert_rides_out(discord, bot, database, fail, mend):
    """A notice is on the wire when storage fails, and the DM has a form open."""
    card = await rumor_card(discord, ANA, "MARKER")
    form, freed, tries = await discord.tap(DANA, card, "Write"), asyncio.Event(), discord.requests[ELI.inbox]

    async def hang():
        await freed.wait()

    discord.faults[ELI.inbox], bot.may_err = hang, True
    await gather(discord, BEN, "rats")
    await until(lambda: discord.requests[ELI.inbox] > tries)
    fail()
    freed.set()
    assert OUTAGE in await gather(discord, BEN, "owls")
    failed = words(await (await discord.submit(DANA, card, form, text="MARKER at the mill")))
    assert OUTAGE in failed
    assert "MARKER at the mill" in failed
    await asyncio.sleep(5)  # Time for a loop to show itself.
    assert bot.output.count("is failing for writing") == 1
    assert bot.output.count(" ERROR ") == bot.output.count("The database is failing") <= 3

    mend()
    await (await discord.submit(DANA, card, form, text="MARKER at the mill"))
    await discord.arrival(ANA.inbox, "at the mill")
    await bot.says("The database works again for writing")
    await until(lambda: not ask(database, "SELECT 1 FROM notice WHERE state = 'PENDING'"))
    assert (topics(discord, ELI), discord.requests[ELI.inbox]) == (["rats"], tries + 1)
    assert not ask(database, "SELECT 1 FROM decision WHERE title LIKE '%owls'")


@pytest.mark.on("sqlite")
@pytest.mark.skipif(sys.platform != "linux", reason="Needs prlimit.")
async def test_a_disk_that_takes_no_more(discord, bot, database):
    def limit(size):
        return lambda: resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    await assert_rides_out(discord, bot, database, limit(1), limit(resource.RLIM_INFINITY))


@pytest.mark.on("sqlite")
async def test_a_file_that_is_moved_away_and_back(discord, bot, database):
    away = database.with_name("away")
    await assert_rides_out(discord, bot, database, lambda: database.rename(away), lambda: away.rename(database))


@pytest.mark.on("postgres")
async def test_a_postgresql_that_goes_away_and_comes_back(discord, bot, database):
    allow = f"ALTER DATABASE {database.database} ALLOW_CONNECTIONS"
    theirs = f"datname = '{database.database}' AND application_name = 'stoolpigeon'"
    cut = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {theirs}"
    await assert_rides_out(
        discord, bot, database, lambda: administer(f"{allow} false", cut), lambda: administer(f"{allow} true")
    )
