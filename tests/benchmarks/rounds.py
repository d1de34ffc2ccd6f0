"""One round of play that uses every command, and can be repeated."""

from tests.support.party import (
    ASKING,
    BLACKMAIL,
    EXPENSE,
    GOOD,
    MIXED,
    POOR,
    REPUTATION,
    SCHEME,
    SHAKY,
    SLIP,
    STEP,
    STEP_AND_SLIP,
    targets,
)


async def play_round(party, number):
    for part in (_sheets, _gathering, _spying, _hiring, _clocks, _contracts, _searching, _desk, _running):
        await part(party, number)


async def _sheets(party, number):
    ana, ben, dm = party.ana, party.ben, party.dm
    await ben.run("character create", name=f"Extra {number}", classes="Thief 2", gold=50)
    await ben.run("character retire", character=f"Extra {number}")
    await ben.run("character use", character="Corvin")
    await dm.run("dm award", character="Mira", xp=10, gold=3000)
    await dm.run("dm relation", character="Mira", who="Old Tam", tier=("friend", "associate")[number % 2])
    await ana.run("character edit", abilities=f"STR {number + 3}, INT 10, DEX 10, CHA 10, WIS 10")
    await ana.run("character pay", amount=1, to="Corvin")
    sheet = await ana.fill(await ana.run("character show"), "Edit", skills=f"Disguise {number}")
    await ana.tap(sheet, "Ledger")
    await ana.run("character list")
    await dm.suggest("status", "character", "mi")


async def _gathering(party, number):
    ana, dm = party.ana, party.dm
    await ana.suggest("gather", "relations", "old")
    await ana.tap(await party.gather(*SHAKY, 5, relations="Old Tam"), "Show the table")
    await dm.fill(await dm.run("dm inbox"), "Strike", struck="Old Tam")
    sent = await dm.fill(await dm.run("dm inbox"), "Write", text=f"Rumor {number} of the mill. " * 20)
    await dm.fill(sent, "Correct", truth="A lie.")
    party.dice(1, 1, 1)
    await ana.fill(await ana.run("gather", about="eels"), "Fill in and roll", source="cooks", how="Asking")
    await dm.tap(await dm.run("dm inbox"), "They would not know")
    await ana.fill(await ana.choose(await ana.run("journal"), "Red Hand"), "Share", who="Corvin")
    await ana.run("status")


async def _spying(party, number):
    ana, dm = party.ana, party.dm
    await dm.fill(await dm.run("prep table"), "Start from the usual table", name=f"Table {number}")
    await dm.suggest("prep clock", "title", "cus")
    await party.prep(clues="One.\nTwo.\nThree.")
    await ana.run("spy", **SCHEME)
    party.dice(*STEP)
    await dm.fill(await dm.run("dm inbox"), "Use a tracker")
    await ana.suggest("spy", "target")
    await ana.tap(await party.spy(*STEP_AND_SLIP, EXPENSE, 1), "Pay 100 gp")
    await party.spy(*SLIP, BLACKMAIL)
    await party.session(xp="100", gold="200")
    await ana.tap(ana.mail[-1], "Pay")
    await party.spy(*SLIP, REPUTATION)
    await dm.tap(await party.condition("Bad reputation"), "Clear")
    await party.give_up()


async def _hiring(party, number):
    party.dice(6, 6)
    await party.ana.run("cultivate", who=f"Spy {number}", how="Gifts")
    await party.hire(f"Spy {number}")
    party.dice(*[6] * 6)
    await party.advance(days=21)
    await party.ana.tap(party.ana.mail[-1], "Read in full")


async def _clocks(party, number):
    ana, dm, question = party.ana, party.dm, f"Question {number}"
    await party.settings(gather_style="clocks", spy_style="clocks")
    await party.stock("\n".join(f"Rumor {number}.{each} [false]" for each in range(20)))
    await dm.run("prep import", file=("notes.md", f"# {question}\nOne.\n[wall] Two.\nThree.\nFour.".encode()))
    party.dice(GOOD, 1)
    await ana.run("gather", about=ASKING["about"])
    await party.take_up(None, POOR, question=question)
    await dm.fill(dm.mail[-1], "A false tick", text="A lie.")
    await ana.suggest("research", "question")
    await dm.tap(await party.clock(question), "Lift the wall")
    await party.research(MIXED, question=question)
    await dm.tap(await dm.fill(await party.clock(question), "Edit", ticks="Five.\nSix."), "Close")
    await party.infiltrate("# Who pays?\nOne.\nTwo.", MIXED)
    await party.spy(MIXED)
    await party.settings(gather_style="trackers", spy_style="trackers")


