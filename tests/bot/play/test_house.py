from tests.support.party import SOLID, attached
from tests.support.storage import unchanged, undone

CHEAP = ("rules.toml", b'[gather]\r\nprice = "1d4 x 10"\r\n')


async def test_house_rules_are_shown_before_they_apply_and_past_results_stay(party):
    await party.settings(actions=0)
    await party.gather(*SOLID)
    preview = await party.dm.run("campaign rules", file=CHEAP)
    assert "**gather.price**: 1d6 x 25 → 1d4 x 10" in preview
    assert "1d6 × 25" in await party.gather(*SOLID)
    await party.dm.tap(preview, "Confirm")
    assert "1d4 × 10" in await party.gather(*SOLID)
    assert "1d6 × 25 [1] = **25 gp**" in await party.dm.run("dm inbox")
    downloaded = await attached(await party.dm.run("campaign rules"))
    assert b'price = "1d4 x 10"' in downloaded
    assert "would change nothing" in await party.dm.run("campaign rules", file=("rules.toml", downloaded))
    await party.dm.tap(await party.dm.run("campaign rules", reset=True), "Confirm")
    assert "1d6 × 25" in await party.gather(*SOLID)


async def test_a_bad_file_or_a_player_changes_nothing(party):
    await party.guild()
    async with unchanged(party.table):
        assert "The nearest is week" in await party.dm.run("campaign rules", file=("a.toml", b"weak = 3"))
        assert "`month` cannot change" in await party.dm.run("campaign rules", file=("a.toml", b"month = 28"))
        assert "Only this campaign's DMs" in await party.ana.run("campaign rules", file=CHEAP)


async def test_it_can_be_cancelled_or_undone(party):
    async with undone(party):
        await party.dm.tap(await party.dm.run("campaign rules", file=CHEAP), "Cancel")
        assert "1d6 × 25" in await party.gather(*SOLID)
        await party.dm.tap(await party.dm.run("campaign rules", file=CHEAP), "Confirm")
