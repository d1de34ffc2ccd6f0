from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from rules import roster
from rules.errors import RuleError
from rules.sheet import Rating

CLEAN = "Name,Player,Class,Level,Gold,INT\nZoë,Ana,Thief,5,1200,14\nOdo,,Fighter/Assassin,3/4,,\n"


def xlsx(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def read(data):
    return roster.read(data.encode() if isinstance(data, str) else data, {}, "gp")


def test_the_clean_file():
    zoe, odo = read(CLEAN).entries
    assert (zoe.name, zoe.player, zoe.classes, zoe.gold, zoe.abilities) == (
        "Zoë",
        "Ana",
        (Rating("Thief", 5),),
        1200,
        (Rating("INT", 14),),
    )
    assert (odo.classes, odo.gold) == ((Rating("Fighter", 3), Rating("Assassin", 4)), None)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";").replace("1200", "1 200 gp")).encode("cp1252"),
        "The party, 2027\n,,\n" + CLEAN.replace("1200", '"1,200.00"') + ",,,,,\nTotal,,,,1200,\n",
        CLEAN.replace("Name,Player,Class,Level,Gold,INT", "CHARACTER, Player name ,class,Lvl,GP (own),Intelligence"),
        "Character,Class/Level,Int,Player,Coins\nZoë,thief 5,14 (+1),Ana,1200\nOdo,Fighter 3/Assassin 4,-,,\n",
        xlsx(
            [["Notes"]],
            [["Gull Harbor"], [], [None, "Name", "Player", "Class", "Level", "Gold", "INT"],
             [None, "Zoë", "Ana", "Thief", 5, 1200.0, 14], [], [None, "Odo", None, "Fighter/Assassin", "3/4"]],
        ),
    ],
    ids=["excel", "unicode text", "european", "title and total", "headers", "one class column", "xlsx"],
)  # fmt: skip
def test_a_roster_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(CLEAN)


def test_only_the_first_sheet_of_characters_is_read_and_all_that_is_left_out_is_named():
    party = [["Characters"], ["Character", "Level", "Coins (sp)", "STR"], ["Mira", 3, 300, "18/76"]]
    found = read(xlsx([[1]] * 5100, party, [["Name", "Race", "Class", "Level"], ["The Duke", "Elf", "Thief", 9]]))
    assert [(each.name, each.gold, each.abilities) for each in found.entries] == [("Mira", None, (Rating("STR", 18),))]
    assert found.ignored == ("Level", "Coins (sp)", "all of the sheet “Sheet3”")


def bomb():
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(21_000_000))
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.replace("1200", "1.200"), "Row 2: Gold must be a whole number"),
        (CLEAN.replace("1200", "1,200"), "Row 2: It has more cells"),
        (CLEAN.replace(",5,", ",about 5,"), "Row 2: “Thief” needs its level as a number"),
        (CLEAN.replace("Thief", "Thief 4"), "does not agree with the level"),
        (CLEAN.replace("1200", "12 sp"), "of gp, with no “sp”"),
        (CLEAN.replace(",14", ",+3"), "not a modifier"),
        (CLEAN.replace("Ana", '"Ana'), "never closed"),
        (CLEAN + "Name,Race\nBess,Elf", "Row 4: It is a second header"),
        (CLEAN.replace("Odo", "zoe"), "Row 3: zoe is there twice"),
        (CLEAN.replace("Odo", ""), "Row 3: A name cannot be blank"),
        (CLEAN.replace("Player", "Character"), "both read as the name column"),
        (CLEAN.replace("Name", "Who"), "no header"),
        ("Name\n" + "\n".join(map(str, range(201))), "from 1 to 200"),
        ("Name\n" + "a\n" * 5001, "5,000 rows"),
        (bomb(), "unpacks to more than"),
        (xlsx([["Name"]])[:-40], "cut short"),
        (b"\xd0\xcf\x11\xe0", "old Excel file"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "file",
)
def test_a_file_that_cannot_be_read_names_the_cause(data, cause):
    with pytest.raises(RuleError, match=cause):
        read(data)


def test_an_assassins_skills_hit_points_and_race_come_in_too():
    odo, bess = read('Name,Skills,HP,Race\nOdo,"Disguise 2, Lore 1",1,Half-elf\nBess,,,\n').entries
    assert (odo.skills, odo.hp, odo.race) == ((Rating("Disguise", 2), Rating("Lore", 1)), 1, "Half-elf")
    assert (bess.skills, bess.hp, bess.race) == ((), None, None)
