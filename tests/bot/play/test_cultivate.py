import pytest

from tests.support.storage import unchanged, undone

COURTING = {"who": "Old Tam", "how": "I mend his nets"}


async def cultivate(party, *faces):
    party.dice(*faces)
    return await party.ana.run("cultivate", **COURTING)


async def test_charisma_is_asked_for_once_and_a_new_acquaintance_can_help(party):
    await party.settings(actions=2)
    asked = await cultivate(party, 3, 3)
    told = await party.ana.fill(asked, "Fill in and roll", score="13")
    assert "2d6 [3, 3] + 1 = **7**\n+1 CHA 13" in told
    assert "Now an acquaintance:\n1 tick. The tier of associate takes 3." in told
    assert "Purse: 1,000 gp\nActions: 1 left" in told
    assert "I mend his nets" in party.dm.mail[-1]
    assert "+1 Old Tam" in await party.gather(1, 1, 1, relations="old tam")


@pytest.mark.parametrize(
    ("charisma", "faces", "result"),
    [(8, (3, 4), "Still a stranger"), (9, (3, 4), "1 tick."), (12, (4, 5), "1 tick."), (13, (4, 5), "2 ticks.")],
)
async def test_the_bands_give_no_tick_one_or_two(party, charisma, faces, result):
    await party.ana.run("character edit", abilities=f"CHA {charisma}")
    async with undone(party):
        assert result in await cultivate(party, *faces)
        assert ("Old Tam" in await party.ana.run("character show")) == ("tick" in result)


async def test_the_tiers_stand_at_one_three_six_and_ten_ticks(party):
    await party.settings(actions=0)
    await party.ana.run("character edit", abilities="CHA 10")
    rolls = [(await cultivate(party, 4, 4)).text for _ in range(10)]
    assert [ticks for ticks, told in enumerate(rolls, 1) if "Now a" in told] == [1, 3, 6, 10]
    async with unchanged(party.table):
        assert "no closer tier" in await cultivate(party)
