"""/dm."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.cards import notices
from bot.cogs import options
from bot.play import briefing as briefings
from bot.play import calendar, conditions, custody, dm
from bot.play import inbox as inboxes
from bot.play import log as logs
from bot.play import roll as rolls
from bot.play import session as sessions
from bot.play import undo as undos
from bot.play.core import characters
from bot.play.features import KINDS
from bot.ui.desk import say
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


@group.command(description="See what hangs over tonight's party: debts, enemies, hooks and false beliefs")
@app_commands.describe(party="Their names, with ; between them; by default, everyone in play")
@app_commands.autocomplete(party=suggesting(lambda scene, _: characters.all_names(scene), several=True))
async def briefing(interaction: Interaction, party: Range[str, 1, 2000] = "") -> None:
    await show(interaction, briefings.briefing, party)


@group.command(description="See exactly what a player sees")
@app_commands.describe(player="Who", page="Which page; by default, /status")
@app_commands.choices(page=[app_commands.Choice(name=each, value=each) for each in briefings.VIEWS])
@options.for_character
async def view(
    interaction: Interaction, player: discord.User, page: str = "status", character: options.Name | None = None
) -> None:
    await show(interaction, briefings.view, player.id, page, character)


@group.command(description="Enter dice that were rolled at the table, for the next roll that you set off")
@app_commands.describe(rolled="Such as 2d6 4 5; d6 3. Leave it out to forget them")
async def dice(interaction: Interaction, rolled: Range[str, 1, 200] | None = None) -> None:
    await act(interaction, rolls.enter_dice, rolled)


@group.command(description="Mark a character away, so that they take no actions")
@app_commands.describe(character="Who", days="For how many game days; by default, until you say", back="They are back")
@app_commands.autocomplete(character=options.own_characters)
async def away(
    interaction: Interaction, character: options.Name, days: Range[int, 1, 3660] | None = None, back: bool = False
) -> None:
    await act(interaction, custody.away, character, days, back=back)


@group.command(description="Hand a character, with its journal, to another player")
@app_commands.describe(character="Which character", to="The new player")
@app_commands.autocomplete(character=options.own_characters)
async def hand(interaction: Interaction, character: options.Name, to: discord.User) -> None:
    if to.bot:
        await say(interaction, [notices.refusal("Name a person in the `to` option.")])
    else:
        await act(interaction, custody.hand, character, to.id, to.display_name)


@group.command(description="Read who did what, with every die")
@app_commands.describe(character="Only what concerns this character", kind="Only what belongs to this command")
@app_commands.autocomplete(character=options.own_characters)
@app_commands.choices(kind=[app_commands.Choice(name=each, value=each) for each in KINDS])
async def log(interaction: Interaction, character: options.Name | None = None, kind: str = "") -> None:
    await show(interaction, logs.log, character, kind)


@group.command(description="Take an action back. You see what will revert first")
@app_commands.describe(action="Its number in the log; by default, the latest")
@app_commands.autocomplete(action=suggesting(undos.recent))
async def undo(interaction: Interaction, action: Range[str, 1, 100] | None = None) -> None:
    await show(interaction, undos.preview, action)
