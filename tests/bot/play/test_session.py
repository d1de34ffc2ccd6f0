import pytest

from tests.support.storage import unchanged, undone


async def test_a_session_gives_one_figure_of_xp_and_coins_to_all_who_came(party):
    await party.ana.run("character create", name="Wren")
    async with undone(party):
        logged = await party.session(who=["Mira", "Wren"], xp="1,200", gold="50 gp")
        assert "Game session 1 is logged" in logged
        assert "Mira: +1,200 XP, +50 gp" in party.ana.mail[-1]
        assert "note the coins on the character's own sheet" in party.ana.mail[-1]
        assert not party.ben.mail
        assert "Game session 2" in await party.session()


async def test_two_dms_who_log_the_same_session_log_it_once(party):
    eli = await party.co_dm()
    form = await eli.start("dm session")
    await party.session(xp="100")
    async with unchanged(party.table):
        assert "since this form opened" in await eli.submit(form, who="Mira", xp="100")


@pytest.mark.parametrize("answers", [{"xp": "lots"}, {"gold": "-5"}])
async def test_a_bad_figure_changes_nothing(party, answers):
    async with unchanged(party.table):
        assert "must be a whole number" in await party.session(**answers)


async def test_a_table_too_large_for_one_list_has_more_lists_and_then_a_box(party):
    for number in range(50):
        await (party.ana, party.ben)[number % 2].run("character create", name=f"Extra {number:02}")
    assert "Corvin, Extra 30, Mira" in await party.session(who="Corvin", who1="Extra 30", others="mira")
