"""Looking at searches, and reading their case files."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from bot.cards.card import MAX_OPTIONS, Card, Part
from bot.cards.paging import turned
from bot.cards.search import consent, scoreboard
from bot.cards.search import rounds as cards
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Scene
from bot.play.search import finding
from bot.store.models import Character, Search, SearchRound, Standing
from rules.names import topic
from rules.search.hunt import Phase, Round

PAGE = 3


def show(scene: Scene, quarry: str | None) -> Card:
    """With one under way, that one. A retry's earlier searches are offered beside it."""
    live, finished = [*finding.live(scene)], finding.newest(scene, Standing.WON, Standing.OFF)
    if quarry:
        live, finished = (
            [each for each in live if each.key == topic(quarry)],
            finished.where(Search.key == topic(quarry)),
        )
    found = [*live, *scene.all(finished.limit(MAX_OPTIONS - len(live)))]
    if not found:
        raise Refusal(f"There has been no {'such ' if quarry else ''}search yet. `/search start` begins one.")
    if len(live) == 1 or len(found) == 1 or quarry:
        return open_one(scene, found[0], Press("")).adding(*_summary(found[1:])[1:])
    return Card("Searches").adding(*_summary(found))


def open_one(scene: Scene, search: Search, _: Press) -> Card:
    seen = finding.public(scene, search)
    if search.standing in finding.BEGUN:
        return scoreboard.for_dms(seen, search.secret) if scene.is_dm else scoreboard.board(seen)
    finding.require_part(scene, search)
    if search.standing is Standing.DROPPED:
        return consent.dropped(seen)
    return Card(seen.title, "It is waiting for an answer. `/search concede` withdraws it.")


def case(scene: Scene, search: Search, press: Press) -> Card:
    return cards.case(finding.public(scene, search), scene.page(_rounds(scene, search), turned(press.arg)[0], PAGE))


def download(scene: Scene, search: Search, _: Press) -> Card:
    return cards.case_file(finding.public(scene, search), scene.all(_rounds(scene, search)))


def status(scene: Scene, character: Character) -> list[Part]:
    own = [each for each in finding.unfinished(scene) if (who := each.hunt.find(str(character.id))) and not who.gone]
    return _summary(own[:MAX_OPTIONS], str(character.id))


def _rounds(scene: Scene, search: Search) -> Select[Round]:
    if search.standing not in finding.BEGUN:
        raise unavailable()
    if not finding.has_part(scene, search):
        raise Refusal("The case file is for the two sides, and the DMs.")
    return select(SearchRound.result).where(SearchRound.search_id == search.id).order_by(SearchRound.seq)


def _summary(searches: Sequence[Search], key: str = "") -> list[Part]:
    return scoreboard.summary([(each.id, each.quarry, _words(each, key)) for each in searches])


def _words(search: Search, key: str) -> str:
    hunt = search.hunt
    if search.standing not in finding.BEGUN:
        return "Waiting for an answer"
    if hunt.phase is Phase.OVER:
        return f"{scoreboard.score(hunt)}; {f'won by the {hunt.winner}' if hunt.winner else 'called off'}"
    turn = ", and it is your turn" if any(each.key == key for each in hunt.waiting) else ""
    return f"{scoreboard.score(hunt)}; {'paused' if hunt.phase is Phase.PAUSED else f'round {hunt.round}'}{turn}"
