"""The two ends of a proposal: the search begins, or it is dropped."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import ColumnExpressionArgument

from bot.cards.search import consent as cards
from bot.cards.search import scoreboard
from bot.cards.text import bold
from bot.play.core import decisions
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.store.models import Character, Decision, Outcome, Search, Standing
from rules.names import topic
from rules.search import hunt
from rules.search.hunt import Hunt, Searcher

MAX_LIVE = 20  # In a campaign.


def begin(act: Action, search: Search, agreed: Hunt) -> None:
    if len(finding.live(act)) >= MAX_LIVE:
        raise Refusal(f"A campaign has {MAX_LIVE} searches under way at most.")
    agreed = replace(agreed, attempt=attempt(act, search.quarry, agreed.party))
    _end_talks(act, search, ~Decision.topic.startswith(rounds.JOINING))
    search.standing = Standing.LIVE
    act.log(f"The search for {search.quarry} began.")
    rounds.open_round(act, search, agreed)
    act.mail.tell_dms(scoreboard.record(finding.public(act, search), search.secret), caller_too=True)


def drop(act: Action, search: Search) -> None:
    """The starter is told the same, whoever said no."""
    _end_talks(act, search)
    search.standing = Standing.DROPPED
    act.log(f"The search for {search.quarry} was dropped.")
    act.mail.tell(
        act.get(Character, search.hunt.party[0].character_id).member_id, cards.dropped(finding.public(act, search))
    )
    rounds.show(act, search)


def attempt(scene: Scene, quarry: str, party: Sequence[Searcher]) -> int:
    """Which search this would be for its seekers. Only those that have begun count, since the others may be secret."""
    same = Search.key == topic(quarry)
    scene.first(finding.newest(scene, Standing.OFF).where(same))  # So that undo cannot revive it beside a later one.
    if live := scene.first(finding.newest(scene, Standing.LIVE).where(same)):
        raise Refusal(
            f"A search for {bold(live.quarry)} is under way. **Join** is on its scoreboard, in `/search show`."
        )
    return hunt.attempt_of(scene.rules.search, party, _earlier(scene, quarry))


def require_no_easier(scene: Scene, search: Search, who: Searcher) -> None:
    """A seeker who has lost cannot get the first difficulty back by joining a newcomer."""
    if hunt.attempt_of(scene.rules.search, [who], _earlier(scene, search.quarry)) > search.hunt.attempt:
        raise Refusal(f"{bold(who.name)} has lost a search for that, and this one is easier. Only a DM can add them.")


def _earlier(scene: Scene, quarry: str) -> list[Hunt]:
    won = scene.all(finding.newest(scene, Standing.WON).where(Search.key == topic(quarry)).limit(finding.RECENT))
    scene.session.anchors.update(each.id for each in won)  # Loading ties nothing to one that has been glanced at.
    return [each.hunt for each in won]


def _end_talks(act: Action, search: Search, *where: ColumnExpressionArgument[bool]) -> None:
    """No card may say who ended them."""
    decisions.drop_all(act, Decision.subject_id == search.id, *where, outcome=Outcome.OVERTAKEN)
