import asyncio
import io
import logging

import pytest

from bot import logs
from tests.support.party import SOLID
from tests.support.storage import query, unchanged

HOSTILE = "@everyone <@&12> ||a|| `b` [c](d) *e*"
ESCAPED = r"\@everyone \<\@&12> \|\|a\|\| \`b\` \[c\](d) \*e\*"


def slow_down(party, monkeypatch, method):
    database = party.table.bot.game.database
    work = getattr(database, method)

    async def slowly(*args):
        monkeypatch.undo()
        await party.table.env.external_wait(asyncio.sleep(5), reason="slow storage")
        return await work(*args)

    monkeypatch.setattr(database, method, slowly)


async def test_slow_storage_gets_a_private_acknowledgement_and_then_the_result(party, monkeypatch):
    slow_down(party, monkeypatch, "write")
    party.dice(*SOLID)
    result = await party.ana.member.slash(party.table.channel, "gather", about="eels", source="cooks", how="Asking")
    assert (result.deferred, result.ephemeral, result.response.embeds) == (True, True, [])
    await party.table.env.advance_time(5)
    assert result.response.ephemeral
    assert result.response.embeds[0].title == "Mira asks about eels"


async def test_slow_storage_behind_a_tap_still_edits_the_card(party, monkeypatch):
    await party.gather(*SOLID)
    slow_down(party, monkeypatch, "write")
    await party.dm.tap(party.dm.mail[-1], "They would not know")
    await party.table.env.advance_time(5)
    assert "They would not know. The action and 25 gp are back." in party.dm.mail[-1]


async def test_a_form_that_cannot_open_in_time_says_so(party, monkeypatch):
    await party.gather(*SOLID)
    slow_down(party, monkeypatch, "read")
    result = await party.dm.open(party.dm.mail[-1], "Write")
    await party.table.env.advance_time(5)
    assert "Try again" in result.response.embeds[0].description


@pytest.fixture
def log():
    root, stream = logging.getLogger(), io.StringIO()
    handlers, level = root.handlers[:], root.level
    logs.start("debug", logging.StreamHandler(stream))
    yield stream
    root.handlers[:], root.level = handlers, level


@pytest.mark.on("sqlite")
async def test_when_storage_fails_the_text_comes_back_and_never_reaches_the_log(party, log):
    clue = "MARKER: they meet at the mill"
    await party.gather(*SOLID)
    query(party.table, f"CREATE TRIGGER full BEFORE INSERT ON clue BEGIN SELECT raise(FAIL, '{clue}'); END")
    async with unchanged(party.table):
        failed = await party.dm.fill(party.dm.mail[-1], "Write", text=clue)
    assert "That did not work" in failed
    assert clue in failed

    query(party.table, "DROP TRIGGER full")
    await party.dm.fill(party.dm.mail[-1], "Write", text=clue)
    query(party.table, "UPDATE character SET sheet = ?", clue)
    assert "That did not work" in await party.ana.run("status")
    assert "IntegrityError" in log.getvalue()
    assert "ValidationError" in log.getvalue()
    assert "MARKER" not in log.getvalue()


async def test_whatever_people_type_shows_as_typed_wherever_it_turns_up(party):
    dm, ana = party.dm, party.ana
    await party.settings(actions=0, open_rolls=True, coin="||*gp*||")
    await ana.run("character edit", name=HOSTILE, skills="||a|| 2")
    await dm.run("dm relation", character=HOSTILE, who=HOSTILE, tier="friend")
    await dm.run("dm award", character=HOSTILE, gold=1, reason=HOSTILE)
    await ana.run("character pay", amount=1, to="Corvin", reason=HOSTILE)
    await party.gather(*SOLID, about=HOSTILE, source=HOSTILE, how=HOSTILE, relations=HOSTILE, edges=f"{HOSTILE}!")
    card = await dm.fill(dm.mail[-1], "Strike", struck=HOSTILE)
    await dm.fill(card, "Write", text=f"# {HOSTILE}\n> quote\n1. item", truth=HOSTILE)
    assert f"\\# {ESCAPED}\n\\> quote\n1\\. item" in ana.mail[-1]
    await ana.fill(ana.mail[-1], "Share", who="Corvin")
    await ana.run("spy", target=HOSTILE, goal=HOSTILE, plan=HOSTILE, contacts=HOSTILE)
    await ana.run("status")
    party.dice(1, 3, 3, 1, 1)
    await dm.fill(dm.mail[-1], "Approve", steps="2")
    await ana.run("roll", dice="d6", label=HOSTILE, to="dm")
    await ana.run("roll", dice="||a||")
    await ana.run("journal", find="||a||")
    await ana.tap(await ana.run("character show"), "Ledger")
    for command in ("status", "journal", "character show"):
        await dm.run(command, character=HOSTILE)
        await party.ben.run(command, character=HOSTILE)
    for command in ("dm inbox", "dm log", "dm advance", "character list"):
        await dm.run(command)
    await party.undo(action="5")

    assert sum(ESCAPED in sent.seen for sent in party.table.sent) > 30
    for sent in party.table.sent:
        assert not any(raw in sent.seen.text.replace("\\@", "") for raw in ("@everyone", "||", "`b`", "[c]", "*e*"))
