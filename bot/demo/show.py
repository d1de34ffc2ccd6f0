"""Playing the story for a person to read in the terminal, or to carry on in a browser."""

import asyncio
import random
import re
import textwrap
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.demo.dice import LoadedDice
from bot.demo.story import CHAPTERS, Cast
from bot.demo.table import Person, Sent, Table, open_table
from bot.store.migrate import migrate

WIDTH = 96

_WELCOME = """\
The campaign is open at {url}

Switch the viewer between Dana (the DM), Ana and Ben, and type / for the commands.
As a player, try /gather or /status. Then, as Dana, answer it from /dm inbox.
The page shows one channel, so direct messages are printed here. Ctrl-C ends it, and nothing is kept."""


async def in_terminal() -> None:
    async with _cast() as cast:
        cast.table.watch = _narrate
        for chapter in CHAPTERS:
            click.secho(f"\n━━ {chapter.__doc__}", bold=True)
            await chapter(cast)
    click.echo("\nThat was the real bot, with Discord simulated. To play on: stoolpigeon demo --browser")


async def in_browser() -> None:
    async with _cast() as cast:
        table = cast.table
        for chapter in CHAPTERS:
            await chapter(cast)
        table.dice.afterwards = random.SystemRandom()
        dana = table.people["Dana"]
        await dana.tap(await dana.run("dm advance"), "Confirm")  # So that each player has an action.
        table.collect()
        viewers = [person.member for person in table.people.values()]
        async with table.env.preview(table.channel, viewers=viewers, layout="channel") as preview:
            click.echo(_WELCOME.format(url=preview.url))
            await asyncio.to_thread(webbrowser.open, preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            while not closed.done():
                await asyncio.wait([closed], timeout=0.5)
                for sent in table.collect():
                    if sent.how == "message" and sent.to in table.people:
                        _print(table, sent)


@asynccontextmanager
async def _cast() -> AsyncIterator[Cast]:
    with TemporaryDirectory() as folder:
        database = Path(folder, "demo.db")
        await migrate(database)
        async with open_table(database, LoadedDice()) as table:
            yield Cast.at(table)


def _narrate(person: Person, what: str, sent: list[Sent]) -> None:
    click.secho(textwrap.fill(f"{person.name} {what}", WIDTH, initial_indent="\n", subsequent_indent="  "), fg="cyan")
    for each in sorted(sent, key=lambda each: (each.how != "reply", each.to)):
        if each.how in ("reply", "message") and each.seen.text:
            _print(person.table, each)


def _print(table: Table, sent: Sent) -> None:
    if sent.how == "reply":
        heading = f"The reply to {sent.to}"
    else:
        heading = f"In {sent.to}" if sent.to.startswith("#") else f"A direct message to {sent.to}"
    words = sent.seen.text.replace(table.channel.mention, f"#{table.channel.name}")
    words = re.sub(r"\\(.)|\*+|`", lambda found: found[1] or "", words)
    buttons = " ".join(f"[{label}]" for label in sent.seen.buttons)
    click.secho(f"  ┌ {heading}", fg="yellow")
    for line in [*words.splitlines(), buttons]:
        for piece in textwrap.wrap(line, WIDTH - 4):
            click.echo(f"  │ {piece}")
