from contextlib import suppress
from dataclasses import replace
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


HOUR, DAY = 3600, 86400
MIRA, CORVIN, BESS = Searcher("Mira", SEEKERS, 1), Searcher("Corvin", HIDERS, 2), Searcher("Bess", SEEKERS, None)


def begun(interval=0, party=(MIRA, CORVIN)):
    """At 1,000 seconds."""
    return hunt.opened(Hunt(party, interval), 1000)


def act(state, who, rolled, now=1000):
    return hunt.played(RULE, state, state.find(who.key), rolled, now)


def test_each_side_has_its_basic_pair_and_its_difficulty():
    assert [(*pool.traits(RULE, side, "", ""), pool.difficulty(RULE, side, 1)) for side in Side] == [
        ("Perception", "Streetwise", 7),
        ("Reason", "Streetwise", 6),
    ]


def test_a_hiders_perception_needs_a_justification_and_a_seekers_does_not():
    assert [pool.unusual(RULE, side, ["perception", "Streetwise"]) for side in Side] == [[], ["perception"]]


def test_a_trait_is_named_as_a_sheet_would_hold_it():
    assert pool.traits(RULE, HIDERS, "charisma", "law/Civil") == ("Charisma", "Law Civil")


@pytest.mark.parametrize(
    ("typed", "cause"), [("streetwise", "two different"), ("Reason 3", "without its rating"), ("a" * 31, "30 char")]
)
def test_what_is_not_an_attribute_is_refused(typed, cause):
    with pytest.raises(RuleError, match=cause):
        pool.traits(RULE, HIDERS, typed, "")


def test_mira_rolls_a_d10_for_each_point_and_a_seven_succeeds(dice):
    ratings = pool.rated((Rating("perception", 3),), ["Perception", "Law"])
    assert pool.roll(RULE, Settings(), ratings, "Court rolls", 7, dice.load(6, 7, 10)) == Check(
        (Rating("Perception", 3), Rating("Law", 0)), "Court rolls", 7, Rolled("3d10", (6, 7, 10), 23), 2
    )


@pytest.mark.parametrize("rating", [-1, 11])
def test_a_trait_is_rated_from_0_to_10(rating):
    assert pool.rated((Rating("Law", 10),), ["Law"]) == (Rating("Law", 10),)
    with pytest.raises(RuleError, match="from 0 to 10"):
        pool.rated((Rating("Law", rating),), ["Law"])


def test_with_no_interval_the_deadline_is_a_day_after_the_first_roll_and_the_next_round_opens_at_once():
    first = act(begun(), MIRA, check(2), now=5000)
    both = act(first, CORVIN, check(1), now=6000)
    after, _ = hunt.closed(RULE, both, 6000)
    assert (begun().due, first.due, both.due) == (None, 5000 + DAY, 5000 + DAY)
    assert (after.phase, after.round, after.due, after.victories) == (Phase.OPEN, 2, None, (SEEKERS,))


@pytest.mark.parametrize(("now", "phase", "due"), [(4599, Phase.RESTING, 4600), (4600, Phase.OPEN, 8200)])
def test_an_interval_is_both_the_deadline_and_the_least_time_between_openings(now, phase, due):
    after, _ = hunt.closed(RULE, act(begun(HOUR), MIRA, check(2), now=2000), now)
    assert (after.phase, after.due) == (phase, due)


def test_silence_is_a_pass_and_a_side_with_no_roll_scores_nothing():
    _, result = hunt.closed(RULE, act(begun(), MIRA, check(1)), 1000)
    assert result == Round(1, (Play(MIRA.key, "Mira", SEEKERS, check(1)), Play(CORVIN.key, "Corvin", HIDERS, None)))
    assert (result.score(HIDERS), result.winner) == (0, SEEKERS)


def test_only_two_void_rounds_running_pause_a_search_and_it_resumes_afresh():
    def close(state):
        return hunt.closed(RULE, state, state.due)[0]

    void = close(close(act(close(begun(HOUR)), MIRA, check(0))))
    paused = close(void)
    assert (void.phase, paused.phase, paused.due) == (Phase.OPEN, Phase.PAUSED, None)
    assert close(hunt.opened(paused, DAY)).phase is Phase.OPEN


def test_the_fifth_victory_wins_at_four_all():
    after, _ = hunt.closed(RULE, act(replace(begun(), victories=(*Side,) * 4), CORVIN, check(1)), 1000)
    assert (after.phase, after.winner, after.due, after.waiting) == (Phase.OVER, HIDERS, None, [])


