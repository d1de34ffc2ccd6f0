"""A search from round to round. Times are real ones, in seconds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.errors import RuleError
from rules.names import fold
from rules.ruleset import SearchRule, Side
from rules.search import pool
from rules.search.pool import Check
from rules.sheet import Ratings

HOUR = 3600
MAX_SIDE = 12


class Phase(StrEnum):
    RESTING = "resting"  # Before a round.
    OPEN = "open"
    PAUSED = "paused"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Searcher:
    name: str
    side: Side
    character_id: int | None  # None is an NPC, who has ratings of their own.
    ratings: Ratings = ()
    first_round: int = 1
    used: tuple[str, ...] = ()
    gone: bool = False

    @property
    def key(self) -> str:
        return str(self.character_id or f"npc {fold(self.name)}")


@dataclass(frozen=True, slots=True)
class Play:
    key: str
    name: str
    side: Side
    check: Check | None  # None is a pass.


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    plays: tuple[Play, ...]

    def deciding(self, side: Side) -> Play | None:
        """The best seeker, or the worst hider."""
        rolled = (play for play in self.plays if play.side is side and play.check)
        return (max if side is Side.SEEKERS else min)(rolled, key=_successes, default=None)

    def score(self, side: Side) -> int:
        return _successes(self.deciding(side))

    @property
    def void(self) -> bool:
        return not any(play.check for play in self.plays)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.score(side) > self.score(side.other)), None)


@dataclass(frozen=True, slots=True)
class Hunt:
    party: tuple[Searcher, ...]
    interval: int
    attempt: int = 1
    round: int = 1  # The one that is open, or is next.
    phase: Phase = Phase.RESTING
    due: int | None = None  # An open round's deadline, or the next one's opening.
    reminded: bool = False
    plays: tuple[Play, ...] = ()
    victories: tuple[Side, ...] = ()
    voids: int = 0
    winner: Side | None = None

    def side(self, side: Side) -> list[Searcher]:
        return [each for each in self.party if each.side is side and not each.gone]

    def find(self, key: str) -> Searcher | None:
        return next((each for each in self.party if each.key == key), None)

    def sought_by(self, who: Searcher) -> bool:
        """Leaving before the end does not spare a seeker the loss."""
        return any(each.key == who.key and each.side is Side.SEEKERS for each in self.party)

    @property
    def waiting(self) -> list[Searcher]:
        acted = {play.key for play in self.plays}
        due = (each for each in self.party if not each.gone and each.first_round <= self.round)
        return [each for each in due if each.key not in acted] if self.phase is Phase.OPEN else []


def opened(hunt: Hunt, now: int) -> Hunt:
    voids = 0 if hunt.phase is Phase.PAUSED else hunt.voids
    return replace(
        hunt, phase=Phase.OPEN, due=now + hunt.interval if hunt.interval else None, reminded=False, voids=voids
    )


def require_turn(rule: SearchRule, hunt: Hunt, who: Searcher, traits: tuple[str, ...] = ()) -> None:
    if hunt.phase is not Phase.OPEN:
        raise RuleError("No round is open. The scoreboard says what comes next.")
    if all(each.key != who.key for each in hunt.waiting):
        late = who.first_round > hunt.round
        raise RuleError(f"{who.name} {'counts from the next round' if late else 'has acted in this round already'}.")
    if spent := [name for name in pool.unusual(rule, who.side, traits) if fold(name) in who.used]:
        raise RuleError(f"{who.name} has used {' and '.join(spent)} in this search already.")


def played(rule: SearchRule, hunt: Hunt, who: Searcher, check: Check | None, now: int) -> Hunt:
    traits = tuple(each.name for each in check.traits) if check else ()
    require_turn(rule, hunt, who, traits)
    hunt = with_searcher(hunt, replace(who, used=(*who.used, *map(fold, pool.unusual(rule, who.side, traits)))))
    plays = (*hunt.plays, Play(who.key, who.name, who.side, check))
    return replace(hunt, plays=plays, due=hunt.due or now + window(rule, hunt))


def closed(rule: SearchRule, hunt: Hunt, now: int) -> tuple[Hunt, Round]:
    """Silence is a pass."""
    result = Round(hunt.round, (*hunt.plays, *(Play(each.key, each.name, each.side, None) for each in hunt.waiting)))
    victories = (*hunt.victories, result.winner) if result.winner else hunt.victories
    hunt = replace(hunt, plays=(), victories=victories, voids=hunt.voids + 1 if result.void else 0)
    if result.winner and victories.count(result.winner) >= rule.victories:
        return ended(hunt, result.winner), result
    hunt = replace(hunt, round=hunt.round + 1)
    if hunt.voids >= rule.voids:
        return replace(hunt, phase=Phase.PAUSED, due=None), result
    rests = hunt.interval and hunt.due and hunt.due > now
    return replace(hunt, phase=Phase.RESTING) if rests else opened(hunt, now), result


def ended(hunt: Hunt, winner: Side | None) -> Hunt:
    return replace(hunt, phase=Phase.OVER, due=None, winner=winner, plays=())


def joined(hunt: Hunt, who: Searcher) -> Hunt:
    """One who left can come back to the same side, with the same traits used up."""
    if (earlier := hunt.find(who.key)) and (not earlier.gone or earlier.side is not who.side):
        raise RuleError(f"{who.name} {'was' if earlier.gone else 'is'} one of the {earlier.side} in this search.")
    if not earlier and sum(each.side is who.side for each in hunt.party) >= MAX_SIDE:
        raise RuleError(f"A side has {MAX_SIDE} at most.")
    who = replace(earlier or who, gone=False, first_round=hunt.round + (hunt.phase is Phase.OPEN))
    return with_searcher(hunt, who) if earlier else replace(hunt, party=(*hunt.party, who))


def conceded(hunt: Hunt, who: Searcher) -> Hunt:
    """The side loses when its last member gives up."""
    if len(hunt.side(who.side)) == 1:
        return ended(hunt, who.side.other)
    return with_searcher(hunt, replace(who, gone=True))


def with_searcher(hunt: Hunt, who: Searcher) -> Hunt:
    return replace(hunt, party=tuple(who if each.key == who.key else each for each in hunt.party))


def renamed(hunt: Hunt, names: Mapping[str, str]) -> Hunt:
    """`names` is by key."""
    party = tuple(replace(each, name=names.get(each.key, each.name)) for each in hunt.party)
    plays = tuple(replace(each, name=names.get(each.key, each.name)) for each in hunt.plays)
    return replace(hunt, party=party, plays=plays)


def attempt_of(rule: SearchRule, party: Sequence[Searcher], earlier: Sequence[Hunt]) -> int:
    """Each seeker keeps their own count, and the highest stands. `earlier` is the searches for the same thing that
    somebody won, newest first."""
    seekers = (each for each in party if each.side is Side.SEEKERS and not each.gone)
    latest = (next((hunt for hunt in earlier if hunt.sought_by(who)), None) for who in seekers)
    return max((next_attempt(rule, last) for last in latest), default=1)


def next_attempt(rule: SearchRule, last: Hunt | None) -> int:
    """`last` is a seeker's latest search for the same thing."""
    if not last or last.winner is not Side.HIDERS:
        return 1
    if last.attempt >= rule.attempts:
        raise RuleError(f"The hiders have won all {rule.attempts} searches for that, and there can be no more.")
    return last.attempt + 1


def window(rule: SearchRule, hunt: Hunt) -> int:
    return hunt.interval or rule.hours_to_act * HOUR


def reminder(rule: SearchRule, hunt: Hunt) -> int | None:
    """When the last quarter of a round begins."""
    return hunt.due - window(rule, hunt) // 4 if hunt.due and hunt.phase is Phase.OPEN else None


def wake(rule: SearchRule, hunt: Hunt) -> int | None:
    """When time next does something."""
    return (None if hunt.reminded else reminder(rule, hunt)) or hunt.due


def restored(rule: SearchRule, hunt: Hunt, now: int) -> Hunt:
    """A round or an interval that an undo brings back, with little or no time left, gets a fresh deadline."""
    late = (at := reminder(rule, hunt) or hunt.due) and at <= now
    return replace(hunt, due=now + window(rule, hunt), reminded=False) if late else hunt


def _successes(play: Play | None) -> int:
    return play.check.successes if play and play.check else 0
