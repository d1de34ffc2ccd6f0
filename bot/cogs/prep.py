"""/prep."""

from discord import app_commands

from bot.cogs import options
from bot.play import prep, trouble_table
from bot.ui.host import Interaction, ask, show, suggesting

group = app_commands.Group(name="prep", description="Write things ahead of play, if you like")


@group.command(description="Write a spy's tracker before anyone needs it")
@app_commands.describe(
    title="The target. The title of a tracker that is not in use opens it", table="Its trouble table"
)
@app_commands.autocomplete(title=suggesting(prep.titles), table=suggesting(trouble_table.names))
async def clock(interaction: Interaction, title: options.Target = "", table: options.Name | None = None) -> None:
    await ask(interaction, prep.form, title, table)


@group.command(description="Write or edit your own table of spy troubles, for a kind of job")
async def table(interaction: Interaction) -> None:
    await show(interaction, trouble_table.overview)