def test_law_serves_each_seeker_once_and_streetwise_for_ever():
    state, _ = hunt.closed(RULE, act(begun(party=(MIRA, BESS, CORVIN)), MIRA, check(1, "Law", "Streetwise")), 1000)
    with pytest.raises(RuleError, match="Mira has used law"):
        act(state, MIRA, check(1, "law"))
    assert act(act(state, BESS, check(1, "Law")), MIRA, check(1, "Streetwise")).waiting == [CORVIN]


def test_nobody_rolls_twice_or_between_rounds():
    rolled = act(begun(HOUR), MIRA, check(1))
    with pytest.raises(RuleError, match="acted in this round"):
        act(rolled, MIRA, check(5))
    with pytest.raises(RuleError, match="No round is open"):
        act(hunt.closed(RULE, rolled, 1000)[0], CORVIN, check(5))


def test_one_who_joins_counts_from_the_next_round():
    state = hunt.joined(begun(), BESS)
    with pytest.raises(RuleError, match="from the next round"):
        act(state, BESS, check(1))
    for opened in (hunt.closed(RULE, state, 1000)[0], hunt.opened(hunt.joined(Hunt((MIRA, CORVIN), 0), BESS), 0)):
        assert [each.name for each in opened.waiting] == ["Mira", "Corvin", "Bess"]


def test_one_who_left_comes_back_only_to_the_same_side_with_the_same_traits_used():
    state = act(begun(party=(MIRA, BESS, CORVIN)), MIRA, check(1, "Law"))
    with pytest.raises(RuleError, match="is one of the seekers"):
        hunt.joined(state, MIRA)
    state = hunt.conceded(state, state.find(MIRA.key))
    with pytest.raises(RuleError, match="was one of the seekers"):
        hunt.joined(state, replace(MIRA, side=HIDERS))
    assert state.side(SEEKERS) == [BESS]
    assert hunt.joined(state, MIRA).party == (replace(MIRA, used=("law",), first_round=2), BESS, CORVIN)


def test_a_side_has_twelve_at_most():
    state = begun(party=(CORVIN, *(Searcher(f"Guard {number}", SEEKERS, None) for number in range(11))))
    with pytest.raises(RuleError, match="12 at most"):
        hunt.joined(full := hunt.joined(state, MIRA), BESS)
    assert len(hunt.joined(hunt.conceded(full, MIRA), MIRA).side(SEEKERS)) == 12


def test_the_last_of_a_side_to_concede_loses():
    after = hunt.conceded(act(begun(), MIRA, check(1)), CORVIN)
    assert (after.phase, after.winner, after.plays) == (Phase.OVER, SEEKERS, ())


@pytest.mark.parametrize("last", [None, Hunt((), 0, 4, winner=SEEKERS)])
def test_only_a_win_for_the_hiders_makes_the_next_search_a_retry(last):
    assert hunt.next_attempt(RULE, last) == 1


def test_time_brings_a_reminder_in_the_last_quarter_then_the_deadline_and_in_a_rest_the_opening():
    state = begun(HOUR)
    resting, _ = hunt.closed(RULE, state, 1000)
    reopened = hunt.opened(replace(resting, reminded=True), 4600)
    states = (state, replace(state, reminded=True), resting, reopened, begun())
    assert [hunt.wake(RULE, each) for each in states] == [3700, 4600, 4600, 7300, None]


def test_an_undo_gives_a_round_a_fresh_deadline_only_in_its_last_quarter():
    state = replace(begun(HOUR), reminded=True)
    assert hunt.restored(RULE, state, 3699) == state
    assert hunt.restored(RULE, state, 3700) == replace(state, due=3700 + HOUR, reminded=False)
    assert hunt.restored(RULE, begun(), DAY) == begun()


def test_a_round_in_which_both_pass_is_void_and_nobodys_victory():
    after, result = hunt.closed(RULE, act(act(begun(), MIRA, None), CORVIN, None), 1000)
    assert (result.void, after.victories) == (True, ())


def test_with_no_interval_the_reminder_and_an_undo_go_by_the_day_to_act():
    state = act(begun(), MIRA, check(1), now=0)
    assert hunt.wake(RULE, state) == 18 * HOUR
    assert hunt.restored(RULE, state, 18 * HOUR).due == 18 * HOUR + DAY


def test_a_table_that_counts_tens_twice(dice):
    assert pool.roll(RULE, Settings(tens_twice=True), (Rating("Law", 2),), "", 7, dice.load(9, 10)).successes == 3
