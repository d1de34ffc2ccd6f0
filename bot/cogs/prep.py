"""/prep."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options, uploads
from bot.play import library, prep, trouble_table
from bot.play.contract import settlements, specials
from bot.play.rumors import stock
from bot.ui.host import Interaction, act, ask, show, suggesting

group = app_commands.Group(name="prep", description="Write things ahead of play, if you like")


@group.command(description="Write a tracker, or a question's clock, before anyone needs it")
@app_commands.describe(
    title="The target or the question. A title that you have opens that clock", table="Its trouble table"
)
@app_commands.autocomplete(title=suggesting(prep.titles), table=suggesting(trouble_table.names))
async def clock(interaction: Interaction, title: options.Target = "", table: options.Name | None = None) -> None:
    await ask(interaction, prep.form, title, table)


@group.command(description="Write or edit your own table of spy troubles, for a kind of job")
async def table(interaction: Interaction) -> None:
    await show(interaction, trouble_table.overview)


@group.command(description="Stock rumors about a target, as many as you like at once")
@app_commands.describe(about="A place, a person, an organisation or a community")
@app_commands.autocomplete(about=suggesting(stock.targets))
async def rumor(interaction: Interaction, about: options.Target = "") -> None:
    await ask(interaction, stock.form, about)


@group.command(description="Add a settlement where assassins can look for contracts, or change one")
@app_commands.describe(
    name="Its name", population="Such as 4,200", guild="Whether the guild has somebody there; by default, it has"
)
@app_commands.autocomplete(name=suggesting(settlements.dms_names))
async def settlement(
    interaction: Interaction, name: options.Name, population: Range[str, 1, 20], guild: bool | None = None
) -> None:
    await act(interaction, settlements.prepare, name, population, guild)


@group.command(description="Put a special contract on a board")
@app_commands.describe(settlement="Where, if there is more than one")
@app_commands.autocomplete(settlement=suggesting(settlements.dms_names))
async def contract(interaction: Interaction, settlement: options.Name = "") -> None:
    await ask(interaction, specials.form, settlement)


@group.command(
    name="list", description="Find your clocks, rumors and settlements, and the questions that are under way"
)
@app_commands.describe(find="Words in the title")
async def list_(interaction: Interaction, find: options.Target = "") -> None:
    await show(interaction, library.find, find)


@group.command(name="import", description="Take clocks and rumors from a text file")
@app_commands.describe(file="Plain text or Markdown, with a # heading over each clock")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    await interaction.client.desk.answer(interaction, uploads.prep(interaction, file))
