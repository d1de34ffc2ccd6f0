"""/hire."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play.core.requests import submit
from bot.play.hire.mission import HireRequest
from bot.ui.host import Interaction, act
from rules.spy import MAX_GOAL, MAX_PLAN


@app_commands.command(description="Spend a downtime action asking your relations to spy for you")
@app_commands.describe(
    target="Whom or what they would spy on",
    goal="What you want learned or done",
    who="The relations to ask. Put ; between them",
    double_pay="Offer twice the wage, for +1 to be willing",
    plan="How they should go about it",
    contacts=options.CONTACTS,
    edges=options.EDGES,
)
@app_commands.autocomplete(target=options.targets, who=options.relations, contacts=options.relations)
@options.for_character
async def hire(
    interaction: Interaction,
    target: options.Target,
    goal: Range[str, 1, MAX_GOAL],
    who: options.Listed,
    double_pay: bool = False,
    plan: Range[str, 1, MAX_PLAN] = "",
    contacts: options.Listed = "",
    edges: options.Listed = "",
    character: options.Name | None = None,
) -> None:
    await act(interaction, submit, HireRequest(target, goal, who, double_pay, plan, contacts, edges), character)
