"""Two servers on one bot, whose campaigns differ only in their secrets. Whatever is done, is done on both."""

import json
import random
import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import discord

from bot.demo.table import Table
from bot.play import roll
from rules import gather, hire
from rules.contract import failure
from tests.machine.moves import CHARACTERS, LIE, SECRET
from tests.support.party import GOOD, MIXED, POOR, SPECIAL, Party
from tests.support.secrecy import anonymous
from tests.support.storage import query

WORDS = ("heron", "otter")
BODY = {"abilities": "DEX 9", "hp": 5, "armor": False, "magic": 0, "race": "Elf"}


class Twin:
    """Dana runs Gull Harbor, with Eli, who also plays. Zed runs the Annex, where Ana plays too. Sam is a stranger."""

    def __init__(self, table, word):
        self.table, self.word = table, word
        self.screens = defaultdict(list)  # Each person's replies that have controls.
        self.revealed = set()

    async def set_up(self):
        table = self.table
        party = await Party.gather_at(table)
        await party.settings(actions=0, ask_first=True)
        await (await party.co_dm()).run("character create", name="Ilse", gold=5000)
        for character in CHARACTERS:
            await party.dm.run("dm relation", character=character, who="Old Tam", tier="intimate")
        await party.hire("Bess", "none", party.ben, target="the docks", steps="9", clues=self.clues(3, 3))
        party.dice(*[6] * 8)
        await party.advance(days=28)
        await party.gather(edges="a hat")
        await party.settings(ask_first=False)
        await party.dm.run(
            "dm condition", character="Mira", add="Hunted", secret=True, target=self.typed(f"0.1 {SECRET}")
        )
        await party.ana.run("spy", target="the Mint", goal="The dies", plan="The roof")
        party.dice(1, 1, 1, 8)
        await party.dm.fill(party.dm.mail[-1], "Approve", steps="6", clues=self.clues(2, 6))
        await table.people["Eli"].run("hire", target="the Duke", goal="His debts", who="Old Tam")
        await party.hire("Ivo", "none", target="the tower", clues=self.clues(4, 5))
        operation = await party.ana.choose(await party.ana.run("status"), "the tower")
        self.screens["Ana"].append(await party.ana.tap(operation, "Dismiss the spy"))
        await self._start_clocks(party)
        await self._start_contracts(party)
        await self._start_search(party)
        await self._start_rarities(party)
        table.seat("Sam")
        table.annex = table.guild.create_text_channel("annex")
        await table.seat("Zed", manages_server=True).run("campaign setup", table.annex, name="The Annex")
        await party.ana.run("character create", table.annex, name="Mira", gold=60)
        await table.people["Zed"].tap(await table.people["Zed"].run("dm advance", table.annex, days=4), "Confirm")
        await table.people["Zed"].run("campaign calendar", table.annex, real_time=True, time_zone="UTC")
        allowed = discord.PermissionOverwrite(view_channel=True)
        table.den = table.guild.create_text_channel(
            "den",
            overwrites={
                table.guild.default_role: discord.PermissionOverwrite(view_channel=False),
                party.dm.member: allowed,
                table.bot.user: allowed,
            },
        )

    async def _start_clocks(self, party):
        """A question at a wall, a spy under heat, one with points to spend, and a bribe that is wanted."""
        await party.average(gather_style="clocks", spy_style="clocks")
        await party.take_up(self.clues(5, 4).replace("\n", "\n[wall] ", 1), POOR, question="Why eels?")
        await party.take_up("One. [branch: Why not?]\n?\n?", GOOD, question="Who built it?", player=party.ben)
        await party.infiltrate(f"# Who pays?\n{self.clues(6, 9)}", MIXED, attendance="Yes")
        for faces in ((MIXED,), (MIXED,), (MIXED,), (POOR, 4), (POOR, 3)):
            await party.spy(*faces)
        await party.ben.run("spy", target="the Vault", goal="The lock?; The guard?")
        party.dice(GOOD)
        clocks = f"# The lock?\n{self.clues(8, 4)}\n# The guard?\n{self.clues(9, 4)}"
        await party.dm.fill(party.dm.mail[-1], "Approve", clocks=clocks)
        await party.stock("\n".join(self.typed(f"Rumor 0.7{number} {SECRET} {LIE}") for number in range(3)), "eels")
        party.dice(POOR, 1, 1, 1)
        await party.ben.run("gather", about="eels")
        await party.settings(gather_style="trackers", spy_style="trackers")

    async def _start_contracts(self, party):
        """A special contract to write, a hidden revenge, a find, a robbery and a prisoner."""
        await party.settings(adventure_first=False)
        await party.guild(3, 3, 3, 8, SPECIAL, abilities="DEX 12")
        await party.special(level="7")
        for faces in ((61, 5, 6, 45 + (self.word == WORDS[0])), (46, 6, 6, 2), (1, 1, 10)):
            await party.strike(*faces, at=1)
        await self._ready_assassin(party, party.ben, "Odo")
        await party.ben.run("character edit", **BODY)
        party.dice(46, 4, 5, 2, *[4] * 7)
        self.screens["Ben"].append(await party.ben.tap(await party.ben.run("contract attempt"), "Get out"))
        await party.ben.run("character use", character="Corvin")

    async def _start_search(self, party):
        """Long enough for its case file to have pages."""
        await party.search()
        for seeker, hider in ((1, 0), (0, 1), (1, 1)):
            await party.round(seeker, hider)
        self.screens["Ana"].append(await party.ana.tap(party.scoreboard(), "Case file"))

    async def _start_rarities(self, party):
        """Fay leaves a claim, a request to join and two deaths behind. An attempt waits for its assassin's sheet."""
        dm, fay = party.dm, self.table.seat("Fay")
        await dm.tap(await dm.run("campaign roster", file=("roster.csv", b"Name,Gold\nPell,5")), "Confirm")
        await fay.run("character claim", character="Pell")
        for name in ("Nib", "Nob"):
            await self._ready_assassin(party, fay, name)
            await fay.run("character edit", **BODY)
            party.dice(100, 6, 6, 2, 2)
            await fay.run("contract attempt")
        await dm.fill(dm.mail[-1], "Confirm", coins="0")
        self.screens["Dana"].append(await party.condition("Dead"))
        await fay.run("character create", name="Nub")
        await fay.fill(party.scoreboard(), "Join", side="Hiders", who="Nub")
        await self._ready_assassin(party, party.ben, "Ulf")
        self.screens["Ben"].append(await party.ben.run("contract attempt"))
        await party.ben.run("character use", character="Corvin")

    async def _ready_assassin(self, party, player, name):
        await player.run("character create", name=name, classes="Assassin 1", gold=100)
        await party.take(1, 1, 1, 1, player=player, at=1)
        await party.dm.tap(party.dm.mail[-1], "The time is up")

    def clues(self, tracker, steps):
        """Each is told from the others by its number."""
        return "\n".join(f"Clue 0.{tracker}{step} {self.word}" for step in range(steps))

    def typed(self, value):
        if callable(value):
            return value(self.table)
        lie = "[false]" if self.word == WORDS[0] else ""
        return value.replace(SECRET, self.word).replace(LIE, lie) if isinstance(value, str) else value

    def select(self, columns, source, where="true"):
        """Rows of a table, called `it`, in this twin's campaigns."""
        joined = f'"{source}" it JOIN campaign ON campaign.id = it.campaign_id'
        return query(self.table, f"SELECT {columns} FROM {joined} WHERE guild_id = ? AND {where}", self.table.guild.id)

    def dms(self, campaign="Gull Harbor"):
        return {name for (name,) in self.select("it.name", "member", f"is_dm AND campaign.name = '{campaign}'")}

    def masked(self, sent):
        """What was sent, less the secret word wherever the rules have handed its sentence to a character."""
        told = self.select("text", "clue") + self.select("payload", "condition", "NOT secret")
        self.revealed |= set(re.findall(rf"0\.[0-9]+ {self.word}", json.dumps(told)))

        def mask(said):
            return re.sub(rf"(0\.[0-9]+) {self.word}", lambda at: at[1] if at[0] in self.revealed else at[0], said)

        return anonymous(sent, mask)

    @contextmanager
    def own_hidden_dice(self):
        """Each hidden die falls as low as it can in one twin, and as high in the other."""

        class Extreme:
            def randint(_, low, sides):  # noqa: N805
                return low if self.word == WORDS[0] else sides

        flag, trace, for_dms, reaction = gather.flag, hire.trace, roll.for_dms, failure.reaction

        def blindly(act, *args, blind):
            act.dice.source = Extreme() if blind and not act.is_dm else act.dice.source
            for_dms(act, *args, blind=blind)

        with ExitStack() as stack:
            stack.enter_context(patch.object(gather, "flag", lambda *args: flag(*args[:2], Extreme(), *args[3:])))
            stack.enter_context(patch.object(hire, "trace", lambda rule, _: trace(rule, Extreme())))
            stack.enter_context(patch.object(failure, "reaction", lambda rule, _: reaction(rule, Extreme())))
            stack.enter_context(patch.object(roll, "for_dms", blindly))
            yield


