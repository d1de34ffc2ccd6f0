import pytest

from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone


async def add(party, name, **options):
    return await party.dm.run("dm condition", character="Mira", add=name, **options)


async def test_the_dm_adds_lists_and_clears_a_condition(party):
    async with undone(party):
        await add(party, "Cursed", text="Dogs bark at you.")
        assert "Dogs bark at you." in party.ana.mail[-1]
        assert "Cursed" not in await party.dm.run("dm condition", character="Corvin")
        own = await party.ana.choose(await party.ana.tap(await party.ana.run("status"), "Conditions"), "Cursed")
        assert "Dogs bark at you." in own
        assert not own.buttons
        async with undone(party):
            await party.dm.tap(await party.condition("Cursed"), "Clear")
            assert "None." in await party.dm.run("dm condition")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"add": "Suspicion"}, "name the `target`"),
        ({"add": "Suspicion", "target": "the Mint", "secret": True}, "would show in play"),
        ({"add": "Greed", "effect": "blackmail", "target": "the Mint"}, "has none on **the Mint**"),
        ({"text": "Dogs bark."}, "name it with `add`"),
    ],
)
async def test_a_condition_that_could_not_work_is_refused(party, options, cause):
    async with unchanged(party.table):
        assert cause in await party.dm.run("dm condition", character="Mira", **options)


async def test_many_conditions_can_all_be_read(party):
    for number in range(12):
        await add(party, f"Curse {number}")
    status = await party.ana.run("status")
    assert "…and more." in status
    assert "Curse 0" in await party.ana.tap(await party.ana.tap(status, "Conditions"), "Next")


async def test_campaigns_that_differ_in_hidden_conditions_look_the_same_to_players(new_table):
    async def play(party, secret):
        await add(party, secret, secret=True)
        await add(party, "Cursed")
        await add(party, f"{secret} again", secret=True)
        await party.undo()
        await add(party, f"Briefly {secret}", secret=True)
        await party.dm.tap(await party.condition("Briefly"), "Clear")

    async def reveal(party, _):
        await party.dm.tap(party.dm.mail[3], "Reveal")

    await assert_kept(new_table, ["Cursed", "Watched"], play, reveal)


async def test_adding_what_stands_already_is_refused(party):
    await add(party, "Suspicion", target="the Mint")
    assert "stands already" in await add(party, "Watched by Vane", effect="suspicion", target="the Mint")
