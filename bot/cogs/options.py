"""Options that several commands share."""

from enum import Enum

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.play import advantages
from bot.play.core import characters
from bot.play.spy import operation
from bot.ui.host import suggesting
from rules.spy import MAX_TARGET

type Name = Range[str, 1, 60]
type Target = Range[str, 1, MAX_TARGET]
type Reason = Range[str, 1, 200]
type Listed = Range[str, 1, 700]

own_characters = suggesting(lambda scene, _: characters.own_names(scene))
all_characters = suggesting(lambda scene, _: characters.all_names(scene))
relations = suggesting(advantages.relation_names, several=True)
targets = suggesting(operation.targets)

CONTACTS = "People who can help, +1 each. Put ; between them"
EDGES = "Advantages in the fiction, +1 each. Put ; between them"


def choices(values: type[Enum]) -> list[Choice[str]]:
    return [Choice(name=each.value, value=each.value) for each in values]


def for_character[T](command: T) -> T:
    """Describe and complete a command's optional `character`."""
    described = app_commands.describe(character="Who, if not your active character")(command)
    return app_commands.autocomplete(character=own_characters)(described)
