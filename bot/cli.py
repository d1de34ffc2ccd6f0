"""The command line."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import click
import discord

from bot import config, logs, serving
from bot.doctor import examine
from bot.store import backups, moving, snapshot, sqlite, upkeep
from bot.store.errors import Outage, StorageError
from bot.store.migrate import migrate
lazy from bot.demo import show

_PATH = click.Path(path_type=Path)
_settings_file = click.option("--config", "file", type=_PATH, help="Settings file  [default: config.toml]")


@click.group(help="A Discord bot that runs downtime for tabletop campaigns.")
@click.version_option(package_name="stoolpigeon")
def main() -> None:
    # The bot has no voice, so discord.py need not warn that the libraries for it are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@main.command(help="Connect to Discord and serve. The token comes from DISCORD_TOKEN.")
@_settings_file
def run(file: Path | None) -> None:
    with _configured(file) as settings:
        settings.require_token()
        logs.start(settings.log_level, logging.StreamHandler())
        if isinstance(database := settings.database, Path):
            snapshot.create(database)
        with sqlite.sole_use(database) if isinstance(database, Path) else nullcontext():
            asyncio.run(migrate(database))
            with _discord_explained(), suppress(KeyboardInterrupt):
                asyncio.run(serving.serve(settings))
    click.echo("Stopped.")


@main.command(
    help="Copy the SQLite database to TARGET, a folder or a new .db file, or beside itself. The bot can be running."
)
@click.argument("target", type=_PATH, required=False)
@_settings_file
def backup(target: Path | None, file: Path | None) -> None:
    with _configured(file) as settings:
        click.echo(f"Saved {asyncio.run(backups.back_up(_sqlite_file(settings, 'pg_dump'), target))}.")


@main.command(help="Put BACKUP in the place of the SQLite database, which is saved first. The bot can be running.")
@click.argument("source", metavar="BACKUP", type=_PATH)
@_settings_file
def restore(source: Path, file: Path | None) -> None:
    with _configured(file) as settings:
        replaced = asyncio.run(backups.restore(source, _sqlite_file(settings, "pg_restore")))
    click.echo(f"Restored {source}." + (f" What it replaced is in {replaced}." if replaced else ""))


@main.command(help="Copy all of SQLITE_FILE into the empty PostgreSQL database that the settings name.")
@click.argument("source", metavar="SQLITE_FILE", type=_PATH)
@_settings_file
def move(source: Path, file: Path | None) -> None:
    with _configured(file) as settings:
        if isinstance(target := settings.database, Path):
            raise click.ClickException("First set database_url to the PostgreSQL database that the data is to go to.")
        rows = asyncio.run(moving.move(source, target))
    click.echo(f"Copied {rows:,} rows to {upkeep.name_of(target)}. {source} is unchanged, and no longer needed.")


@main.command(help="Check the settings, the database and all stored data. The bot can be running.")
@_settings_file
def doctor(file: Path | None) -> None:
    async def report(settings: config.Config) -> bool:
        all_good = True
        async for good, words in examine(settings):
            click.echo(f"{'ok     ' if good else 'PROBLEM'} {words}")
            all_good &= good
        return all_good

    with _configured(file) as settings:
        raise SystemExit(0 if asyncio.run(report(settings)) else 1)


@main.command(help="Play a sample campaign through the real bot, with no token and no network.")
@click.option("--browser", is_flag=True, help="Open it in a browser, to play on as the DM or a player.")
def demo(*, browser: bool) -> None:
    if not find_spec("simcord"):
        raise click.ClickException("The demo needs the demo extra. Install again, as stoolpigeon[demo].")
    with suppress(KeyboardInterrupt):
        asyncio.run(show.in_browser() if browser else show.in_terminal())


@contextmanager
def _configured(file: Path | None) -> Iterator[config.Config]:
    try:
        yield config.load(file)
    except (config.ConfigError, StorageError) as error:
        raise click.ClickException(str(error)) from None
    except Outage:
        raise click.ClickException("The database stopped answering.") from None


def _sqlite_file(settings: config.Config, otherwise: str) -> Path:
    if not isinstance(database := settings.database, Path):
        raise click.ClickException(f"This is for SQLite. On PostgreSQL, use {otherwise}.")
    return database


@contextmanager
def _discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise click.ClickException(
            "Discord rejected the token. Reset it on the Bot page of the Developer Portal, and use the new one."
        ) from None
    except discord.HTTPException as error:
        raise click.ClickException(f"Discord refused the bot: HTTP {error.status}, code {error.code}.") from None
    except discord.RateLimited as error:
        raise click.ClickException(f"Discord asks the bot to wait {error.retry_after:.0f} seconds.") from None
    except discord.ConnectionClosed as error:
        raise click.ClickException(f"Discord closed the connection, with code {error.code}.") from None
    except aiohttp.ClientError, discord.GatewayNotFound, OSError:
        raise click.ClickException("Cannot reach Discord. Check the network, and try again.") from None
