"""Transactions, turns and claims."""

import asyncio

import pytest
from sqlalchemy import select, text, update
from sqlalchemy.exc import IntegrityError

from bot.play.core.refusal import Refusal
from bot.store import one_trip
from bot.store.database import Database
from bot.store.models import Campaign, Character
from tests.support.crowd import answers, at_once
from tests.support.party import ASKING, SOLID
from tests.support.storage import query

sqlite_only, postgres_only = pytest.mark.on("sqlite"), pytest.mark.on("postgres")


@pytest.fixture
async def database(party):
    database = Database(party.table.database)
    yield database
    await database.close()


def earning(xp, then=lambda _: None):
    def work(session):
        session.execute(update(Character).where(Character.name == "Mira").values(xp=Character.xp + xp))
        return then(session)

    return work


def refuse(_):
    raise Refusal("No.")


def clash(session):
    """As an undo does, when it would give two characters one name."""
    try:
        session.scalars(select(Character).where(Character.name == "Mira")).one().key = "corvin"
        session.flush()
    except IntegrityError:
        raise Refusal("That name is taken.") from None


def orphan(session):
    """Fails only at the commit."""
    session.execute(update(Character).values(member_id=1))


@sqlite_only
async def test_the_writer_is_durable_and_checks_foreign_keys(database):
    def pragmas(session):
        return [session.scalar(text(f"PRAGMA {each}")) for each in ("synchronous", "foreign_keys")]

    assert await database.write(pragmas) == [2, 1]


@pytest.mark.parametrize(
    ("bad", "error"),
    [(refuse, Refusal), (earning(1000, refuse), Refusal), (clash, Refusal), (earning(1000, orphan), IntegrityError)],
)
async def test_a_job_that_fails_among_others_leaves_nothing_and_spoils_none(party, database, bad, error):
    jobs = [earning(1), earning(10), bad, earning(100)]
    results = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
    assert [type(each) for each in results] == [type(None), type(None), error, type(None)]
    assert query(party.table, "SELECT xp FROM character WHERE name = 'Mira'") == [(111,)]


@sqlite_only
async def test_no_job_is_answered_before_others_can_read_what_it_did(party, database):
    async def earn():
        total = await database.write(earning(1, lambda session: session.scalar(text("SELECT sum(xp) FROM character"))))
        return total <= query(party.table, "SELECT sum(xp) FROM character")[0][0]

    assert all(await asyncio.gather(*(earn() for _ in range(50))))


@pytest.mark.parametrize("method", ["read", "write"])
async def test_a_busy_server_does_not_go_first_with_all_of_its_work(database, method):
    served, run = [], getattr(database, method)
    await asyncio.gather(*(run(lambda _, n=n: served.append(n), n) for n in [1] * 200 + [2]))
    assert served.index(2) < 10


@pytest.mark.parametrize("rows", [0, one_trip.FIRST_ROWS - 1, one_trip.FIRST_ROWS, 2 * one_trip.FIRST_ROWS + 1])
@pytest.mark.parametrize("options", [{}, {"yield_per": 300}])
@sqlite_only
async def test_a_result_of_any_length_comes_whole(database, rows, options):
    counting = text(f"WITH c(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM c LIMIT {rows}) SELECT n FROM c")
    assert await database.read(lambda s: list(s.scalars(counting, execution_options=options))) == list(range(rows))


@postgres_only
async def test_two_jobs_that_deadlock_are_both_done(party, database):
    def locking(*names):
        def work(session):
            for name in names:
                session.execute(update(Character).where(Character.name == name).values(xp=Character.xp + 1))
                session.execute(text("SELECT pg_sleep(0.3)"))

        return work

    await asyncio.gather(database.write(locking("Mira", "Corvin")), database.write(locking("Corvin", "Mira")))
    assert query(party.table, "SELECT xp FROM character") == [(2,), (2,)]


@postgres_only
async def test_a_claim_is_one_processs_until_it_lets_go_or_ends(party, database):
    mine, theirs = database.claims, party.table.bot.game.database.claims
    assert await mine.take([1, 2]) == await mine.take([1, 2]) == {1, 2}
    assert await theirs.take([1, 2, 3]) == {3}
    await mine.release([1, 3])
    assert (await theirs.take([1, 2]), await mine.take([3])) == ({1}, set())


async def test_text_with_a_nul_in_it_can_be_stored(database):
    await database.write(lambda session: session.execute(update(Campaign).values(name="Gull\0Harbor")))
    assert (await database.read(lambda session: session.scalar(select(Campaign.name)))).endswith("Harbor")


async def test_refusals_in_a_crowd_take_nobody_elses_rows_with_them_and_roll_no_die_again(party):
    """A stranger's refusal comes after their member row has been written."""
    await party.settings(actions=0)
    stranger, (logged,) = party.table.seat("Zed"), query(party.table, "SELECT max(number) FROM log_entry")[0]
    party.dice(*SOLID * 5)
    async with at_once(party.table):
        for _ in range(5):
            await party.ana.run("gather", **ASKING)
            await stranger.run("character pay", amount=1)
    assert sum("no character" in each for each in answers(party.table)) == 5
    assert query(party.table, "SELECT max(number), count(*) FROM log_entry") == [(logged + 5, logged + 5)]
    assert sum("asks about" in each for each in party.dm.mail) == 5
    assert not query(party.table, "SELECT 1 FROM member WHERE name = 'Zed'")
