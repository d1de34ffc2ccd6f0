"""/dm."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play import calendar, conditions, dm
from bot.play import inbox as inboxes
from bot.play import log as logs
from bot.play import session as sessions
from bot.play import undo as undos
from bot.ui.host import Interaction, act, ask, show, suggesting
from rules.calendar import MAX_ADVANCE
from rules.relations import Tier
from rules.ruleset import Effect
from rules.trouble_table import MAX_TEXT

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
@app_commands.describe(
    character="Whose relation it is",
    who="The person or organisation",
    tier="Stranger removes it",
    classes="Theirs, for hiring them: such as Thief 3",
    skills="Theirs, in Jorune: such as Disguise 2",
)
@app_commands.autocomplete(character=options.own_characters, who=suggesting(dm.relation_names))
@app_commands.choices(tier=options.choices(Tier))
async def relation(
    interaction: Interaction,
    character: options.Name,
    who: options.Name,
    tier: str,
    classes: Range[str, 1, 200] | None = None,
    skills: Range[str, 1, 200] | None = None,
) -> None:
    await act(interaction, dm.relation, character, who, Tier(tier), classes, skills)


@group.command(description="Log a game session: who came, and their XP and coins. Blackmail falls due")
async def session(interaction: Interaction) -> None:
    await ask(interaction, sessions.form)


@group.command(description="List troubles and other conditions, to clear them, or add one")
@app_commands.describe(
    character="Whose; by default, the list has everyone's",
    add="The name of a condition to add: one of the usual troubles, or your own",
    effect="What it does; by default, it lasts until you clear it",
    target="Whom or what it is with",
    text="What has happened",
    secret="Keep it from the player until you reveal it",
)
@app_commands.autocomplete(
    character=options.own_characters, add=suggesting(conditions.usual_names), target=options.targets
)
@app_commands.choices(effect=options.choices(Effect))
async def condition(
    interaction: Interaction,
    character: options.Name | None = None,
    add: options.Name | None = None,
    effect: str | None = None,
    target: options.Target = "",
    text: Range[str, 1, MAX_TEXT] = "",
    secret: bool = False,
) -> None:
    if add or effect or target or text or secret:
        await act(
            interaction, conditions.add, character, add, Effect(effect) if effect else None, target, text, secret=secret
        )
    else:
        await show(interaction, conditions.listing, character)


@group.command(description="Read who did what, with every die")
async def log(interaction: Interaction) -> None:
    await show(interaction, logs.log)


@group.command(description="Take an action back. You see what will revert first")
@app_commands.describe(action="Its number in the log; by default, the latest")
@app_commands.autocomplete(action=suggesting(undos.recent))
async def undo(interaction: Interaction, action: Range[str, 1, 100] | None = None) -> None:
    await show(interaction, undos.preview, action)
