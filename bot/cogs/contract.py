"""/contract."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play.contract import board, jobs, taking
from bot.play.contract.attempt import AttemptRequest
from bot.play.core.requests import submit
from bot.ui.host import Interaction, act, suggesting
from rules.spy import MAX_PLAN

group = app_commands.Group(name="contract", description="An assassin's work for the guild")

_PLACES = suggesting(board.places)


@group.command(name="board", description="See this month's contracts")
@app_commands.describe(settlement="Where, if there is more than one")
@app_commands.autocomplete(settlement=_PLACES)
@options.for_character
async def board_(
    interaction: Interaction, settlement: options.Name = "", character: options.Name | None = None
) -> None:
    await act(interaction, board.look, settlement, character)


@group.command(description="Take a job. It uses days, and no downtime action")
@app_commands.describe(
    contract="The target", plan="For a special contract", settlement="Where, if two boards have that name"
)
@app_commands.autocomplete(contract=suggesting(taking.targets), settlement=_PLACES)
@options.for_character
async def take(
    interaction: Interaction,
    contract: options.Name,
    plan: Range[str, 1, MAX_PLAN] = "",
    settlement: options.Name = "",
    character: options.Name | None = None,
) -> None:
    await act(interaction, submit, taking.TakeRequest(contract, settlement, plan), character)


@group.command(description="Strike, once the day has come")
@options.for_character
async def attempt(interaction: Interaction, character: options.Name | None = None) -> None:
    await act(interaction, submit, AttemptRequest(), character)


@group.command(description="Give up your job. It does not count as a failure")
@options.for_character
async def abandon(interaction: Interaction, character: options.Name | None = None) -> None:
    await act(interaction, jobs.abandon, character)
