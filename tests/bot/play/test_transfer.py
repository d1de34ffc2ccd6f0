import csv
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.store import archive
from tests.support.exports import ID, but_for_ids, export, members, mid_flight, walk_the_inbox
from tests.support.party import attached
from tests.support.storage import query, unchanged


def edited(data, name, old, new):
    with ZipFile(file := BytesIO(), "w") as opened:
        for each, text in members(data).items():
            opened.writestr(each, re.sub(old, new, text) if each == name else text)
    return file.getvalue()


async def bring(party, data, **options):
    hall = party.table.guild.create_text_channel("hall")
    return hall, await party.dm.run("campaign import", hall, file=("campaign.zip", data), **{"name": "Copy"} | options)


async def test_a_campaign_with_every_feature_in_mid_flight_comes_back_the_same_but_for_ids(table):
    dm = await mid_flight(table)
    first = await export(dm)
    assert all(members(first)[f"data/{name}.jsonl"] for name in archive.TABLES)
    await dm.submit(await dm.start("campaign delete"), name="Gull Harbor")
    assert "is restored" in await dm.run("campaign import", file=("campaign.zip", first))
    second = await export(dm)
    assert but_for_ids(second) == but_for_ids(first)
    assert not {*ID.findall(str(members(first)))} & {*ID.findall(str(members(second)))}
    await walk_the_inbox(dm)


async def test_the_importer_is_the_only_dm_and_nobody_is_messaged_until_they_use_a_command_there(party):
    eli = await party.co_dm()
    hall, _ = await bring(party, await export(party.dm))
    assert "Only this campaign's DMs" in await eli.run("dm inbox", hall)
    await party.dm.run("dm award", hall, character="Mira", xp=1)
    assert party.ana.mail == []
    assert "1 message could not be delivered" in await party.ana.run("status", hall)
    await party.dm.run("dm award", hall, character="Mira", xp=2)
    assert "2 XP" in party.ana.mail[-1]


async def test_a_file_cannot_reach_another_campaigns_rows(party):
    await party.stock("Eels.")
    await party.rumor("Eels.")
    [(rumor,)] = query(party.table, "SELECT id FROM rumor")
    data = edited(await export(party.dm), "data/clue.jsonl", '"origin":[0-9]+', f'"origin":{rumor}')
    hall, _ = await bring(party, edited(data, "data/rumor.jsonl", ".+", ""))
    clue = await party.dm.choose(await party.dm.run("journal", hall, character="Mira"), "")
    await party.dm.fill(clue, "Correct", text="Rats.")
    assert query(party.table, "SELECT text FROM rumor") == [("Eels.",)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-100], "cut short"),
        (lambda data: edited(data, "manifest.json", "1", "2"), "needs upgrading"),
        (lambda data: edited(data, "data/character.jsonl", '"xp":0', '"xp":"lots"'), "character.jsonl, line 1, xp"),
        (lambda data: edited(data, "data/member.jsonl", ".+Ana.+", ""), "not in the export"),
        (lambda data: edited(data, "data/character.jsonl", '"key":"[a-z]+"', '"key":"a"'), "names something twice"),
        (lambda data: edited(data, "data/campaign.jsonl", '"house":""', r'"house":"{\\"week\\":0}"'), "week"),
    ],
    ids=["truncated", "later", "type", "link", "duplicate", "rules"],
)
async def test_a_bad_file_changes_nothing(party, spoil, cause):
    data = spoil(await export(party.dm))
    async with unchanged(party.table):
        assert cause in (await bring(party, data))[1].text.replace("\\", "")


async def test_a_name_in_use_or_a_player_changes_nothing(party):
    data = await export(party.dm)
    async with unchanged(party.table):
        assert "already has a campaign called" in (await bring(party, data, name="gull harbor"))[1]
        assert "Manage Server" in await party.ana.run("campaign import", file=("campaign.zip", data))
        assert "Only this campaign's DMs" in await party.ana.run("campaign export")


async def test_no_cell_becomes_a_formula_and_the_characters_upload_as_a_roster_that_changes_nothing(party):
    await party.ana.run("character create", name="=1+1", gold=5)
    await party.ana.run("character pay", amount=1, reason=" @SUM(A1)")
    sheets = {name: text for name, text in members(await export(party.dm)).items() if name.endswith(".csv")}
    cells = {cell for text in sheets.values() for row in csv.reader(text.splitlines()) for cell in row}
    assert {cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))} == {"-1"}
    assert "'=1+1" in cells
    roster = ("characters.csv", sheets["spreadsheets/characters.csv"].encode())
    assert "would change nothing" in await party.dm.run("campaign roster", file=roster)


async def test_a_player_downloads_their_journal(party):
    await party.rumor("Eels are up.")
    journal = (await attached(await party.ana.tap(await party.ana.run("journal"), "Download"))).decode()
    assert journal.startswith("# Mira's journal\n\n## Day 1 · the Red Hand\n\nEels are up.\n")
