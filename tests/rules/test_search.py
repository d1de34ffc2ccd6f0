from contextlib import suppress
from fractions import Fraction
from math import comb

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Rolled
from rules.errors import RuleError
from rules.ruleset import Side, default_ruleset
from rules.search import hunt, pool
from rules.search.hunt import Hunt, Phase, Play, Round, Searcher
from rules.search.pool import Check
from rules.settings import Settings
from rules.sheet import Rating

RULE = default_ruleset().search
SEEKERS, HIDERS = Side


def check(successes, *traits):
    return Check(tuple(Rating(name, 1) for name in traits), "", 7, Rolled("1d10", (1,), 1), successes)


def round_of(seekers, hiders):
    scores = [(SEEKERS, each) for each in seekers] + [(HIDERS, each) for each in hiders]
    return Round(1, tuple(Play("", "", side, None if score is None else check(score)) for side, score in scores))


@pytest.mark.parametrize(
    ("seekers", "hiders", "winner"),
    [
        ((1, 3), (4, 2), SEEKERS),
        ((2,), (4, 2), None),
        ((1,), (2, None), HIDERS),
        ((1,), (None,), SEEKERS),
        ((None,), (0,), None),
    ],
)
def test_the_best_seeker_meets_the_worst_hider(seekers, hiders, winner):
    assert round_of(seekers, hiders).winner is winner


@pytest.mark.parametrize(
    ("settings", "count"),
    [({}, 2), ({"tens_twice": True}, 3), ({"ones_cancel": True}, 0), ({"ones_cancel": True, "tens_twice": True}, 0)],
)
def test_successes(settings, count):
    assert pool.successes(RULE, Settings(**settings), (1, 1, 1, 6, 7, 10), 7) == count


@pytest.mark.parametrize(
    ("seekers", "hiders", "settings", "odds"),
    [
        ((6,), (6,), Settings(), (0.259560, 0.526995, 0.139770)),
        ((7, 6, 5), (7, 6), Settings(), (0.618079, 0.156125, 0.979725)),
        ((7, 6, 5), (7, 6), Settings(ones_cancel=True), (None, None, 0.990452)),
    ],
)
def test_the_odds_of_a_round_and_of_discovery(seekers, hiders, settings, odds):
    def scores(side, dice):
        needed = pool.difficulty(RULE, side, 1)
        return (
            icepool.d10.pool(dice).expand().map(lambda faces: pool.successes(RULE, settings, faces, needed), star=False)
        )

    sides = [scores(SEEKERS, each) for each in seekers] + [scores(HIDERS, each) for each in hiders]
    winners = icepool.map(lambda *each: round_of(each[: len(seekers)], each[len(seekers) :]).winner or "tie", *sides)
    seek, hide = winners.probability(SEEKERS), winners.probability(HIDERS)
    won = Fraction(seek, seek + hide)
    discovery = sum(
        comb(RULE.victories - 1 + lost, lost) * won**RULE.victories * (1 - won) ** lost
        for lost in range(RULE.victories)
    )
    assert [
        round(float(ours), 6) if stated else None for ours, stated in zip((seek, hide, discovery), odds, strict=True)
    ] == [*odds]


def test_retries_are_at_8_9_and_10_and_there_is_no_fifth():
    lost = [Hunt((), 0, attempt, winner=HIDERS) for attempt in (1, 2, 3, 4)]
    assert [pool.difficulty(RULE, SEEKERS, hunt.next_attempt(RULE, each)) for each in lost[:3]] == [8, 9, 10]
    assert pool.difficulty(RULE, HIDERS, 4) == 6
    with pytest.raises(RuleError):
        hunt.next_attempt(RULE, lost[3])


MOVES = st.tuples(
    st.sampled_from(["roll"] * 8 + ["pass", "join", "leave", "wait"]),
    st.integers(0, 5),
    st.integers(0, 3),
    st.sampled_from(["Reason", "Perception", "Hide", "hide", "Law"]),
)


class Game:
    def __init__(self, interval):
        self.now, self.rounds = 0, []
        self.state = hunt.opened(Hunt((self.searcher(0), self.searcher(1)), interval), 0)

    def searcher(self, number):
        return Searcher(str(number), (SEEKERS, HIDERS)[number % 2], number + 1)

    def move(self, move, number, successes, trait):
        who = self.state.find(str(number + 1))
        if move == "join":
            self.state = hunt.joined(self.state, self.searcher(number))
        elif move == "wait":
            self.wait()
        elif who and not who.gone and move == "leave":
            self.state = hunt.conceded(self.state, who) if self.state.side(who.side)[1:] else self.state
        elif who:
            rolled = check(successes, trait, "Streetwise") if move == "roll" else None
            self.state = hunt.played(RULE, self.state, who, rolled, self.now)
        if self.state.phase is Phase.OPEN and not self.state.waiting:
            self.close()

    def wait(self):
        """Until the next deadline or opening. A pause is ended."""
        self.now = self.state.due or self.now
        if self.state.phase is not Phase.OPEN:
            self.state = hunt.opened(self.state, self.now)
        elif self.state.due:
            self.close()

    def close(self):
        self.state, result = hunt.closed(RULE, self.state, self.now)
        self.rounds.append(result)


@given(st.sampled_from([0, 3600]), st.lists(MOVES, min_size=30, max_size=120))
def test_no_order_of_play_ties_at_five_rolls_twice_reuses_a_trait_or_gets_stuck(interval, moves):
    game = Game(interval)
    for move in moves:
        if game.state.phase is not Phase.OVER:
            with suppress(RuleError):
                game.move(*move)
    for _ in range(40):  # From wherever that has led, one seeker's rolls and the clock finish it.
        for who in game.state.waiting:
            game.move("roll", who.character_id - 1, 3 * (who.side is SEEKERS), RULE.sides[who.side].attribute)
        if game.state.phase in (Phase.RESTING, Phase.PAUSED):
            game.wait()
    state = game.state
    assert state.victories.count(state.winner) == 5 > state.victories.count(state.winner.other)
    assert all(len({play.key for play in each.plays}) == len(each.plays) for each in game.rounds)
    used = [
        (play.key, name.lower())
        for each in game.rounds
        for play in each.plays
        if play.check
        for name in pool.unusual(RULE, play.side, [trait.name for trait in play.check.traits])
    ]
    assert len(set(used)) == len(used)
