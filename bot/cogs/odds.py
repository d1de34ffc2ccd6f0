"""/odds."""

import asyncio
from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play import odds as play
from bot.play.core.post import Reply
from bot.play.core.refusal import Refusal
from bot.ui.host import Interaction, show
from rules.search.pool import MAX_RATING
from rules.settings import Activity
from rules.sheet import MAX_COINS


@app_commands.command(description="See your exact chances, or those of any dice")
@app_commands.describe(
    of="The activity",
    about="The target of an operation or a contract, or the quarry of a search",
    edges="How many edges and relations you would add",
    bribe="The coins that you would offer, on top of the price",
    against="In a search, the dice of anyone who has yet to roll; by default, as many as yours",
    dice="Instead of an activity, such as 4d6kh3",
    need="With dice, the total to reach",
)
@options.for_character
async def odds(
    interaction: Interaction,
    of: Literal["gather", "spy", "research", "contract", "search"] | None = None,
    about: options.Target = "",
    edges: Range[int, 0, 12] = 0,
    bribe: Range[int, 0, MAX_COINS] = 0,
    against: Range[int, 0, 2 * MAX_RATING] | None = None,
    dice: str | None = None,
    need: int | None = None,
    character: options.Name | None = None,
) -> None:
    if of and not dice:
        await show(interaction, play.of_activity, play.Asked(Activity(of), about, edges, bribe, against), character)
    else:
        await interaction.client.desk.answer(interaction, _of_dice(None if of else dice, need))


async def _of_dice(dice: str | None, need: int | None) -> Reply:
    if not dice:
        raise Refusal("Give either an activity or some dice: `/odds of:gather`, or `/odds dice:2d6+1 need:10`.")
    return Reply((await asyncio.to_thread(play.of_dice, dice, need),))
