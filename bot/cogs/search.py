"""/search."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.cards.search.scoreboard import interval as interval_name
from bot.cogs import options
from bot.play.search import checks, ending, finding, starting, traits, turns, viewing
from bot.ui import host
from bot.ui.host import Interaction, act, suggesting
from rules.gather import MAX_METHOD
from rules.ruleset import Side
from rules.search.hunt import HOUR
from rules.search.pool import MAX_TRAIT, MAX_WHY

group = app_commands.Group(name="search", description="Hiders against seekers, rolled in the channel")

_INTERVALS = [hours * HOUR for hours in (0, 1, 3, 6, 12, 24, 48, 72, 168, 336)]
_QUARRIES = suggesting(finding.quarries)
_WHICH = "Which one, if there are several"


def _for_searcher[T](command: T) -> T:
    described = app_commands.describe(search=_WHICH, character="Who, if you have several in it. A DM can name an NPC")
    return app_commands.autocomplete(search=_QUARRIES, character=suggesting(finding.actors))(described(command))


@group.command(description="Propose a search, to be rolled in this channel")
@app_commands.describe(
    quarry="What is hidden, in words that everyone will see",
    side="Your side",
    opponent="Who is on the other side. Leave it out, and the DM asks around with no names shown",
    interval="The real time between rounds; by default, none",
    secret="Anything more, such as where it is hidden. Only the DMs see this",
    impose="For DMs: start it at once, between the character and the opponent. Either can be an NPC",
)
@app_commands.choices(side=options.choices(Side))
@app_commands.choices(interval=[Choice(name=interval_name(each), value=each) for each in _INTERVALS])
@app_commands.autocomplete(opponent=options.all_characters)
@options.for_character
async def start(
    interaction: Interaction,
    quarry: options.Target,
    side: str,
    opponent: options.Name = "",
    interval: int = 0,
    secret: Range[str, 1, MAX_METHOD] = "",
    impose: bool = False,
    character: options.Name | None = None,
) -> None:
    proposal = starting.Proposal(quarry, Side(side), opponent, interval, secret)
    await act(interaction, starting.start, proposal, character, impose=impose)


@group.command(description="Roll for this round. With no options, it is your side's basic check")
@app_commands.describe(
    attribute="Another attribute, which serves once", skill="Another skill, which serves once", why="How they help"
)
@app_commands.autocomplete(attribute=suggesting(traits.attributes, "search"), skill=suggesting(traits.skills, "search"))
@_for_searcher
async def check(
    interaction: Interaction,
    attribute: Range[str, 1, MAX_TRAIT] = "",
    skill: Range[str, 1, MAX_TRAIT] = "",
    why: Range[str, 1, MAX_WHY] = "",
    search: options.Target | None = None,
    character: options.Name | None = None,
) -> None:
    await act(interaction, checks.check, attribute, skill, why, search, character)


@group.command(name="pass", description="Roll nothing in this round")
@_for_searcher
async def pass_(
    interaction: Interaction, search: options.Target | None = None, character: options.Name | None = None
) -> None:
    await act(interaction, turns.pass_, search, character)


@group.command(description="See a scoreboard, or a finished search and its case file")
@app_commands.describe(search=_WHICH)
@app_commands.autocomplete(search=_QUARRIES)
async def show(interaction: Interaction, search: options.Target | None = None) -> None:
    await host.show(interaction, viewing.show, search)


@group.command(description="Seek again after the hiders have won, at a higher difficulty")
@_for_searcher
async def retry(
    interaction: Interaction, search: options.Target | None = None, character: options.Name | None = None
) -> None:
    await act(interaction, starting.retry, search, character)


@group.command(description="Give up a search, or withdraw one that you proposed")
@_for_searcher
async def concede(
    interaction: Interaction, search: options.Target | None = None, character: options.Name | None = None
) -> None:
    await act(interaction, ending.offer, search, character)
