"""A few weeks in Gull Harbor, with loaded dice. Each feature has a chapter."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.demo.table import Person, Table


@dataclass(frozen=True)
class Cast:
    table: Table
    dm: Person
    ana: Person
    ben: Person

    @classmethod
    def at(cls, table: Table) -> Cast:
        return cls(table, table.seat("Dana", manages_server=True), table.seat("Ana"), table.seat("Ben"))

    async def next_downtime(self) -> None:
        await self.dm.tap(await self.dm.run("dm advance"), "Confirm")


async def first_rumor(cast: Cast) -> None:
    """From nothing to a first rumor, in two commands."""
    dm, ana = cast.dm, cast.ana
    await dm.run("campaign setup", name="Gull Harbor")
    asked = await ana.run("gather", about="the Red Hand")
    cast.table.dice.load(2, 5, 3, 5)
    await ana.fill(asked, "Fill in and roll", name="Mira", source="the dockhands", how="I stand a few rounds")
    await dm.fill(
        dm.mail[-1],
        "Write",
        text="The Red Hand meets in the cellar of the Customs House at each new moon.",
        truth="They meet in the chandlery next door. The Customs House is watched.",
    )


async def spying(cast: Cast) -> None:
    """A spy, a tracker and a trouble."""
    dm, ben = cast.dm, cast.ben
    await ben.run("character create", name="Corvin", classes="Thief 5", gold=2000)
    await dm.run("dm relation", character="Corvin", who="Old Tam", tier="friend")
    await ben.run(
        "spy",
        target="the Customs House",
        goal="Learn who pays the smugglers",
        plan="I sign on as a night porter",
        contacts="Old Tam",
    )
    cast.table.dice.load(3, 2, 3, 4)
    await dm.fill(
        dm.mail[-1],
        "Approve",
        steps="3",
        clues="The night ledger is kept in two hands.\nThe second hand is the harbormaster's.",
    )


async def sharing(cast: Cast) -> None:
    """The journal, and a blind roll."""
    ana = cast.ana
    clue = await ana.choose(await ana.run("journal", find="cellar"), "Red Hand")
    await ana.fill(clue, "Share", who="Corvin")
    cast.table.dice.load(17)
    await ana.run("roll", dice="d20 + 2", to="blind", label="Am I being followed?")


async def a_mistake(cast: Cast) -> None:
    """The DM takes a mistake back."""
    await cast.dm.run("dm award", character="Corvin", gold=5000, reason="A slip of the thumb")
    await cast.dm.tap(await cast.dm.run("dm undo"), "Confirm")


async def trouble(cast: Cast) -> None:
    """A new week brings blackmail, and a game session brings it due."""
    dm, ben = cast.dm, cast.ben
    await cast.next_downtime()
    cast.table.dice.load(1, 1, 2, 8)
    await ben.run("spy", target="the Customs House")
    await dm.submit(await dm.start("dm session"), who=["Corvin", "Mira"], xp="300", gold="150")
    await ben.tap(ben.mail[-1], "Pay")


async def a_hired_spy(cast: Cast) -> None:
    """A new acquaintance is hired, and works a tracker to its end."""
    dm, ana, dice = cast.dm, cast.ana, cast.table.dice
    await ana.run("character edit", classes="Fighter 2", abilities="CHA 14", gold="1500")
    dice.load(5, 4)
    await ana.run("cultivate", who="Bess", how="I pay her fine at the watch house")
    await dm.submit(
        await dm.start("prep clock", title="the chandlery"),
        clues="Crates go in by night, and none come out.\nA tunnel runs from its cellar to the quay.",
    )
    await cast.next_downtime()
    await ana.run("hire", target="the chandlery", goal="Find where the Red Hand meets", who="Bess")
    dice.load(6, 3)
    await dm.fill(dm.mail[-1], "Approve", danger="Dangerous", **{"Bess: Classes and levels": "Thief 1"})
    await ana.tap(ana.mail[-1], "Hire Bess")
    await dm.fill(dm.mail[-1], "Use a tracker")
    dice.load(4, 4, 5, 6, 5)
    await dm.tap(await dm.run("dm advance", days=14), "Confirm")
    await cast.ben.run("status")


async def research(cast: Cast) -> None:
    """Research runs into a wall, and the DM slips in a lie."""
    dm, ben, dice = cast.dm, cast.ben, cast.table.dice
    question = "Who dug the tunnel?"
    await ben.fill(
        await ben.run("research", question=question, sources="The harbor archive"), "Fill in and roll", score="11"
    )
    dice.load(3)
    await dm.fill(
        dm.mail[-1],
        "Approve",
        ticks="It is older than the town.\n[wall: a source from inside the temple] The priests paid for it.\n"
        "It was dug to carry something out, and not in. [branch: What left the temple?]",
    )
    await dm.fill(dm.mail[-1], "A false tick", text="It was sealed a century ago.")
    await ben.fill(ben.mail[-2], "Offer a source", source="The sexton's daybook, which I borrowed")
    await dm.tap(dm.mail[-1], "Approve")
    await cast.next_downtime()
    dice.load(8)
    await ben.run("research", question=question)


async def contracts(cast: Cast) -> None:
    """An assassin is paid for one job, and is seen at the next."""
    dm, ben, dice = cast.dm, cast.ben, cast.table.dice
    await ben.run("character create", name="Vesper", classes="Assassin 4", gold=200)
    await ben.run("character edit", abilities="DEX 16", hp=18, armor=True, magic=0, race="Half-elf")
    await dm.run("dm award", character="Vesper", xp=900, reason="The sunken chapel")
    await dm.run("prep settlement", name="Gull Harbor", population="4,200")
    dice.load(1, 4, 1, 6, 3, 2, 3, 1, 2)
    for time, attempt in (((4, 1, 6, 5), (37, 4, 8, 2, 2, 31, 64)), ((2, 5), (88, 1, 1, 40, 25))):
        offer = await ben.choose(await ben.run("contract board"), "")
        dice.load(*time)
        await ben.tap(offer, "Take it")
        await dm.tap(await dm.run("dm advance", days=3), "Confirm")
        dice.load(*attempt)
        outcome = await ben.tap(ben.mail[-1], "Make the attempt")
    await ben.tap(outcome, "Pay")
    await ben.run("character use", character="Corvin")


async def a_search(cast: Cast) -> None:
    """Mira hunts Corvin, in the channel, until one side has five victories."""
    ana, ben, dice = cast.ana, cast.ben, cast.table.dice
    await ana.run("character edit", skills="Perception 3, Streetwise 1")
    await ben.run("character edit", skills="Reason 2, Streetwise 1, Disguise 2")
    await ana.run("search start", quarry="the harbormaster's ledger", side="seekers", opponent="Corvin")
    await ben.tap(ben.mail[-1], "Agree")
    await ben.run("search check", skill="Disguise", why="I carry it past her dressed as a priest.")
    dice.load(9, 6, 6, 2, 8, 5, 3, 1)
    await ana.tap(ana.mail[-1], "Agree")
    await ana.run("search check")
    for hider, seeker in (((6, 2, 1), (9, 7, 4, 2)), ((5, 4, 4), (10, 6, 3, 3)), ((8, 3, 1), (8, 8, 7, 5))):
        dice.load(*hider, *seeker)
        await ben.run("search check")
        await ana.run("search check")
    for seeker in ((7, 6, 2, 2), (10, 9, 1, 1)):
        await ben.run("search pass")
        dice.load(*seeker)
        await ana.run("search check")


async def the_desk(cast: Cast) -> None:
    """A player weighs the odds, and the DM gets ready for a game."""
    await cast.ana.run("odds", of="gather", edges=1)
    await cast.dm.run("dm briefing", party="Mira; Corvin")


CHAPTERS: tuple[Callable[[Cast], Awaitable[None]], ...] = (
    first_rumor,
    spying,
    sharing,
    a_mistake,
    trouble,
    a_hired_spy,
    research,
    contracts,
    a_search,
    the_desk,
)
