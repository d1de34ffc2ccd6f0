"""Taking a character's downtime action, and giving it back."""

from bot.cards import conditions as condition_cards
from bot.cards import notices
from bot.cards.text import bold
from bot.play.core import conditions
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character
from rules.allowance import Ticket


def require_able(scene: Scene, character: Character, *, action: bool = True) -> None:
    if restraint := conditions.restraint(scene, character):
        raise Refusal(condition_cards.line(restraint, named=True), *condition_cards.ways_out([restraint]))
    if character.retired:
        raise Refusal(f"{bold(character.name)} has retired. `/character use` picks another character.")
    if action and character.allowance.left(scene.settings) == 0:
        raise Refusal(
            f"{bold(character.name)} has no action left in this downtime. The DM opens the next one.",
            notices.nudge_button(character.id),
        )


def take(act: Action, character: Character) -> Ticket:
    """For a character whom `require_able` has passed."""
    character.allowance, ticket = character.allowance.take(act.settings, act.campaign.downtime)
    return ticket


def put_back(act: Action, character: Character, ticket: Ticket) -> None:
    character.allowance = character.allowance.put_back(ticket, act.campaign.downtime)
