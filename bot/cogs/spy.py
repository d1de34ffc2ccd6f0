"""/spy."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play import styles
from bot.play.spy.proposal import SpyRequest
from bot.ui.host import Interaction, act
from rules.spy import MAX_GOAL, MAX_PLAN


@app_commands.command(description="Spend a downtime action spying: start an operation, or go on with one")
@app_commands.describe(
    target="Whom or what you spy on",
    goal="What you want to learn or do. In the clocks style, questions with ; between them",
    plan="How you mean to go about it",
    contacts=options.CONTACTS,
    edges=options.EDGES,
)
@app_commands.autocomplete(target=options.targets, contacts=options.relations)
@options.for_character
async def spy(
    interaction: Interaction,
    target: options.Target,
    goal: Range[str, 1, MAX_GOAL] = "",
    plan: Range[str, 1, MAX_PLAN] = "",
    contacts: options.Listed = "",
    edges: options.Listed = "",
    character: options.Name | None = None,
) -> None:
    await act(interaction, styles.spy, SpyRequest(target, goal, plan, contacts, edges), character)
