"""The command line."""

import asyncio
import logging
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import click
import discord

from bot import app, config, logs
from bot.store.migrate import StorageError, migrate


@click.group(help="A Discord bot that runs downtime for tabletop campaigns.")
@click.version_option(package_name="stoolpigeon")
def main() -> None:
    # The bot has no voice, so discord.py need not warn that the libraries for it are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@main.command(help="Connect to Discord and serve. The token comes from DISCORD_TOKEN.")
@click.option("--config", "file", type=click.Path(path_type=Path), help="Settings file  [default: config.toml]")
def run(file: Path | None) -> None:
    try:
        settings = config.load(file)
        logs.start(settings.log_level, logging.StreamHandler())
        migrate(settings.database)
        with suppress(KeyboardInterrupt):
            asyncio.run(app.serve(settings.database, settings.token.get_secret_value()))
    except (config.ConfigError, StorageError) as error:
        raise click.ClickException(str(error)) from None
    except discord.LoginFailure:
        raise click.ClickException(
            "Discord rejected the token. Reset it on the Bot page of the Developer Portal, and use the new one."
        ) from None
    except discord.HTTPException as error:
        raise click.ClickException(f"Discord refused the bot: HTTP {error.status}, code {error.code}.") from None
    except discord.ConnectionClosed as error:
        raise click.ClickException(f"Discord closed the connection, with code {error.code}.") from None
    except (aiohttp.ClientError, OSError):
        raise click.ClickException("Cannot reach Discord. Check the network, and try again.") from None
    click.echo("Stopped.")


@main.command(help="Play a sample campaign through the real bot, with no token and no network.")
@click.option("--browser", is_flag=True, help="Open it in a browser, to play on as the DM or a player.")
def demo(*, browser: bool) -> None:
    if not find_spec("simcord"):
        raise click.ClickException("The demo needs the demo extra. Install again, as stoolpigeon[demo].")
    from bot.demo import show

    with suppress(KeyboardInterrupt):
        asyncio.run(show.in_browser() if browser else show.in_terminal())
