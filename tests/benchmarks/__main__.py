"""`make bench`. Name parts to run only those, as in: python -m tests.benchmarks dice crowd"""

import asyncio
import os
import platform
import sys

import discord

from tests.benchmarks import calendar, commands, crowd, dice, load, odds, transfer

PARTS = {
    "dice": dice.main,
    "odds": odds.main,
    "transfer": transfer.main,
    "commands": commands.main,
    "postgres": commands.on_postgres,
    "calendar": calendar.main,
    "crowd": crowd.main,
    "burst": load.burst,
    "idle": load.idle,
    "memory": load.memory,
}

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or PARTS:
        asyncio.run(PARTS[name]())
