"""Everything, in random order. MACHINE_GAMES and MACHINE_SEED make a longer or a different run."""

import json
import os
from collections import Counter
from contextlib import AsyncExitStack, closing

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from bot.play import character, journal
from bot.play.contract import board
from bot.play.features import FEATURES
from bot.play.rumors import stock
from bot.play.search import viewing
from tests.machine import moves
from tests.machine.hands import Hands, controls
from tests.machine.stage import Stage
from tests.machine.twins import Twins
from tests.support.storage import dump
from tests.support.watch import assert_purses_equal_ledgers

GAMES = int(os.environ.get("MACHINE_GAMES", "2"))
SEED = int(os.environ.get("MACHINE_SEED", "1"))
LONG_RUN = 20
EXTRA_ROUNDS = max(2, GAMES // 2)  # While something is still unplayed.
SETTINGS = settings(
    max_examples=2, stateful_step_count=50, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)

PLAYERS = ("Ana", "Ben", "Eli")
TROUBLES = ("A rival spy", "Moral quandary", "Sudden expense", "Blackmail", "Cover blown")
ACTIVITIES = ("gather", "spy", "spy", "hire", "cultivate", "research", "research")


class Campaigns(RuleBasedStateMachine):
    """Besides what is asserted here, `Twins.do` holds secrecy, `Hands` ownership, and the table's watch the limits."""

    def __init__(self, new_table, played, number, tried):
        super().__init__()
        self.number, self.tried = number, tried
        self.stage, self.stack, self.played = Stage(), AsyncExitStack(), played
        self.stage.run(self._set_up(new_table))

    async def _set_up(self, new_table):
        self.table = await self.stack.enter_async_context(new_table())
        self.twins = Twins(self.table)
        self.hands = Hands(self.twins, self.played, self.tried)
        await self.twins.set_up()

    def teardown(self):
        self.played |= {kind for (kind,) in self.twins.first.select("kind", "decision", "outcome != 'OPEN'")}
        with closing(self.stage):
            self.stage.run(self.stack.aclose())

    # One rule, because Hypothesis switches rules off for whole games, and a game needs them all to get anywhere.
    @rule(rng=st.randoms(use_true_random=True))
    def turn(self, rng):
        rng.seed(f"{self.number}:{rng.random()}:{self.hands.tried.total()}")  # Hypothesis likes to repeat itself.
        chances = {
            self.any_command: 1,
            self.an_activity: 0.7,
            self.an_old_card: 1,
            self.a_look: 0.5,
            self.an_old_mistake: 0.1,
            self.a_trouble: 0.3,
            self.a_contract: 0.2,
            self.a_search: 0.3,
            self.a_day_goes_by: 0.05,
            self.closed_direct_messages: 0.06,
            self.suggestions: 1,
            self.an_intruder: 0.5,
            self.an_outsider: 0.3,
            self.a_move_and_its_undo: 0.3,
            self.the_inboxes: 0.15,
            self.a_restart: 0.04,
        }
        for move, chance in rng.sample(list(chances.items()), len(chances)):
            if rng.random() < chance:
                self.stage.run(move(rng))

    @invariant()
    def purses_equal_ledgers(self):
        assert_purses_equal_ledgers(self.table.database)

    @invariant()
    def each_target_has_one_operation_and_no_spy_works_one_that_is_over(self):
        running = self.twins.first.select("character_id, key", "operation", "open AND pursuit = 'TRACKER'")
        assert len(set(running)) == len(running)
        assert not self.twins.first.select("key", "operation", "hired IS NOT NULL AND NOT open")

    async def an_old_mistake(self, rng):
        latest = sorted(
            self.twins.first.select("number", "log_entry", "images IS NOT NULL AND campaign.name = 'Gull Harbor'")
        )
        preview = await self.hands.run(rng, "Dana", "dm undo", {"action": str(rng.choice(latest[-6:])[0])})
        for confirm in controls(*preview)[:1]:
            await self.hands.tap(rng, "Dana", confirm)

    async def any_command(self, rng):
        command = self.hands.least_tried(rng, moves.COMMANDS, "/{}".format)
        annex = rng.random() < 0.15
        dms, players = (["Zed"], ["Ana"]) if annex else (["Dana", "Dana", "Eli"], PLAYERS)
        who = rng.choice(dms if command in moves.FOR_DMS else players)
        if command == "campaign dm":
            who, annex = "Dana", False
        await self._follow(rng, who, command, annex=annex)

    async def an_activity(self, rng):
        annex = rng.random() < 0.15
        await self._follow(rng, "Ana" if annex else rng.choice(PLAYERS), rng.choice(ACTIVITIES), annex=annex)

    async def a_look(self, rng):
        await self._follow(rng, rng.choice(PLAYERS), rng.choice(["status", "status", "journal"]), annex=False)
        if rng.random() < 0.4:
            await self._follow(
                rng,
                "Dana",
                rng.choice(["dm condition", "dm advance", "campaign dm", "prep list", "campaign settings"]),
                annex=False,
            )

    async def a_trouble(self, rng):
        """The DM brings one about, and the spy presses on."""
        owner = "(SELECT character.name || ':' || member.name FROM character JOIN member ON member.id = member_id"
        running = self.twins.first.select(
            f"{owner} WHERE character.id = character_id), scheme",
            "operation",
            "open AND pursuit = 'TRACKER' AND campaign.name = 'Gull Harbor'",
        )
        if running:
            whose, scheme = rng.choice(sorted(running))
            target = json.loads(scheme)["target"]
            name, _, who = whose.rpartition(":")
            trouble = self.hands.least_tried(rng, TROUBLES)
            self.hands.tried[trouble] += 1
            await self.hands.run(rng, "Dana", "dm condition", {"character": name, "add": trouble, "target": target})
            if trouble == "Blackmail":
                await self.hands.run(rng, "Dana", "dm session", {})
            await self.hands.run(rng, who, "spy", {"target": target, "character": name})

    async def a_contract(self, rng):
        """Ana takes one, time passes, and she strikes."""
        for who, command in (("Ana", "contract board"), ("Dana", "dm advance"), ("Ana", "contract attempt")):
            await self._follow(rng, who, command, annex=False)

    async def a_search(self, rng):
        await self._follow(
            rng, rng.choice([*PLAYERS, "Dana"]), rng.choice(["search show", "search check"]), annex=False
        )

    async def a_day_goes_by(self, _):
        """Real time, which both twins share."""
        await self.twins.wait(86_400)

    async def closed_direct_messages(self, rng):
        """The next one to somebody fails."""
        who = rng.choice([*PLAYERS, "Dana"])
        for twin in self.twins.both:
            path = f"/channels/{twin.table.people[who].member.user.dm_channel.id}/messages"
            self.table.env.inject_error("POST", path, status=403, code=50007, times=1)

    async def an_outsider(self, rng):
        """A stranger, the other campaign's DM or a player tries what is not for them."""
        command = rng.choice([each for each in moves.COMMANDS if each not in ("character create", "character claim")])
        who = rng.choice(["Sam", "Zed", "Ben"] if command in moves.FOR_DMS else ["Sam", "Zed"])
        options, before = moves.COMMANDS[command](rng), dump(self.table)
        options.pop("channel", None)  # They cannot see the den, to name it.
        await self.hands.run(rng, who, command, {name: moves.unsalted(value) for name, value in options.items()})
        assert dump(self.table) | {"decision": []} == before | {"decision": []}

    async def an_old_card(self, rng):
        """One tap, or two while some kind of control is untried."""
        for turn in range(2):
            who, control = self.hands.least_tried(rng, self._on_screens(), lambda each: each[1].kind)
            if not turn or not self.hands.tried[control.kind]:
                await self._go_on(rng, who, await self.hands.tap(rng, who, control))

    async def an_intruder(self, rng):
        if offered := self._on_screens():
            who, control = self.hands.least_tried(rng, offered, lambda each: f"forged {each[1].kind}")
            self.hands.tried[f"forged {control.kind}"] += 1
            await self.hands.intrude(rng, who, control)

    async def suggestions(self, rng):
        options = rng.sample(every := _completed(self.hands), len(every))
        for command, option in sorted(options, key=lambda each: self.hands.tried["/{} {}".format(*each)])[:2]:
            await self.hands.suggest(rng, rng.choice([*PLAYERS, "Dana", "Sam", "Zed"]), command, option)

    async def a_move_and_its_undo(self, rng):
        first, before = self.twins.first, dump(self.table)
        entries = set(first.select("it.id", "log_entry"))
        await rng.choice([self.any_command, self.an_activity, self.an_old_card])(rng)
        rows = first.select("number, campaign.name, images IS NOT NULL, it.id", "log_entry")
        fresh = sorted((row for row in rows if (row[3],) not in entries), reverse=True)
        if not all(undoable for _, _, undoable, _ in fresh):
            return
        for number, campaign, *_ in fresh:
            dm, annex = ("Zed", True) if campaign == "The Annex" else ("Dana", False)
            confirm = controls(*await self.hands.run(rng, dm, "dm undo", {"action": str(number)}, annex=annex))[0]
            assert "Undone" in (await self.hands.tap(rng, dm, confirm))[0]
        assert dump(self.table) == before

    async def the_inboxes(self, rng):
        """No dead ends: all that waits on someone can be answered by them, with no Dismiss."""
        for who in rng.sample([*PLAYERS, "Dana"], 4):
            for _ in range(100):
                status = controls(*await self.hands.run(rng, who, "status", {}))
                if not (answer := [each for each in status if each.name == "Answer"]):
                    break
                cards = await self.hands.tap(rng, who, answer[0])
                ways = [each for each in controls(*cards) if each.name not in ("Skip", "Dismiss", "Waiting on players")]
                await self._answer(rng, who, sorted(ways, key=lambda each: self._reluctance(rng, each)))
            else:
                raise AssertionError(f"{who}'s decisions never end.")

    async def a_restart(self, _):
        await self.table.restart()

    async def _answer(self, rng, who, ways):
        before = dump(self.table)["decision"]
        for way in ways:
            await self.hands.tap(rng, who, way, careless=False)
            if dump(self.table)["decision"] != before:
                return
        raise AssertionError(f"None of {[way.name for way in ways]} leads anywhere.")

    async def _follow(self, rng, who, command, *, annex):
        options = {
            name: moves.unsalted(value) if annex else value for name, value in moves.COMMANDS[command](rng).items()
        }
        await self._go_on(rng, who, await self.hands.run(rng, who, command, options, annex=annex))

    async def _go_on(self, rng, who, cards):
        """Keep a reply for later, and perhaps tap on through it."""
        while offered := controls(*cards):
            for twin, card in zip(self.twins.both, cards, strict=True):
                twin.screens[who].append(card)
            control = min(offered, key=lambda each: self._reluctance(rng, each))
            if self._reluctance(rng, control) > 2:
                return
            cards = await self.hands.tap(rng, who, control)

    def _on_screens(self):
        return [(who, each) for who in (*PLAYERS, "Dana", "Zed") for each in self.hands.on_screen(who)]

    def _reluctance(self, rng, control):
        """What is untried comes first. After that, a game in which all is withdrawn and refused would get nowhere."""
        if not self.hands.tried[control.kind]:
            return rng.random()
        return 1 + rng.random() * (6 if control.name in ("Withdraw", "Dismiss", "Refuse", "Give up") else 2)


def _completed(hands):
    return [
        (name, each.name)
        for name, command in hands.registered().items()
        for each in command.parameters
        if each.autocomplete
    ]


def _due(hands):
    """Which rare cards come up changes with any change to the game, so only a long run must meet them all."""
    commands = {f"/{name}" for name in hands.registered()} | {"/{} {}".format(*each) for each in _completed(hands)}
    return commands | FEATURES.controls.keys() | FEATURES.questions.keys() if GAMES >= LONG_RUN else commands


@pytest.mark.on(os.environ.get("MACHINE_DATABASE", "sqlite"))
def test_secrets_stay_secret_and_the_books_balance_whatever_is_played(new_table, monkeypatch):
    for short_pages in (board, character, journal, stock, viewing):
        monkeypatch.setattr(short_pages, "PAGE", 2)
    played, games = set(), []
    for number in range(SEED, SEED + GAMES // SETTINGS.max_examples + EXTRA_ROUNDS):
        tried = sum((each.hands.tried for each in games), Counter())

        @seed(number)
        def game(number=number, tried=tried):
            games.append(Campaigns(new_table, played, number, tried))
            return games[-1]

        run_state_machine_as_test(game, settings=SETTINGS)
        unplayed = sorted(_due(games[0].hands) - played - {"erase"})  # Which would take a player away.
        print(f"Unplayed after {len(games)} games: {unplayed}")
        if len(games) >= GAMES and not unplayed:
            break
    assert not unplayed, f"Never played: {', '.join(unplayed)}"
    assert any(each.twins.dms_saw_a_difference for each in games)
