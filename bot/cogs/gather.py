"""/gather."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.cogs import options
from bot.play import styles
from bot.play.gather import GatherRequest
from bot.ui.host import Interaction, act, choices
from rules.gather import ANYTHING, MAX_METHOD, MAX_TOPIC
from rules.sheet import MAX_COINS


async def _topics(_: Interaction, typed: str) -> list[Choice[str]]:
    return choices([ANYTHING], typed)


@app_commands.command(description="Spend a downtime action asking around for rumors")
@app_commands.describe(
    about="What you want to hear about, or anything interesting",
    source="Whom you ask",
    how="How you go about it",
    relations="Your relations who can help, +1 each. Put ; between them",
    edges=options.EDGES,
    bribe="Extra coins, +1 for each 100. Only what helps is taken",
)
@app_commands.autocomplete(about=_topics, relations=options.relations)
@options.for_character
async def gather(
    interaction: Interaction,
    about: Range[str, 1, MAX_TOPIC],
    source: Range[str, 1, MAX_TOPIC] = "",
    how: Range[str, 1, MAX_METHOD] = "",
    relations: options.Listed = "",
    edges: options.Listed = "",
    bribe: Range[int, 0, MAX_COINS] = 0,
    character: options.Name | None = None,
) -> None:
    await act(interaction, styles.gather, GatherRequest(about, source, how, relations, edges, bribe), character)
