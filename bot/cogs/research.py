"""/research."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play.core.requests import submit
from bot.play.research.request import ResearchRequest, titles
from bot.ui.host import Interaction, act, suggesting
from rules.gather import MAX_METHOD


@app_commands.command(description="Spend a downtime action among the books: take up a question, or go on with one")
@app_commands.describe(question="What you want to know", sources="What you consult. At a wall, your new source")
@app_commands.autocomplete(question=suggesting(titles))
@options.for_character
async def research(
    interaction: Interaction,
    question: options.Target,
    sources: Range[str, 1, MAX_METHOD] = "",
    character: options.Name | None = None,
) -> None:
    await act(interaction, submit, ResearchRequest(question, sources), character)
