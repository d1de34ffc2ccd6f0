"""The two-campaign test: campaigns that differ only in a secret look the same to players."""

import json
import re

from tests.support.party import Party

DMS = ("Dana", "Eli")


def anonymous(sent, mask=str):
    """All that was sent, in order for each recipient, with ids and times left out."""
    by_recipient = {}
    for each in sent:
        said = re.sub(r"[0-9]{10,}", "#", mask(json.dumps(each.seen.payload, ensure_ascii=False)))
        by_recipient.setdefault((each.to, each.how), []).append(said)
    return by_recipient


async def assert_kept(new_table, secrets, play, reveal):
    """`play(party, secret)` runs once for each of two secrets, and then `reveal(party, secret)` does.

    So that it cannot pass emptily, the DMs must see a difference, and after the reveal so must the players.
    """
    players, dms, revealed = [], [], []
    for secret in secrets:
        async with new_table() as table:
            party = await Party.gather_at(table)
            await play(party, secret)
            await _look_around(party)
            players.append(anonymous(each for each in table.sent if each.to not in DMS))
            dms.append(anonymous(each for each in table.sent if each.to in DMS))
            table.sent.clear()
            await reveal(party, secret)
            revealed.append(anonymous(each for each in table.sent if each.to not in DMS))
    assert players[0] == players[1]
    assert dms[0] != dms[1]
    assert revealed[0] != revealed[1]


async def _look_around(party):
    for player in (party.ana, party.ben):
        for command in ("character list", "dm inbox", "dm log", "dm undo", "dm condition", "prep table", "prep list"):
            await player.run(command)
        status = await player.run("status")
        if "Conditions" in status.buttons:
            await player.choose(await player.tap(status, "Conditions"), "")
        if "Searches" in status or "Spying" in status or "Questions" in status:
            await player.choose(await player.run("status"), "")
        await player.tap(await player.run("character show"), "Ledger")
        journal = await player.run("journal")
        if journal.controls:
            await player.choose(journal, "")
        for command, option in (
            ("spy", "target"),
            ("gather", "relations"),
            ("dm undo", "action"),
            ("prep clock", "title"),
            ("research", "question"),
            ("prep rumor", "about"),
            ("contract take", "contract"),
        ):
            await player.suggest(command, option)
