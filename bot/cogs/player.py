"""A player's own pages and choices."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from bot.cards.help import HELP
from bot.cogs import options
from bot.play import journal as journals
from bot.play import pace, privacy
from bot.play import status as statuses
from bot.ui.desk import say
from bot.ui.host import Interaction, act, show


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


@app_commands.command(description="Choose whether you are reminded of an action that is about to lapse")
@app_commands.describe(on="Whether you are")
async def reminders(interaction: Interaction, on: bool) -> None:
    await act(interaction, pace.remind, on=on)


@app_commands.command(description="Download or erase what the bot holds about you, in every campaign")
@app_commands.describe(action="What to do")
async def mydata(interaction: Interaction, action: Literal["Download", "Erase"] = "Download") -> None:
    use_case = privacy.download if action == "Download" else privacy.offer_erasure
    await interaction.client.desk.answer(interaction, use_case(interaction.client.game, interaction.user.id))


@app_commands.command(name="help", description="Learn the game in a minute")
async def help_(interaction: Interaction) -> None:
    await say(interaction, [HELP])
