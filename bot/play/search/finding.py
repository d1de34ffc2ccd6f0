"""Finding searches, and whom the caller plays in each."""

from collections.abc import Sequence

from sqlalchemy import Select, bindparam, select

from bot.cards.search.scoreboard import Public
from bot.cards.text import bold
from bot.play.core import characters
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Scene
from bot.store.models import Character, Search, Standing
from rules.names import fold, topic
from rules.ruleset import Side
from rules.search.hunt import Hunt, Searcher, renamed

UNFINISHED = (Standing.ASKED, Standing.INVITED, Standing.LIVE)
BEGUN = (Standing.LIVE, Standing.WON, Standing.OFF)
RECENT = 50  # How many finished searches are looked through.

_LIVE = (
    select(Search)
    .where(Search.campaign_id == bindparam("campaign"), Search.standing == Standing.LIVE)
    .order_by(Search.seq)
)


def public(scene: Scene, search: Search) -> Public:
    return Public(search.id, search.quarry, current(scene, search.hunt), scene.rules.search)


def current(scene: Scene, hunt: Hunt) -> Hunt:
    """With each character under the name that they have now."""
    with scene.session.glancing():
        return renamed(hunt, {who.key: each.name for who in hunt.party if (each := character_of(scene, who))})


def newest(scene: Scene, *standings: Standing) -> Select[Search]:
    mine = Search.campaign_id == scene.campaign.id
    return select(Search).where(mine, Search.standing.in_(standings)).order_by(Search.seq.desc())


def live(scene: Scene) -> Sequence[Search]:
    """Looking through them ties an action to none."""
    with scene.session.glancing():
        return scene.session.scalars(_LIVE, {"campaign": scene.campaign.id}).all()


def unfinished(scene: Scene) -> Sequence[Search]:
    with scene.session.glancing():
        return scene.all(newest(scene, *UNFINISHED))


def character_of(scene: Scene, who: Searcher) -> Character | None:
    return scene.get(Character, who.character_id) if who.character_id else None


def player_of(scene: Scene, who: Searcher) -> int | None:
    """None for an NPC."""
    with scene.session.glancing():
        return character.member_id if (character := character_of(scene, who)) else None


def mine(scene: Scene, search: Search) -> list[Searcher]:
    """The caller's own characters, and for a DM the NPCs."""
    own = (scene.member.id, None) if scene.is_dm else (scene.member.id,)
    return [each for each in current(scene, search.hunt).party if not each.gone and player_of(scene, each) in own]


def has_part(scene: Scene, search: Search) -> bool:
    return scene.is_dm or any(player_of(scene, each) == scene.member.id for each in search.hunt.party)


def require_part(scene: Scene, search: Search) -> None:
    if not has_part(scene, search):
        raise unavailable()


def named(scene: Scene, search: Search, name: str | None) -> Searcher | None:
    """Whom a command's `character` means in this search. With none, it is the caller's active character, or else
    another of theirs. A DM with no character in it plays the NPCs in turn."""
    if name is None:
        own = mine(scene, search)
        if played := [each for each in own if each.character_id]:
            active = characters.active(scene) if played[1:] else None
            return next((each for each in played if active and each.character_id == active.id), played[0])
        return min(own, key=lambda each: (each not in search.hunt.waiting, each.side is Side.HIDERS), default=None)
    npcs = (each for each in search.hunt.party if not each.character_id and fold(each.name) == fold(name))
    character = characters.named(scene, name)
    who = (current(scene, search.hunt).find(str(character.id)) if character else None) or next(npcs, None)
    return who if who and not who.gone and (scene.is_dm or player_of(scene, who) == scene.member.id) else None


def part_in(scene: Scene, among: Sequence[Search], quarry: str | None, name: str | None) -> tuple[Search, Searcher]:
    """The one search that a command means."""
    meant = (each for each in among if not quarry or each.key == topic(quarry))
    found = [(each, who) for each in meant if (who := named(scene, each, name))]
    if not found:
        whose = f"{bold(name)} is" if name else "You are"
        raise Refusal(f"{whose} in no such search. `/search show` lists them, and `/search start` begins one.")
    if found[1:]:
        raise Refusal(f"Say which, with the `search` option: {', '.join(bold(each.quarry) for each, _ in found)}.")
    scene.stood_in |= player_of(scene, found[0][1]) not in (None, scene.member.id)
    return found[0]


def searcher(scene: Scene, search: Search, key: str) -> Searcher:
    if not (who := current(scene, search.hunt).find(key)):
        raise unavailable()
    return who


def quarries(scene: Scene, _: str | None) -> list[str]:
    """Those that have begun are public. The ones under way come first."""
    finished = scene.all(newest(scene, Standing.WON).with_only_columns(Search.quarry).limit(RECENT))
    return [*dict.fromkeys([*(each.quarry for each in live(scene)), *finished])]


def actors(scene: Scene, _: str | None) -> list[str]:
    npcs = (who.name for each in live(scene) for who in each.hunt.party if scene.is_dm and not who.character_id)
    return [*dict.fromkeys([*npcs, *characters.own_names(scene)])]
