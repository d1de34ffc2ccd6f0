"""Two servers on one bot, whose campaigns differ only in their secrets. Whatever is done, is done on both."""

import json
import random
import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from bot.demo.table import Table
from bot.play import roll
from rules import gather, hire
from rules.contract import failure
from tests.machine import starts
from tests.machine.moves import LIE, SECRET
from tests.support.secrecy import anonymous
from tests.support.storage import query

WORDS = ("heron", "otter")


class Twin:
    """Dana runs Gull Harbor, with Eli, who also plays. Zed runs the Annex, where Ana plays too. Sam is a stranger."""

    def __init__(self, table, word):
        self.table, self.word, self.is_first = table, word, word == WORDS[0]
        self.screens = defaultdict(list)  # Each person's replies that have controls.
        self.revealed = set()

    def clues(self, tracker, steps):
        """Each is told from the others by its number."""
        return "\n".join(f"Clue 0.{tracker}{step} {self.word}" for step in range(steps))

    def typed(self, value):
        if callable(value):
            return value(self.table)
        lie = "[false]" if self.is_first else ""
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
                return low if self.is_first else sides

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
            await starts.set_up(twin)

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
