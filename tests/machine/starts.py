"""The state in which each game begins, with the cards that chance would seldom bring."""

import discord

from tests.machine.moves import CHARACTERS, LIE, SECRET
from tests.support.party import GOOD, MIXED, POOR, SPECIAL, Party

BODY = {"abilities": "DEX 9", "hp": 5, "armor": False, "magic": 0, "race": "Elf"}


async def set_up(twin):
    table = twin.table
    party = await Party.gather_at(table)
    await party.settings(actions=0, ask_first=True)
    await (await party.co_dm()).run("character create", name="Ilse", gold=5000)
    for character in CHARACTERS:
        await party.dm.run("dm relation", character=character, who="Old Tam", tier="intimate")
    await party.hire("Bess", "none", party.ben, target="the docks", steps="9", clues=twin.clues(3, 3))
    party.dice(*[6] * 8)
    await party.advance(days=28)
    await party.gather(edges="a hat")
    await party.settings(ask_first=False)
    await party.dm.run("dm condition", character="Mira", add="Hunted", secret=True, target=twin.typed(f"0.1 {SECRET}"))
    await party.ana.run("spy", target="the Mint", goal="The dies", plan="The roof")
    party.dice(1, 1, 1, 8)
    await party.dm.fill(party.dm.mail[-1], "Approve", steps="6", clues=twin.clues(2, 6))
    await table.people["Eli"].run("hire", target="the Duke", goal="His debts", who="Old Tam")
    await party.hire("Ivo", "none", target="the tower", clues=twin.clues(4, 5))
    operation = await party.ana.choose(await party.ana.run("status"), "the tower")
    twin.screens["Ana"].append(await party.ana.tap(operation, "Dismiss the spy"))
    await _start_clocks(twin, party)
    await _start_contracts(twin, party)
    await _start_search(twin, party)
    await _start_rarities(twin, party)
    await _start_a_rest(twin, party)
    await party.dm.fill(await party.dm.run("prep table"), "Start from the usual table", name="Theft")
    twin.screens["Dana"].append(await party.dm.run("prep table"))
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


async def _start_clocks(twin, party):
    """A question at a wall, a spy under heat, one with points to spend, a bribe that is wanted, and rumors to write."""
    await party.average(gather_style="clocks", spy_style="clocks")
    await party.take_up(twin.clues(5, 4).replace("\n", "\n[wall] ", 1), POOR, question="Why eels?")
    await party.take_up("One. [branch: Why not?]\n?\n?", GOOD, question="Who built it?", player=party.ben)
    await party.infiltrate(f"# Who pays?\n{twin.clues(6, 9)}", MIXED, attendance="Yes")
    for faces in ((MIXED,), (MIXED,), (MIXED,), (POOR, 4), (POOR, 3)):
        await party.spy(*faces)
    await party.ben.run("spy", target="the Vault", goal="The lock?; The guard?")
    party.dice(GOOD)
    clocks = f"# The lock?\n{twin.clues(8, 4)}\n# The guard?\n{twin.clues(9, 4)}"
    await party.dm.fill(party.dm.mail[-1], "Approve", clocks=clocks)
    await party.stock("\n".join(twin.typed(f"Rumor 0.7{number} {SECRET} {LIE}") for number in range(3)), "eels")
    party.dice(POOR, 1, 1, 1)
    await party.ben.run("gather", about="eels")
    await twin.table.people["Eli"].run("gather", about="crabs")  # Which waits for an ability score.
    party.dice(MIXED)
    await party.ana.run("gather", about="gulls")
    await party.settings(gather_style="trackers", spy_style="trackers")


async def _start_contracts(twin, party):
    """A special contract to write, a hidden revenge, a find, a robbery and a prisoner."""
    await party.settings(adventure_first=False)
    await party.guild(3, 3, 3, 8, SPECIAL, abilities="DEX 12")
    await party.special(level="7")
    for faces in ((61, 5, 6, 45 + (twin.is_first)), (46, 6, 6, 2), (1, 1, 10)):
        await party.strike(*faces, at=1)
    await _ready_assassin(party, party.ben, "Odo")
    await party.ben.run("character edit", **BODY)
    party.dice(46, 4, 5, 2, *[4] * 7)
    twin.screens["Ben"].append(await party.ben.tap(await party.ben.run("contract attempt"), "Get out"))
    await party.ben.run("character use", character="Corvin")


async def _start_search(twin, party):
    """Long enough for its case file to have pages."""
    await party.search()
    for seeker, hider in ((1, 0), (0, 1), (1, 1)):
        await party.round(seeker, hider)
    twin.screens["Ana"].append(await party.ana.tap(party.scoreboard(), "Case file"))


async def _start_rarities(twin, party):
    """Fay leaves a claim, a request to join and two deaths behind. An attempt waits for its assassin's sheet."""
    dm, fay = party.dm, twin.table.seat("Fay")
    await dm.tap(await dm.run("campaign roster", file=("roster.csv", b"Name,Gold\nPell,5")), "Confirm")
    await fay.run("character claim", character="Pell")
    for name in ("Nib", "Nob"):
        await _ready_assassin(party, fay, name)
        await fay.run("character edit", **BODY)
        party.dice(100, 6, 6, 2, 2)
        await fay.run("contract attempt")
    await dm.fill(dm.mail[-1], "Confirm", coins="0")
    twin.screens["Dana"].append(await party.condition("Dead"))
    await fay.run("character create", name="Nub")
    await fay.fill(party.scoreboard(), "Join", side="Hiders", who="Nub")
    await _ready_assassin(party, party.ben, "Ulf")
    twin.screens["Ben"].append(await party.ben.run("contract attempt"))
    await party.ben.run("character use", character="Corvin")


async def _start_a_rest(twin, party):
    """Two who play no further part, in a search that waits between its rounds."""
    hider, seeker = twin.table.people["Fay"], twin.table.seat("Gil")
    await seeker.run("character create", name="Gus")
    for player in (hider, seeker):
        await player.run("character edit", skills="Perception 1, Reason 1, Streetwise 1")
    await seeker.run("search start", quarry="the map", side="seekers", opponent="Nub", interval=86_400)
    await hider.tap(hider.mail[-1], "Agree")
    await party.check(seeker, 1)
    await party.check(hider, 0)
    twin.screens["Dana"].append(await party.dm.run("search show", search="the map"))


async def _ready_assassin(party, player, name):
    await player.run("character create", name=name, classes="Assassin 1", gold=100)
    await party.take(1, 1, 1, 1, player=player, at=1)
    await party.dm.tap(party.dm.mail[-1], "The time is up")
