import pytest

from tests.support.party import MIXED
from tests.support.storage import unchanged, undone

FILE = """My notes

# Gull Harbor

## Who owns the café?
- One.
- [wall: a key] Two.

## Rumours about the Mint
Eels. (F)
"""


async def bring(party, data, person=None):
    return await (person or party.dm).run("prep import", file=("notes.md", data))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_is_read_however_it_was_saved_and_a_second_import_adds_nothing(party, encoding):
    data = FILE.replace("\n", "\r\n").encode(encoding)
    async with undone(party):
        assert "**Who owns the café?**: 2 ticks\nRumors:\n• **the Mint**: 1 new rumor" in await bring(party, data)
        assert "0 new rumors" in await bring(party, data)
        assert (await party.dm.run("prep list")).text.count("•") == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"No heading", "Start each clock with"),
        (f"{FILE}# Why?\nOne. (wall)".encode(), "Under “Why?”: I cannot read the marks"),
        (b"# A\nOne.\n# a?\nTwo.", "Two clocks have this title"),
        (bytes(range(256)) * 9, "not a text file"),
        (b"#" * 500_001, "the most is 500,000"),
    ],
    ids=["no heading", "a bad mark", "one title twice", "binary", "too large"],
)
async def test_a_bad_file_names_the_cause_and_changes_nothing(party, data, cause):
    async with unchanged(party.table):
        assert cause in await bring(party, data)


async def test_only_a_dm_imports(party):
    assert "Only this campaign's DMs" in await bring(party, FILE.encode(), party.ana)


async def test_the_list_finds_by_title_and_opens_each_kind(party):
    await party.average()
    await bring(party, FILE.encode())
    await party.take_up("One.\nTwo.", MIXED)
    assert "Wall: a key" in await party.dm.choose(await party.dm.run("prep list", find="CAFE owns"), "")
    assert "**False:** Eels." in await party.dm.choose(await party.dm.run("prep list", find="the mint"), "")
    assert "Worked by:\nMira" in await party.dm.choose(await party.dm.run("prep list", find="tower"), "")
    assert "Nothing has those words" in await party.dm.run("prep list", find="%")


async def test_a_clock_with_marks_cannot_be_a_tracker(party):
    await party.ana.run("spy", target="the Mint", goal="The dies", plan="The roof")
    assert "A tracker has no walls" in await party.dm.fill(party.dm.mail[-1], "Approve", clues="[wall] One.")


async def test_the_lines_above_the_first_heading_are_quoted_as_left_out(party):
    assert "no # heading above:\n• Why?\n• One." in await bring(party, b"Why?\n- One.\n\n# Whence?\nTwo.")
    assert "Left out" not in await bring(party, b"# Whence?\nTwo.")


async def test_too_many_headings_are_refused_as_too_many(party):
    assert "300 headings at most" in await bring(party, "".join(f"# No. {n}\nOne.\n" for n in range(301)).encode())
