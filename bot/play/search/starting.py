"""Proposing a search, imposing one, and trying again."""

from dataclasses import dataclass, replace

from bot.cards import notices
from bot.cards.search import consent as cards
from bot.cards.text import bold, channel
from bot.play.core import allowance, characters, decisions
from bot.play.core.refusal import Refusal
from bot.play.core.requests import require_on
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.play.search.invitations import Invitation, Sounding
from bot.play.search.outset import attempt, begin
from bot.store.models import Character, Search, Standing
from rules.names import tidy, topic
from rules.ruleset import Side
from rules.search import hunt
from rules.search.hunt import Hunt, Searcher
from rules.settings import Activity
from rules.spy import MAX_TARGET

MAX_PROPOSED = 5  # By one character.


@dataclass(frozen=True, slots=True)
class Proposal:
    quarry: str
    side: Side
    opponent: str
    interval: int
    secret: str


def start(act: Action, proposal: Proposal, name: str | None, *, impose: bool) -> None:
    require_on(act, Activity.SEARCH)
    if impose:
        _impose(act, proposal, name)
        return
    starter = characters.required(act, name)
    allowance.require_able(act, starter, action=False)
    _require_room(act, starter, proposal.quarry)
    search = _add(act, proposal, Searcher(starter.name, proposal.side, starter.id))
    opponent = characters.named(act, proposal.opponent)
    if opponent and (opponent is starter or opponent.member_id != starter.member_id):  # Nobody agrees with themselves.
        other, search.standing = characters.other(act, proposal.opponent, besides=starter), Standing.INVITED
        act.mail.reply(
            notices.done(f"{bold(other.name)} is invited. The invitation is in {channel(search.channel_id)}.")
        )
        decisions.ask_player(
            act, Invitation(proposal.side.other, search.quarry, named=True), other.member_id, other, search
        )
        rounds.show(act, search)
    else:
        decisions.ask_dms(act, Sounding(search.quarry, proposal.opponent), starter, search)
        act.mail.reply(notices.done(cards.ASKED))
    act.log(f"{cards.proposal_title(starter.name, search.quarry)}.")


def retry(act: Action, quarry: str | None, name: str | None) -> None:
    """The same sides, with their traits back."""
    require_on(act, Activity.SEARCH)
    query = finding.newest(act, Standing.LIVE, Standing.WON)
    with act.session.glancing():
        recent = act.all((query.where(Search.key == topic(quarry)) if quarry else query).limit(finding.RECENT))
    sought = (each for each in recent[::-1] if (who := finding.named(act, each, name)) and who.side is Side.SEEKERS)
    latest = {each.key: each for each in sought}
    lost = [each for each in latest.values() if each.hunt.winner is Side.HIDERS]
    if not lost:
        raise Refusal("Only the seekers of a search that the hiders have won can try again.")
    last, who = finding.part_in(act, lost, quarry, name)
    if who.character_id:
        allowance.require_able(act, act.get(Character, who.character_id), action=False)
    party = [replace(each, first_round=1, used=()) for each in last.hunt.party if not each.gone and _in_play(act, each)]
    if len({each.side for each in party}) < len(Side):
        raise Refusal("One side has nobody left in play. `/search start` proposes it to somebody else.")
    first, *rest = party
    search = _add(act, Proposal(last.quarry, first.side, "", last.hunt.interval, last.secret), first)
    act.mail.reply(notices.done(f"The search starts again, in {channel(search.channel_id)}."))
    begin(act, search, replace(search.hunt, party=(first, *rest)))


def anyone(scene: Scene, name: str, side: Side) -> Searcher:
    """For a DM: a character, or else an NPC of that name."""
    if not (character := characters.named(scene, name)):
        return Searcher(tidy(name, "A name"), side, None)
    if character.retired:
        raise Refusal(f"{bold(character.name)} is not in play.")
    return Searcher(character.name, side, character.id)


def _impose(act: Action, proposal: Proposal, name: str | None) -> None:
    act.require_dm()
    if not name or not proposal.opponent:
        raise Refusal(
            "To impose a search, name a `character` and an `opponent`. A name that is no character's is an NPC."
        )
    search = _add(act, proposal, anyone(act, name, proposal.side))
    act.mail.reply(notices.done(f"The search is on, in {channel(search.channel_id)}."))
    begin(act, search, hunt.joined(search.hunt, anyone(act, proposal.opponent, proposal.side.other)))


def _add(act: Action, proposal: Proposal, first: Searcher) -> Search:
    quarry = tidy(proposal.quarry, "The quarry", MAX_TARGET)
    fresh = Hunt((first,), proposal.interval, attempt(act, quarry, [first]))
    search = Search(quarry=quarry, key=topic(quarry), secret=proposal.secret.strip(), hunt=fresh, wake_at=None)
    search.channel_id, search.standing = act.caller.channel_id, Standing.ASKED
    return act.add(search)


def _in_play(scene: Scene, who: Searcher) -> bool:
    return not who.character_id or not scene.get(Character, who.character_id).retired


def _require_room(scene: Scene, starter: Character, quarry: str) -> None:
    waiting = (each for each in finding.unfinished(scene) if each.standing is not Standing.LIVE)
    own = [each.key for each in waiting if each.hunt.party[0].character_id == starter.id]
    if topic(quarry) in own or len(own) >= MAX_PROPOSED:
        raise Refusal(f"{bold(starter.name)} is still waiting for an answer. `/search concede` withdraws a proposal.")
