"""At each release, keep a database and an export that it made: python -m tests.releases.keep"""

import asyncio
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.dice import LoadedDice
from bot.demo.table import open_table
from bot.store.migrate import migrate
from tests.support.exports import export, mid_flight
from tests.support.storage import ask


async def keep(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        await migrate(database := Path(scratch, "stoolpigeon.db"))
        async with open_table(database, LoadedDice()) as table:
            (folder / "export.zip").write_bytes(await export(await mid_flight(table)))
        ask(database, "VACUUM INTO ?", str(folder / "stoolpigeon.db"))


if __name__ == "__main__":
    asyncio.run(keep(Path(__file__).parent / version("stoolpigeon")))
