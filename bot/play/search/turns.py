"""A searcher's turn in a round: a roll that has fallen, or a pass."""

from bot.cards.card import Card
from bot.cards.search import rounds as cards
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.store.models import Decision, Search
from rules.search import hunt
from rules.search.hunt import Phase, Searcher
from rules.search.pool import Check


def pass_(act: Action, quarry: str | None, name: str | None) -> None:
    take(act, *finding.part_in(act, finding.live(act), quarry, name), None)


def pass_button(act: Action, search: Search, press: Press) -> None:
    take(act, search, tapping(act, search, press), None)


def tapping(scene: Scene, search: Search, press: Press) -> Searcher:
    if not (who := finding.named(scene, search, None)):
        raise Refusal("You have nobody in this search. **Join** is on its scoreboard.")
    rounds.require_round(search, press.arg, Phase.OPEN)
    return who


def take(act: Action, search: Search, who: Searcher, rolled: Check | None) -> None:
    after = hunt.played(act.rules.search, search.hunt, who, rolled, act.now)
    drop_pending(act, search, who)
    act.cast |= {who.character_id} if who.character_id else set()
    act.log(f"{who.name} {f'scored {rolled.successes}' if rolled else 'passed'} in the search for {search.quarry}.")
    tell(act, who, cards.own(finding.public(act, search), who, rolled))
    rounds.store(act, search, after)


def topic(key: str) -> str:
    """Of each decision that this searcher's check waits on."""
    return f"{rounds.CHECKING} {key}"


def drop_pending(act: Action, search: Search, who: Searcher) -> None:
    act.session.anchors.add(search.id)
    decisions.drop_all(act, Decision.subject_id == search.id, Decision.topic == topic(who.key))


def tell(act: Action, who: Searcher, card: Card) -> None:
    """Only a DM ever moves an NPC."""
    act.mail.tell(member_id := finding.player_of(act, who) or act.member.id, card)
    if act.is_dm and member_id != act.member.id and not act.mail.replies:
        act.mail.reply(card)
