import random

import pytest

from tests.support.crowd import answers, at_once
from tests.support.party import Party
from tests.support.storage import query, unchanged

CLUES = "\n".join(f"Clue {number}." for number in range(1, 9))


async def busy(party):
    """Three spies at work, and a demand that is waiting."""
    await party.settings(actions=3, bank=2)
    await party.hire(clues=CLUES, classes="none")
    await party.hire("Bess", target="the Mint", clues=CLUES, classes="Thief 1")
    await party.hire(player=party.ben, steps="4", clues="One.", classes="Assassin 2")
    await party.dm.run("dm condition", character="Mira", add="Blackmail", target="the Mint")
    await party.session()


def state(table):
    """The game, without its ids."""
    columns = {
        "campaign": "day, downtime",
        "character": "name, purse, allowance",
        "operation": "scheme, progress, open, hired, rolled_in",
        "ledger_line": "day, amount, reason",
        "clue": "day, provenance, text",
        "condition": "payload, secret",
        "decision": "title, payload, outcome, last_downtime",
    }
    return {name: query(table, f'SELECT {each} FROM "{name}" ORDER BY {each}') for name, each in columns.items()}


@pytest.mark.parametrize("seed", range(3))
async def test_advancing_28_days_at_once_equals_28_single_days(new_table, seed):
    games = []
    for moves in ([28], [1] * 28):
        async with new_table() as table:
            party = await Party.gather_at(table)
            await busy(party)
            table.dice.afterwards = dice = random.Random(seed)
            for days in moves:
                await party.advance(days=days)
            games.append((state(table), dice.getstate()))
    assert games[0] == games[1]
    assert sum("for spying" in reason for *_, reason in games[0][0]["ledger_line"]) >= 4


async def test_the_preview_shows_what_falls_due_and_what_lapses_and_changes_nothing(party):
    await busy(party)
    async with unchanged(party.table):
        preview = await party.dm.run("dm advance", days=14)
    assert "Corvin's spy **Old Tam** rolls on the Customs House, for 600 gp." in preview
    assert "Mira's spy **Bess** pauses." in preview
    assert "Mira is blackmailed" in preview
    assert "• Corvin: 3 actions\n• Mira: 2 actions" in preview


async def test_two_confirmations_pay_and_roll_once(party):
    await party.hire()
    eli = await party.co_dm()
    previews = [(dm, await dm.run("dm advance")) for dm in (party.dm, eli)]
    party.dice(6, 6)
    async with at_once(party.table):
        for dm, preview in previews:
            await dm.open(preview, "Confirm")
    assert sorted("has moved since" in each for each in answers(party.table)) == [False, True]
    assert "Purse: 800 gp" in await party.ana.run("status")


async def test_after_a_long_move_each_person_gets_one_digest_and_can_read_all_of_it(party):
    await party.hire(clues="\n".join(f"Clue {number}. " + "Mud. " * 90 for number in range(8)), classes="none")
    party.dice(*[6] * 16)
    party.table.sent.clear()
    await party.advance(days=366)
    assert sorted(each.to for each in party.table.sent if each.how == "message") == ["#downtime", "Ana", "Dana"]
    page = party.ana.mail[-1]
    assert "Day 57 · Old Tam, for Mira, spies on the Customs House: **11**, ●●●●●●●● 8 of 8" in page
    pages = [await party.ana.tap(page, "Read in full")]
    while "Next" in pages[-1].buttons:
        pages.append(await party.ana.tap(pages[-1], "Next"))
    assert all(each.private for each in pages)
    assert [f"Clue {number}." in each for number, each in enumerate(pages[1::2])] == [True] * 8


async def test_a_digest_is_for_its_reader_alone_and_holds_no_retracted_clue(party):
    eli = await party.co_dm()
    await party.dm.run("dm award", character="Mira", gold=1000)
    await party.hire(clues="The mayor is a vampire.\n" + CLUES)
    party.dice(*[6] * 12)
    await party.advance(days=42)
    digest, dms_digest = party.ana.mail[-1], eli.mail[-1]
    await eli.fill(await eli.tap(dms_digest, "Read in full"), "Correct", text="One.")
    assert "One." in await party.ana.tap(await party.ana.tap(digest, "Read in full"), "Next")
    await party.dm.run("campaign dm", action="Remove", user=eli.member)
    assert "not available" in await eli.tap(dms_digest, "Read in full")


async def test_the_digest_of_a_move_that_was_undone_no_longer_opens(party):
    await party.hire()
    party.dice(*[6] * 6)
    await party.advance(days=21)
    digest = party.ana.mail[-1]
    await party.undo()
    assert "took all of that back" in await party.ana.tap(digest, "Read in full")
