"""/dm."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play import calendar, dm
from bot.play import inbox as inboxes
from bot.play import log as logs
from bot.play import undo as undos
from bot.ui.host import Interaction, act, show, suggesting
from rules.calendar import MAX_ADVANCE
from rules.relations import Tier

group = app_commands.Group(name="dm", description="Run the campaign")


@group.command(description="Answer whatever waits on you, oldest first")
async def inbox(interaction: Interaction) -> None:
    await show(interaction, inboxes.inbox)


@group.command(description="Move the calendar: by default, on to the next downtime")
@app_commands.describe(days="How many game days pass", new_downtime="Open a downtime even if no new week starts")
async def advance(
    interaction: Interaction, days: Range[int, 0, MAX_ADVANCE] | None = None, new_downtime: bool | None = None
) -> None:
    await show(interaction, calendar.preview, days, new_downtime)


@group.command(description="Give a character XP, coins or actions")
@app_commands.describe(
    character="Who gets it",
    xp="XP from adventure; less than 0 takes it away",
    gold="Coins; less than 0 takes them away",
    actions="Extra downtime actions, which do not lapse",
    reason="What for. The player sees it",
)
@app_commands.autocomplete(character=options.own_characters)
async def award(
    interaction: Interaction,
    character: options.Name,
    xp: Range[int, -1_000_000_000, 1_000_000_000] = 0,
    gold: Range[int, -1_000_000_000, 1_000_000_000] = 0,
    actions: Range[int, 0, 20] = 0,
    reason: options.Reason = "",
) -> None:
    await act(interaction, dm.award, character, xp, gold, actions, reason)


@group.command(description="Set how well a character knows a person or an organisation")
@app_commands.describe(character="Whose relation it is", who="The person or organisation", tier="Stranger removes it")
@app_commands.autocomplete(character=options.own_characters, who=suggesting(dm.relation_names))
@app_commands.choices(tier=[app_commands.Choice(name=tier.value, value=tier.value) for tier in Tier])
async def relation(interaction: Interaction, character: options.Name, who: options.Name, tier: str) -> None:
    await act(interaction, dm.relation, character, who, Tier(tier))


@group.command(description="Read who did what, with every die")
async def log(interaction: Interaction) -> None:
    await show(interaction, logs.log)


@group.command(description="Take an action back. You see what will revert first")
@app_commands.describe(action="Its number in the log; by default, the latest")
@app_commands.autocomplete(action=suggesting(undos.recent))
async def undo(interaction: Interaction, action: Range[str, 1, 100] | None = None) -> None:
    await show(interaction, undos.preview, action)
