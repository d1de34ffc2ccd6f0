"""/cultivate."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play.advantages import relation_names
from bot.play.core.requests import submit
from bot.play.cultivate import CultivateRequest
from bot.ui.host import Interaction, act, suggesting
from rules.gather import MAX_METHOD


@app_commands.command(description="Spend a downtime action getting closer to a person or an organisation")
@app_commands.describe(who="One of your relations, or somebody new", how="How you go about it")
@app_commands.autocomplete(who=suggesting(relation_names))
@options.for_character
async def cultivate(
    interaction: Interaction,
    who: options.Name,
    how: Range[str, 1, MAX_METHOD],
    character: options.Name | None = None,
) -> None:
    await act(interaction, submit, CultivateRequest(who, how), character)
