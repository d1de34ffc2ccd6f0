"""Keeping a player off both sides of a search, where they would see the other side's dice and agree with themselves."""

from bot.cards.text import bold, plain
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Scene
from bot.play.search import finding, invitations
from bot.store.models import Character, Member, Search, Standing
from rules.ruleset import Side
from rules.search.hunt import Searcher


def faced(scene: Scene, search: Search, side: Side, member: Member) -> Searcher | None:
    """A character of this player's who is against that side. A DM plays any side."""
    against = (each for each in _cast(scene, search) if each.side is not side and not member.is_dm)
    return next((each for each in against if finding.player_of(scene, each) == member.id), None)


def require_none(scene: Scene, character: Character, member: Member) -> None:
    """For a DM, before the character passes to this player."""
    for search in finding.unfinished(scene):
        who = next((each for each in _cast(scene, search) if each.character_id == character.id), None)
        if who and (own := faced(scene, search, who.side, member)):
            raise Refusal(
                f"{plain(member.name)} plays {bold(own.name)}, who is against {bold(character.name)} in the search for "
                f"{bold(search.quarry)}. Pick another player, or end that first with `/search concede`."
            )


def _cast(scene: Scene, search: Search) -> list[Searcher]:
    """Those who are in it, and whoever is invited by name."""
    party = [each for each in finding.current(scene, search.hunt).party if not each.gone]
    with scene.session.glancing():
        invited = invitations.invited(scene, search) if search.standing is Standing.INVITED else []
    return [*party, *(Searcher(each.name, party[0].side.other, each.id) for each in invited)]
