"""/character."""

from discord import app_commands
from discord.app_commands import Range

from bot.cogs import options
from bot.play import character as play
from bot.play import custody
from bot.play.core.sheets import Edit
from bot.ui import host
from bot.ui.host import Interaction, act
from rules.sheet import MAX_COINS, MAX_HP, MAX_MAGIC

group = app_commands.Group(name="character", description="Your characters and their sheets")

_CLASSES = "Such as Thief 5, or Fighter 3/Assassin 4"


@group.command(description="Make a character. A name is enough")
@app_commands.describe(
    name="The character's name", classes=_CLASSES, gold="Coins in the purse, if the bot is to keep it"
)
async def create(
    interaction: Interaction,
    name: options.Name,
    classes: Range[str, 1, 200] | None = None,
    gold: Range[int, 0, MAX_COINS] | None = None,
) -> None:
    await act(interaction, play.create, name, Edit(classes=classes, gold=None if gold is None else str(gold)))


@group.command(description="See a sheet, with its relations and its ledger")
@options.for_character
async def show(interaction: Interaction, character: options.Name | None = None) -> None:
    await host.show(interaction, play.show, character)


@group.command(description="Change a sheet")
@app_commands.describe(
    name="A new name",
    classes=_CLASSES,
    abilities="Such as INT 14, WIS 9",
    skills="Such as Disguise 2, Culture 1",
    gold="500 sets the purse, +50 or -50 changes it, and none stops keeping it",
    hp="Maximum hit points",
    armor="Whether armor is worn on a contract",
    magic="What worn magic, and magic armor, add to saving throws",
    race="For hiding in shadows",
    saves="In the place of an assassin's usual ones, such as poison 9, wands 10",
    henchman="Whether this is a henchman, who takes no contracts",
)
@options.for_character
async def edit(
    interaction: Interaction,
    name: options.Name | None = None,
    classes: Range[str, 1, 200] | None = None,
    abilities: Range[str, 1, 200] | None = None,
    skills: Range[str, 1, 1500] | None = None,
    gold: Range[str, 1, 20] | None = None,
    hp: Range[int, 1, MAX_HP] | None = None,
    armor: bool | None = None,
    magic: Range[int, -MAX_MAGIC, MAX_MAGIC] | None = None,
    race: options.Name | None = None,
    saves: Range[str, 1, 200] | None = None,
    henchman: bool | None = None,
    character: options.Name | None = None,
) -> None:
    given = {option: value for option, value in interaction.namespace if option != "character"}
    await act(interaction, play.edit, character, Edit(**given))


@group.command(description="Choose which of your characters your commands are about")
@app_commands.describe(character="The one to play")
@app_commands.autocomplete(character=options.own_characters)
async def use(interaction: Interaction, character: options.Name) -> None:
    await act(interaction, play.use, character)


@group.command(description="Ask for a character who has no player yet")
@app_commands.describe(character="Which one")
@app_commands.autocomplete(character=host.suggesting(custody.unclaimed))
async def claim(interaction: Interaction, character: options.Name) -> None:
    await act(interaction, custody.claim, character)


@group.command(description="Spend coins, or give them to another character")
@app_commands.describe(amount="How many coins", to="The character who gets them", reason="What for")
@app_commands.autocomplete(to=options.all_characters)
@options.for_character
async def pay(
    interaction: Interaction,
    amount: Range[int, 1, MAX_COINS],
    to: options.Name | None = None,
    reason: options.Reason = "",
    character: options.Name | None = None,
) -> None:
    await act(interaction, play.pay, character, amount, to, reason)


@group.command(name="list", description="See who is in the campaign")
async def list_(interaction: Interaction) -> None:
    await host.show(interaction, play.roster)


@group.command(description="Take a character out of play. Requests that have not rolled are closed")
@app_commands.describe(character="The one to retire", back="For DMs: bring a retired character back instead")
@app_commands.autocomplete(character=options.own_characters)
async def retire(interaction: Interaction, character: options.Name, back: bool = False) -> None:
    await act(interaction, play.retire, character, back=back)
