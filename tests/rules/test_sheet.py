import pytest

from rules.errors import RuleError
from rules.names import fold, nearest, whole_number
from rules.ruleset import default_ruleset
from rules.sheet import read_abilities, read_classes, read_saves, read_skills, spell

ALIASES = default_ruleset().class_aliases


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Thief 5", "Thief 5"),
        ("thief5", "Thief 5"),
        ("5th-level thief", "Thief 5"),
        ("Level 5 Rogue", "Thief 5"),
        ("Thief (lvl. 5)", "Thief 5"),
        ("fighter 3/assassin 4", "Fighter 3, Assassin 4"),
        ("fighter/assasin 3/4", "Fighter 3, Assassin 4"),
        ("Magic-User 2 and THIEF 3", "Magic-User 2, Thief 3"),
        ("None", "none"),
    ],
)
def test_classes_as_people_type_them(typed, read):
    assert spell(read_classes(typed, ALIASES)) == read


@pytest.mark.parametrize("typed", ["Thief", "5", "fighter/thief 3", "Thief 500", "Thief 2/rogue 3", "Thief 5 <@1>"])
def test_unclear_classes_are_refused(typed):
    with pytest.raises(RuleError):
        read_classes(typed, ALIASES)


def test_abilities_and_skills_as_people_type_them():
    assert spell(read_abilities("int 14 Wisdom: 9; CHA=16")) == "INT 14, WIS 9, CHA 16"
    assert spell(read_skills("disguise +2, Local lore -1")) == "Disguise 2, Local lore -1"


@pytest.mark.parametrize(
    ("typed", "cause"), [("LUCK 9", "not an ability"), ("INT", "cannot read"), ("INT 99", "1 to 30")]
)
def test_unclear_abilities_are_refused(typed, cause):
    with pytest.raises(RuleError, match=cause):
        read_abilities(typed)


@pytest.mark.parametrize("typed", ["1200", "1,200", "1 200 gp", "1\u00a0200", " 1200GP "])
def test_numbers_as_people_type_them(typed):
    assert whole_number(typed, "It", 0, 9999) == 1200


@pytest.mark.parametrize("typed", ["1.200", "1,20", "12k", "many", "", "1e3"])
def test_unclear_numbers_are_refused(typed):
    with pytest.raises(RuleError, match="whole number"):
        whole_number(typed, "It", 0, 9999)


def test_names_match_whatever_their_case_accents_spacing_or_apostrophe():
    assert fold("Séan  O'Rourke") == fold("sean o’rourke") == fold("SEANOROURKE")
    assert fold("カイ") != fold("ガイ")


def test_saves_as_people_type_them():
    assert spell(read_saves("Poi. 9, PET 10; wand: 11"), "/") == "poison 9/petrification 10/wands 11"
    assert read_saves("none") == ()
    with pytest.raises(RuleError, match="No rule here has a save"):
        read_saves("po 9")


@pytest.mark.parametrize(
    ("read", "name", "low", "high"),
    [(read_abilities, "INT", 1, 30), (read_skills, "Lore", -9, 100), (read_saves, "death", 1, 20)],
)
def test_each_figure_on_a_sheet_has_its_range(read, name, low, high):
    assert [read(f"{name} {each}")[0].value for each in (low, high)] == [low, high]
    for each in (low - 1, high + 1):
        with pytest.raises(RuleError, match="whole number"):
            read(f"{name} {each}")


def test_a_sheet_holds_five_classes_and_forty_skills():
    names = [f"{first}{second}" for first in "bcdfghj" for second in "aeiouy"]
    for read, most in ((lambda text: read_classes(text, {}), 5), (read_skills, 40)):
        assert len(read(", ".join(f"{name} 1" for name in names[:most]))) == most
        with pytest.raises(RuleError, match="at most"):
            read(", ".join(f"{name} 1" for name in names[: most + 1]))


@pytest.mark.parametrize(("typed", "meant"), [("OLD TOM", "Old Tam"), ("Quill", None)])
def test_the_name_that_was_probably_meant(typed, meant):
    assert nearest(typed, ["Bess", "Old Tam"], 80) == meant
