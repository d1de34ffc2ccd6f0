"""The people at the table in most tests, and the scenes that many of them start with."""

from dataclasses import dataclass

from bot.demo.seen import Seen
from bot.demo.table import Person, Table

ASKING = {"about": "the Red Hand", "source": "the dockhands", "how": "I stand a few rounds"}
SCHEME = {"target": "the Customs House", "goal": "Learn who pays", "plan": "I sign on as a porter"}

# A price die, and then 2d6 for each band. A shaky rumor needs a flag die as well.
NOTHING, SHAKY, SOLID = (1, 1, 2), (1, 4, 4), (1, 6, 5)
# The same for spying. All but a clean step need a trouble die as well.
SLIP, STEP_AND_SLIP, STEP = (1, 1, 1), (1, 4, 4), (1, 6, 6)
# A d12, in the clocks style.
POOR, MIXED, GOOD = 5, 6, 11
# In place of a target's level.
SPECIAL = None

QUARRY = "the stolen seal"
QUESTION = "Who built the tower?"

REPUTATION, LOVED_ONE, EXPENSE, FRIEND, SUSPICION, QUANDARY, RIVAL, BLACKMAIL, FROZEN, BLOWN = range(1, 11)


def two_dice(total):
    return total // 2, total - total // 2


async def attached(seen):
    [file] = seen.message.message.attachments
    return await file.read()


def targets(board):
    return [option["label"] for menu in board.controls for option in menu.get("options", ())]


