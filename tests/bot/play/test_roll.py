import discord
import pytest


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("1d6 x 25", [4], "1d6 [4] × 25 = **100**"),
        ("d6xd6x10", [2, 3], "1d6 [2] × 1d6 [3] × 10 = **60**"),
        ("2D6 + 1", [2, 3], "2d6 [2, 3] + 1 = **6**"),
        ("1d6 x 50GP", [2], "1d6 [2] × 50 = **100 gp**"),
        ("1d6×100", [6], "1d6 [6] × 100 = **600**"),
        ("2d6 − 2", [1, 1], "2d6 [1, 1] − 2 = **0**"),
        ("d%", [100], "1d100 [100] = **100**"),
        ("9+2d6", [2, 3], "9 + 2d6 [2, 3] = **14**"),
        ("4d6kh3", [5, 1, 6, 3], "4d6kh3 [5, ~~1~~, 6, 3] = **14**"),
        ("2d20dh1", [17, 4], "2d20dh1 [~~17~~, 4] = **4**"),
        ("2d6!", [6, 2, 3], "2d6! [6!, 2, 3] = **11**"),
        ("7d10>=6", [6, 5, 10, 1, 2, 3, 4], "7d10≥6 [**6**, 5, **10**, 1, 2, 3, 4] = **2 successes**"),
    ],
)
async def test_dice_roll_as_they_are_printed_with_no_campaign_needed(table, dice, faces, shown):
    table.dice.load(*faces)
    rolled = await table.seat("Ana").run("roll", dice=dice)
    assert rolled.text == shown
    assert not rolled.private


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("9999999d999999999", "1 to 500 dice"),
        ("1d0", "sides"),
        ("2d6+", "stops short"),
        ("+".join(["1d6"] * 600), "too long"),
        ("(" * 100 + "1" + ")" * 100, "10 deep"),
        ("1/0", "divides by zero"),
    ],
)
async def test_a_bad_roll_is_refused_plainly_and_in_private(table, dice, cause):
    refused = await table.seat("Ana").run("roll", dice=dice)
    assert cause in refused
    assert refused.private


@pytest.mark.parametrize(
    ("to", "player_sees", "dm_sees"), [("me", True, False), ("dm", True, True), ("blind", False, True)]
)
async def test_a_private_roll_reaches_just_its_audience(party, to, player_sees, dm_sees):
    party.dice(17)
    rolled = await party.ana.run("roll", dice="d20", to=to, label="Stealth")
    assert rolled.private
    assert ("[17]" in rolled) == player_sees
    assert ("[17]" in party.dm.mail[-1]) == dm_sees
    assert ("Stealth: 17" in await party.dm.run("dm log")) == dm_sees
    assert not party.table.channel.history()


async def test_the_largest_roll_shows_every_die(table):
    table.dice.load(*[999_999] * 500)
    rolled = await table.seat("Ana").run("roll", dice="500d1000000>5")
    assert rolled.text.count("999999") == 500


async def test_where_the_bot_cannot_embed_a_roll_is_text(table):
    bare = {table.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    table.dice.load(3)
    rolled = await table.seat("Ana").run("roll", table.guild.create_text_channel("bare", overwrites=bare), dice="d6")
    assert rolled.payload["content"] == "1d6 [3] = **3**"
