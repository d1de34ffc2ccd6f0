"""The real process, aimed at the stand-in."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.loopback.payloads import User, labels, words
from tests.loopback.stand_in import PATIENCE, TOKEN, until

STOOLPIGEON = "from bot.cli import main; main()"

# Runs before the bot loads, so that nothing is aimed at a real host. It also cuts two waits that only Discord needs.
_LAUNCHER = """
import sys, asyncio, discord, yarl
port = sys.argv.pop(1)
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
made = discord.Client.__init__
discord.Client.__init__ = lambda self, **options: made(self, **options, guild_ready_timeout=0.2)
"""


class Process:
    def __init__(self, child):
        self.child = child
        self.output = ""
        self.may_err = False
        self._reading = asyncio.create_task(self._read())

    async def says(self, words):
        await until(lambda: words in self.output or self._reading.done())
        assert words in self.output, self.output

    async def ended(self):
        """All that it wrote."""
        await asyncio.wait_for(self._reading, PATIENCE)
        await self.child.wait()
        return self.output

    async def kill(self):
        if self.child.returncode is None:
            self.child.kill()
        await self.ended()

    def megabytes(self):
        status = dict(line.split(":") for line in Path(f"/proc/{self.child.pid}/status").read_text().splitlines())
        return int(status["VmRSS"].split()[0]) / 1024

    async def _read(self):
        async for line in self.child.stdout:
            self.output += line.decode()


@asynccontextmanager
async def launched(discord, folder, *arguments, program=STOOLPIGEON, **environment):
    inherited = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME", "LANG", "PYTHONPATH")}
    process = Process(
        await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _LAUNCHER + program, str(discord.port), *arguments),
            cwd=folder,
            env=inherited | environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
    )
    try:
        yield process
    finally:
        await process.kill()


@asynccontextmanager
async def serving(discord, folder, program=STOOLPIGEON, **settings):
    environment = {f"STOOLPIGEON_{name.upper()}": str(value) for name, value in settings.items()}
    async with launched(discord, folder, "run", program=program, DISCORD_TOKEN=TOKEN, **environment) as process:
        await process.says("Serving")
        yield process


async def found(discord, servers, players):
    """A campaign on each of these servers, with no limit on actions. Returns the players, a server at a time."""

    async def one(server):
        dm, *seated = (User(server, seat) for seat in range(1 + players))
        await discord.run(dm, "campaign setup", name="Gull Harbor")
        await discord.run(dm, "campaign settings", actions=0)
        for each in seated:
            await discord.run(each, "character create", name=each.name, classes="Thief 3", gold=1_000_000)
        await discord.arrival(dm.inbox, seated[-1].name)
        return seated

    return [player for seated in await asyncio.gather(*map(one, servers)) for player in seated]


async def gather(discord, player, about):
    return words(await discord.run(player, "gather", about=about, source="the dockhands", how="I ask"))


async def rumor_card(discord, player, about):
    """The player asks until the dice leave the DM a rumor to write. Gives the DM's card."""
    for attempt in range(20):
        await discord.run(player, "gather", about=f"{about} {attempt}.", source="cooks", how="I ask", bribe=300)
        if "Write" in labels(card := await discord.arrival(User(player.server, 0).inbox, f"{about} {attempt}.")):
            return card
    raise AssertionError("No rumor in 20 tries.")
