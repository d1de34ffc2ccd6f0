async def test_the_journal_has_private_pages_that_keep_the_search(party):
    await party.settings(actions=0)
    for number in range(8):
        await party.rumor(f"Rumor {number} of the {'mill' if number == 3 else 'Café Noir'}.")
    first = await party.ana.run("journal", find="noir cafe")
    assert "Rumor 7" in first
    second = await party.ana.tap(first, "Next")
    assert second.private
    assert [number for number in range(8) if f"Rumor {number}" in second] == [0, 1]
    assert second.buttons == ["Previous"]
    assert "No clue has" in await party.ana.run("journal", find="%")


async def test_a_clue_of_four_thousand_characters_can_all_be_read(party):
    await party.rumor("*" * 3997 + "END")
    assert "".join(message.text for message in party.ana.mail).count("\\*") == 3997
    whole = await party.ana.choose(await party.ana.run("journal"), "Red Hand")
    assert whole.text.count("\\*") == 3997
    assert "END" in whole
    assert not party.table.channel.history()


async def test_a_shared_clue_is_a_copy_and_is_told_once(party):
    sent = await party.rumor("The mill.")
    replies = [(await party.ana.fill(party.ana.mail[0], "Share", who="Corvin")).text for _ in range(2)]
    assert replies[0] == replies[1]
    [told] = party.ben.mail
    assert "shared by Mira" in told

    await party.dm.fill(sent, "Correct", text="The granary.")
    assert "The DM corrects Mira's clue" in party.ana.mail[-1]
    assert "The granary." in await party.ana.run("journal")
    assert "The mill." in await party.ben.run("journal")


async def test_with_too_many_characters_for_a_menu_the_name_is_typed(party):
    for number in range(25):
        await party.ben.run("character create", name=f"Extra {number}")
    await party.rumor("The mill.")
    await party.ana.fill(party.ana.mail[-1], "Share", who="extra 7")
    assert "Extra 7 learns" in party.ben.mail[-1]
    assert len(await party.dm.suggest("journal", "character")) == 25
