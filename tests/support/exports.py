"""A campaign that has some of everything, and comparing exports."""

import re
from io import BytesIO
from zipfile import ZipFile

from tests.machine import starts
from tests.machine.twins import Twin
from tests.support.party import attached

ID = re.compile("[4-9][0-9]{18}")


def members(data):
    with ZipFile(BytesIO(data)) as opened:
        return {name: opened.read(name).decode() for name in opened.namelist()}


def but_for_ids(data):
    """Less the log's line for the import, and a log entry's cast, which is in the order of the ids."""
    seen, texts = {}, members(data)
    texts["data/log_entry.jsonl"] = re.sub(
        '"cast":"[0-9 ]*"', lambda cast: str(len(cast[0])), texts["data/log_entry.jsonl"]
    )
    texts = {name: [line for line in text.splitlines() if "Imported Gull" not in line] for name, text in texts.items()}
    return {
        name: [ID.sub(lambda at: str(seen.setdefault(at[0], len(seen))), line) for line in lines]
        for name, lines in texts.items()
    }


async def export(dm, at=None):
    return await attached(await dm.run("campaign export", at))


async def mid_flight(table):
    """Every feature is under way, and every table has a row. Returns the DM."""
    await starts.set_up(Twin(table, "heron"))
    dm = table.people["Dana"]
    await dm.run("campaign calendar", real_time=True, time_zone="UTC")
    await dm.tap(await dm.run("campaign rules", file=("a.toml", b"spy.blackmail = 5")), "Confirm")
    await dm.submit(await dm.open(await dm.run("prep table"), "Start from the usual table"), name="Burglary")
    table.dice.load(1, 1, 7, 7)
    for name in ("Ana", "Ben"):
        await table.people[name].run("search check")
    return dm


async def walk_the_inbox(dm):
    inbox = await dm.run("dm inbox")
    for _ in range(20):  # Each decision still finds its rows.
        inbox = await dm.tap(inbox, "Skip")
        assert "not available" not in inbox
