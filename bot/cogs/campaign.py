"""/campaign."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.cards import notices
from bot.cogs import options, uploads
from bot.play import campaign, pace, privacy, staff, transfer
from bot.play.campaign import Placing
from bot.play.core.post import Reply
from bot.ui.desk import say
from bot.ui.host import Interaction, act, ask, show, suggesting
from bot.ui.incoming import caller_of
from bot.ui.survey import survey
from rules.settings import ClockRoll, Style, System

group = app_commands.Group(name="campaign", description="Set up a campaign")


@group.command(description="Start a campaign in this channel, with you as its DM")
@app_commands.describe(
    name="The campaign's name", style="Whose rules gathering and spying follow; by default, trackers"
)
@app_commands.choices(style=options.choices(Style))
async def setup(interaction: Interaction, name: options.Name, style: str = Style.TRACKERS.value) -> None:
    host = interaction.client
    await host.desk.answer(
        interaction, host.game.act(caller_of(interaction), campaign.setup, campaign.founding(name, Style(style)))
    )


@group.command(description="See or change the campaign's settings")
@app_commands.describe(
    actions="Actions for each character in a downtime; 0 is no limit",
    bank="How many unspent actions a character can save up",
    weekly="Whether each game week opens a downtime. If not, only a DM does",
    ask_first="Whether a DM approves each /gather before it rolls",
    stray_rumors="Whether a DM may answer a failed /gather with a rumor that is beside the point",
    open_rolls="Whether gathering and research rolls (never clues) are posted for the table",
    lock_sheets="Whether only DMs can edit sheets",
    system="Whose modifiers spies use: classes in D&D, skills in Jorune",
    gather_style="The rules for /gather",
    spy_style="The rules for new /spy operations",
    clock_roll="The dice for research and the clocks style",
    gather="Whether /gather is on",
    spy="Whether /spy is on",
    hire="Whether /hire is on, and hired spies work",
    cultivate="Whether /cultivate is on",
    research="Whether /research is on",
    contract="Whether /contract is on",
    adventure_first="Whether an assassin needs recent XP from adventure to take contracts",
    cut_all_xp="Whether a lesser target cuts all of a contract's XP, and not only the loot's",
    search="Whether /search is on",
    ones_cancel="Whether each 1 takes a success away, in a search",
    tens_twice="Whether each 10 is two successes, in a search",
    coin="What money is called, such as gp",
    name="A new name for the campaign",
)
@app_commands.choices(
    system=options.choices(System),
    gather_style=options.choices(Style),
    spy_style=options.choices(Style),
    clock_roll=options.choices(ClockRoll),
)
async def settings(
    interaction: Interaction,
    actions: Range[int, 0, 20] | None = None,
    bank: Range[int, 0, 20] | None = None,
    weekly: bool | None = None,
    ask_first: bool | None = None,
    stray_rumors: bool | None = None,
    open_rolls: bool | None = None,
    lock_sheets: bool | None = None,
    system: str | None = None,
    gather_style: str | None = None,
    spy_style: str | None = None,
    clock_roll: str | None = None,
    gather: bool | None = None,
    spy: bool | None = None,
    hire: bool | None = None,
    cultivate: bool | None = None,
    research: bool | None = None,
    contract: bool | None = None,
    adventure_first: bool | None = None,
    cut_all_xp: bool | None = None,
    search: bool | None = None,
    ones_cancel: bool | None = None,
    tens_twice: bool | None = None,
    coin: Range[str, 1, campaign.MAX_COIN_NAME] | None = None,
    name: options.Name | None = None,
) -> None:
    given = {option: value for option, value in interaction.namespace if option != "name"}
    await act(interaction, campaign.change_settings, name, given)


@group.command(description="Appoint or remove a DM, or choose where secrets go")
@app_commands.describe(action="What to do", user="Whom to add or remove", channel="The private channel for secrets")
async def dm(
    interaction: Interaction,
    action: Literal["Add", "Remove", "Use a DM channel", "Use direct messages", "Take over"],
    user: discord.User | None = None,
    channel: discord.TextChannel | None = None,
) -> None:
    if action == "Use a DM channel":
        await show(interaction, staff.offer_dm_channel, survey(interaction.client, channel.id) if channel else None)
    elif action == "Use direct messages":
        await act(interaction, staff.use_direct_messages)
    elif action == "Take over":
        await interaction.client.desk.answer(interaction, _take_over(interaction))
    elif user and not user.bot:
        await act(interaction, staff.appoint if action == "Add" else staff.remove, user.id, user.display_name)
    else:
        await say(interaction, [notices.refusal("Name a person in the `user` option.")])


@group.command(description="Choose the channels in which this campaign is played")
@app_commands.describe(action="What to do", place="A channel or a category; by default, this channel")
@app_commands.choices(action=options.choices(Placing))
async def channel(
    interaction: Interaction,
    action: str,
    place: discord.TextChannel | discord.ForumChannel | discord.CategoryChannel | None = None,
) -> None:
    place_id = place.id if place else caller_of(interaction).parent_id
    is_text = isinstance(interaction.client.get_channel(place_id), discord.TextChannel)
    await act(interaction, campaign.place, Placing(action), place_id, holds_messages=is_text)


@group.command(description="Have the calendar follow real time, a game day for a real day")
@app_commands.describe(real_time="Whether it does", time_zone="Where each day starts, such as Europe/Paris")
@app_commands.autocomplete(time_zone=suggesting(lambda *_: pace.zones()))
async def calendar(interaction: Interaction, real_time: bool, time_zone: options.Name | None = None) -> None:
    await act(interaction, pace.follow, time_zone, on=real_time)


@group.command(description="Download the rules, or upload house rules. You see the changes first")
@app_commands.describe(file="TOML, with only what differs", reset="Go back to the usual rules")
async def rules(interaction: Interaction, file: discord.Attachment | None = None, reset: bool = False) -> None:
    await interaction.client.desk.answer(interaction, uploads.rules(interaction, file, reset=reset))


@group.command(description="Take characters from a spreadsheet. You see the changes first")
@app_commands.describe(file="CSV or xlsx, with a Name column, and any of Player, Class, Level, Gold and abilities")
async def roster(interaction: Interaction, file: discord.Attachment) -> None:
    await interaction.client.desk.answer(interaction, uploads.roster(interaction, file))


@group.command(description="Download the whole campaign, secrets and all, with spreadsheets of it")
async def export(interaction: Interaction) -> None:
    host = interaction.client
    await host.desk.answer(interaction, transfer.export(host.game, caller_of(interaction), interaction.filesize_limit))


@group.command(name="import", description="Make a new campaign in this channel from an export, with you as its DM")
@app_commands.describe(file="The zip from /campaign export", name="A new name for it")
async def import_(interaction: Interaction, file: discord.Attachment, name: options.Name | None = None) -> None:
    await interaction.client.desk.answer(interaction, uploads.campaign(interaction, file, name))


@group.command(description="Delete the campaign for good. You are asked first")
async def delete(interaction: Interaction) -> None:
    await ask(interaction, privacy.deletion_form)


@group.command(description="Check the bot's permissions, and that secrets can reach the DMs")
async def check(interaction: Interaction) -> None:
    await act(interaction, campaign.check, partial(survey, interaction.client))


async def _take_over(interaction: Interaction) -> Reply:
    game, caller, departed = interaction.client.game, caller_of(interaction), set()
    if interaction.guild and caller.manages_server:
        for user_id in await game.read(caller, staff.dm_ids):
            try:
                await interaction.guild.fetch_member(user_id)
            except discord.NotFound:
                departed.add(user_id)
    return await game.act(caller, lambda action: staff.take_over(action, departed))
