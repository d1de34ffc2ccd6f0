"""What one player does in secret changes nothing that another is shown."""

from tests.support.party import STEP, Party
from tests.support.secrecy import anonymous


async def test_campaigns_that_differ_in_who_has_taken_a_job_look_the_same_to_another_assassin(new_table):
    views = {"Ben": [], "Dana": []}
    for is_busy in (False, True):
        async with new_table() as table:
            party = await Party.gather_at(table)
            await party.guild(3, 3)
            await party.ben.run("character edit", classes="Assassin 4", abilities="DEX 12")
            await party.dm.run("dm award", character="Corvin", xp=3000)
            table.sent.clear()
            if is_busy:
                await party.start_spying(*STEP, clues="One.\nTwo.\nThree.")
                await party.take(1, 1, 1, 1)
            await party.ben.choose(await party.ben.run("contract board"), "")
            await party.ben.tap(await party.ben.run("character show"), "Ledger")
            for command in ("character list", "status", "journal"):
                await party.ben.run(command)
            await party.ben.suggest("contract take", "contract")
            await party.dm.run("dm briefing")
            for name, seen in views.items():
                seen.append(anonymous(each for each in table.sent if each.to in (name, "#downtime")))
    assert views["Ben"][0] == views["Ben"][1]
    assert views["Dana"][0] != views["Dana"][1]
