"""/status, /journal and /help."""

from discord import app_commands
from discord.app_commands import Range

from bot.cards.help import HELP
from bot.cogs import options
from bot.play import journal as journals
from bot.play import status as statuses
from bot.ui.desk import say
from bot.ui.host import Interaction, show


@app_commands.command(description="See what you can do, and what is waiting")
@options.for_character
async def status(interaction: Interaction, character: options.Name | None = None) -> None:
    await show(interaction, statuses.status, character)


@app_commands.command(description="Read, search and share all that your character has learned")
@app_commands.describe(find="Words to look for")
@options.for_character
async def journal(
    interaction: Interaction,
    find: Range[str, 1, journals.MAX_FIND] = "",
    character: options.Name | None = None,
) -> None:
    await show(interaction, journals.journal, character, find)


@app_commands.command(name="help", description="Learn the game in a minute")
async def help_(interaction: Interaction) -> None:
    await say(interaction, [HELP])