class Twins:
    def __init__(self, table):
        second = Table(table.env, table.database, table.dice)
        second.watch = table.watch
        self.both = [Twin(each, word) for each, word in zip((table, second), WORDS, strict=True)]
        self.first = self.both[0]
        self.dms_saw_a_difference = False
        self.unchanged = {}  # The controls on the screen of each person who has been sent nothing since.

    async def set_up(self):
        for twin in self.both:
            twin.table.collect()
            await twin.set_up()

    async def do(self, rng, move):
        """Await `move(twin)` on each, with the same open dice. Only DMs may be able to tell the two apart."""
        seed, results, public, private = rng.random(), [], [], []
        for twin in self.both:
            table, dms = twin.table, twin.dms()
            table.collect()
            table.sent.clear()
            table.dice.afterwards = random.Random(seed)
            with twin.own_hidden_dice():
                results.append(await move(twin))
            for each in table.sent:
                self.unchanged.pop(each.to, None)
            insiders = dms | twin.dms() | {"#den"}
            outside = twin.masked([each for each in table.sent if each.to not in insiders])
            assert twin.word not in str(outside), outside
            public.append({to: said for to, said in outside.items() if to[0] != "Zed"})  # He has hidden dice too.
            private.append(anonymous(each for each in table.sent if each.to in insiders))
        assert public[0] == public[1], public
        assert len({twin.select("count(*)", "log_entry")[0] for twin in self.both}) == 1, "One twin refused it."
        self.dms_saw_a_difference |= private[0] != private[1]
        return results

    async def wait(self, seconds):
        await self.first.table.env.advance_time(seconds)
        self.unchanged.clear()
