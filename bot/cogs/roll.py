"""/roll."""

from typing import Literal

from discord import app_commands

from bot.cogs import options
from bot.play import roll as rolls
from bot.ui.desk import explain, say
from bot.ui.host import Interaction, act
from rules.errors import RuleError


@app_commands.command(description="Roll any dice, openly or in secret")
@app_commands.describe(
    dice="Such as 2d6+1, 1d6 x 25, d%, 4d6kh3, 3d6! or 7d10>=6",
    to="Who sees it: the table (the default), me, dm (both of us) or blind (only the DM)",
    label="What the roll is for",
)
async def roll(
    interaction: Interaction,
    dice: str,
    to: Literal["table", "me", "dm", "blind"] = "table",
    label: options.Reason | None = None,
) -> None:
    if to in ("dm", "blind"):
        await act(interaction, rolls.for_dms, dice, label, blind=to == "blind")
        return
    try:
        card = rolls.freely(interaction.client.game.dice, dice, label)
    except RuleError as error:
        await say(interaction, [explain(error)])
    else:
        await say(interaction, [card], public=to == "table")