async def _contracts(party, number):
    ana, dm, town = party.ana, party.dm, f"Town {number}"
    await ana.run("character edit", classes="Assassin 4", hp=20, armor=True, magic=0, race="Elf")
    await dm.run("dm award", character="Mira", xp=800)
    await dm.run("prep settlement", name=town, population="60,000")
    await dm.submit(
        await dm.start("prep contract", settlement=town), target="The Duke", level="9", fee="9", outline="A"
    )
    await ana.suggest("contract board", "settlement")
    party.dice(*[1] * 10, *[2] * 50, *[1] * 20)
    first, second, *_ = targets(page := await ana.tap(await ana.run("contract board", settlement=town), "Next"))
    await ana.suggest("contract take", "contract")
    party.dice(1)
    await ana.tap(await ana.choose(page, first), "Take it")
    await ana.run("contract abandon")
    for name, faces in ((first, (1,)), (second, (66, 4, 5, 2, 1, 1, 1, 1))):
        party.dice(1, *faces)
        await ana.run("contract take", contract=name, settlement=town)
        await dm.tap(dm.mail[-1], "The time is up")
        outcome = await ana.run("contract attempt")
    party.dice(100)
    cell = await ana.tap(await ana.tap(outcome, "Get out"), "Try to escape")
    await dm.run("dm award", character="Corvin", gold=400)
    await ana.fill(cell, "Ask for release", who="Corvin")
    await party.ben.tap(party.ben.mail[-1], "Pay")
    await ana.run("character edit", classes="Fighter 2")


async def _searching(party, number):
    ana, ben, dm, quarry = party.ana, party.ben, party.dm, f"Seal {number}"
    await party.search(quarry=quarry)
    await ana.suggest("search check", "attribute")
    await ana.run("search check", attribute="Reason", why="I think.")
    party.dice(9, 9, 2, 2, 9, 9)
    await ben.tap(ben.mail[-1], "Agree")
    await ben.run("search check")
    await ana.tap(board := await ana.run("search show"), "Roll")
    await ben.run("search pass")
    await dm.fill(await dm.run("search show"), "Join", side="Hiders", who="The Fox")
    await ana.tap(await ana.tap(board, "Case file"), "Download")
    await ana.tap(await ana.run("search concede"), "Confirm")
    await ana.run("search retry", search=quarry)
    await dm.tap(await dm.run("search show"), "Call it off")


async def _desk(party, number):
    ana, dm = party.ana, party.dm
    await dm.run("dm briefing", party="Mira; Corvin")
    await dm.run("dm view", player=ana.member)
    await dm.run("dm dice", rolled="2d6 3 4")
    await dm.run("dm dice")
    for back in (False, True):
        await dm.run("dm away", character="Corvin", back=back)
    await dm.tap(await dm.run("campaign roster", file=("a.csv", f"Name,Gold\nNew {number},5".encode())), "Confirm")
    await party.ben.run("character claim", character=f"New {number}")
    await dm.run("dm hand", character=f"New {number}", to=dm.member)
    await dm.run("character retire", character=f"New {number}")
    await dm.tap(await dm.run("campaign rules", file=("a.toml", f"spy.blackmail = {number + 101}".encode())), "Confirm")
    await dm.suggest("campaign calendar", "time_zone", "par")
    for real_time in (True, False):
        await dm.run("campaign calendar", real_time=real_time, time_zone="Paris")
    await ana.run("reminders", on=True)
    await ana.run("odds", of="gather", edges=1)


async def _running(party, number):
    dm, hall = party.dm, party.table.guild.create_text_channel(f"hall-{number}")
    await party.advance()
    await party.settings(bank=number)
    await dm.suggest("dm undo", "action")
    await party.undo()
    await dm.tap(await dm.run("dm log"), "Next")
    await dm.run("campaign check")
    await dm.run("campaign setup", hall, name=f"Campaign {number}")
    await dm.run("campaign channel", hall, action="Make it the home channel")
    await dm.run("campaign dm", hall, action="Add", user=party.ben.member)
    await dm.submit(await dm.start("campaign delete", hall), name=f"Campaign {number}")
    await party.ana.run("roll", dice="4d6kh3 + 2")
    await party.ana.run("help")