@dataclass
class Party:
    table: Table
    dm: Person
    ana: Person
    ben: Person

    @classmethod
    async def gather_at(cls, table):
        party = cls(table, table.seat("Dana", manages_server=True), table.seat("Ana"), table.seat("Ben"))
        await party.dm.run("campaign setup", name="Gull Harbor")
        await party.ana.run("character create", name="Mira", classes="Fighter 2", gold=1000)
        await party.ben.run("character create", name="Corvin", classes="Thief 5", gold=2000)
        return party

    def dice(self, *faces):
        self.table.dice.load(*faces)

    async def settings(self, **chosen):
        return await self.dm.run("campaign settings", **chosen)

    async def co_dm(self, name="Eli"):
        person = self.table.seat(name)
        await self.dm.run("campaign dm", action="Add", user=person.member)
        return person

    async def advance(self, **options):
        return await self.dm.tap(await self.dm.run("dm advance", **options), "Confirm")

    async def undo(self, **options):
        preview = await self.dm.run("dm undo", **options)
        return await self.dm.tap(preview, preview.buttons[0])

    async def gather(self, *faces, **options):
        """Ana asks around."""
        self.dice(*faces)
        return await self.ana.run("gather", **ASKING | options)

    async def rumor(self, text, **options):
        """Ana hears something solid."""
        await self.gather(*SOLID, **options)
        return await self.dm.fill(self.dm.mail[-1], "Write", text=text)

    async def start_spying(self, *faces, steps="3", **tracker):
        """Ana proposes, Dana sets a tracker, and the first attempt rolls. Returns what Ana is sent."""
        await self.ana.run("spy", **SCHEME)
        self.dice(*faces)
        await self.dm.fill(self.dm.mail[-1], "Approve", steps=steps, **tracker)
        return self.ana.mail[-1]

    async def spy(self, *faces, **options):
        self.dice(*faces)
        return await self.ana.run("spy", target=SCHEME["target"], **options)

    async def trouble(self, *faces, **tracker):
        """Ana's first attempt fails, at a table with no limit on actions. Returns what she is sent."""
        await self.settings(actions=0)
        return await self.start_spying(*SLIP, *faces, **{"clues": "One.\nTwo.\nThree."} | tracker)

    async def give_up(self):
        operation = await self.ana.choose(await self.ana.run("status"), SCHEME["target"])
        return await self.ana.tap(await self.ana.tap(operation, "Give up"), "Confirm")

    async def condition(self, name):
        """The DM's card for one."""
        return await self.dm.choose(await self.dm.run("dm condition"), name)

    async def session(self, **answers):
        return await self.dm.submit(await self.dm.start("dm session"), **{"who": "Mira"} | answers)

    async def prep(self, **answers):
        return await self.dm.submit(await self.dm.start("prep clock"), **{"title": SCHEME["target"]} | answers)

    async def hire(
        self, name="Old Tam", classes="Fighter 1", player=None, character=None, target=SCHEME["target"], **tracker
    ):
        """A friend takes the job, and the DM sets a tracker."""
        player = player or self.ana
        character = character or ("Mira" if player is self.ana else "Corvin")
        await self.dm.run("dm relation", character=character, who=name, tier="friend", classes=classes)
        await player.run("hire", target=target, goal=SCHEME["goal"], who=name)
        self.dice(6, 6)
        await self.dm.fill(self.dm.mail[-1], "Approve")
        await player.tap(player.mail[-1], f"Hire {name}")
        await self.dm.fill(self.dm.mail[-1], "Write", **{"clues": "One.\nTwo.\nThree."} | tracker)

    async def average(self, **settings):
        """No limit on actions, and ability scores that give no modifier."""
        await self.settings(actions=0, **settings)
        for player in (self.ana, self.ben):
            await player.run("character edit", abilities="INT 10, WIS 10, CHA 10")

    async def take_up(self, clues, *faces, question=QUESTION, player=None):
        """A new question: Dana sets its clock, and the first roll falls. Returns what the player is sent."""
        player = player or self.ana
        await player.run("research", question=question, sources="The archive")
        self.dice(*faces)
        await self.dm.fill(self.dm.mail[-1], "Approve", ticks=clues)
        return player.mail[-1]

    async def research(self, *faces, **options):
        self.dice(*faces)
        return await self.ana.run("research", **{"question": QUESTION} | options)

    async def clock(self, question=QUESTION):
        """The DM's card for a question under way."""
        return await self.dm.choose(await self.dm.run("prep list"), question)

    async def stock(self, rumors, about=ASKING["about"]):
        return await self.dm.submit(await self.dm.start("prep rumor", about=about), rumors=rumors)

    async def infiltrate(self, clocks, *faces, **answers):
        await self.ana.run("spy", target=SCHEME["target"], goal="Who pays?")
        self.dice(*faces)
        await self.dm.fill(self.dm.mail[-1], "Approve", clocks=clocks, **answers)
        return self.ana.mail[-1]

    async def guild(self, *levels, population="4,200", **sheet):
        """Mira is a fourth-level assassin, and the board of Gullport has targets of these levels. Returns it."""
        body = {"abilities": "DEX 12, CHA 10", "hp": 20, "armor": True, "magic": 0, "race": "Human"}
        await self.ana.run("character edit", **{"classes": "Assassin 4"} | body | sheet)
        await self.dm.run("dm award", character="Mira", xp=3000)
        await self.dm.run("prep settlement", name="Gullport", population=population)
        self.dice(*[1] * len(levels), *[6] * (5 - len(levels)))
        for each in levels:
            self.dice(*([6] * 4 if each is SPECIAL else two_dice(each + 2)))
        return await self.ana.run("contract board")

    async def take(self, *faces, player=None, at=0):
        """The contract at this place on the board. The dice are for its duration."""
        player = player or self.ana
        offer = await player.choose(board := await player.run("contract board"), targets(board)[at])
        self.dice(*faces)
        return await player.tap(offer, "Take it")

    async def strike(self, *faces, level=3, at=0):
        """Ana takes a contract, the DM says that the time is up, and she makes the attempt."""
        await self.take(*[1] * (level + 1), at=at)
        await self.dm.tap(self.dm.mail[-1], "The time is up")
        self.dice(*faces)
        return await self.ana.run("contract attempt")

    async def special(self, **answers):
        given = {"target": "The Duke", "level": "10", "fee": "5,000", "outline": "He never leaves the keep."}
        return await self.dm.submit(await self.dm.start("prep contract"), **given | answers)

    async def search(self, **options):
        """Mira seeks Corvin, by his agreement. Each rolls two dice."""
        for player in (self.ana, self.ben):
            await player.run("character edit", skills="Perception 1, Reason 1, Streetwise 1")
        await self.ana.run("search start", **{"quarry": QUARRY, "side": "seekers", "opponent": "Corvin"} | options)
        await self.ben.tap(self.ben.mail[-1], "Agree")

    async def check(self, player, successes, **options):
        self.dice(*[10] * successes, *[2] * (2 - successes))
        return await player.run("search check", **options)

    async def round(self, seeker, hider):
        await self.check(self.ana, seeker)
        return await self.check(self.ben, hider)

    def in_channel(self):
        """The channel's messages as they now stand."""
        return [Seen.of(message) for message in self.table.channel.history()]

    def scoreboard(self):
        [board] = [each for each in self.in_channel() if {"Join", "Case file"} & {*each.buttons}]
        return board

    def posted(self):
        """What everyone can see in the campaign's channel."""
        return [sent.seen for sent in self.table.sent if sent.to == "#downtime"]

    def close_direct_messages(self, person, code=50007):
        path = f"/channels/{person.member.user.dm_channel.id}/messages"
        self.table.env.inject_error("POST", path, status=403, code=code, times=None)
