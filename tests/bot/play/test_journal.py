async def test_the_journal_has_private_pages_that_keep_the_search(party):
    await party.settings(actions=0)
    for number in range(8):
        await party.rumor(f"Rumor {number} of the {'mill' if number == 3 else 'Café Noir'}.")
    first = await party.ana.run("journal", find="noir cafe")
    assert "Rumor 7" in first
    second = await party.ana.tap(first, "Next")
    assert second.private
    assert [number for number in range(8) if f"Rumor {number}" in second] == [0, 1]
    assert second.buttons == ["Previous", "Download"]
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


async def test_a_clue_that_was_never_delivered_is_read_as_corrected(party):
    party.close_direct_messages(party.ana)
    await party.dm.fill(await party.rumor("The mayor is a vampire."), "Correct", text="Eels.")
    read = await party.ana.tap(await party.ana.run("status"), "Read")
    assert "Eels." in read
    assert "vampire" not in read


async def test_a_form_left_open_does_not_bring_back_a_retracted_clue(party):
    eli = await party.co_dm()
    sent = await party.rumor("The mayor is a vampire.")
    form = await eli.open(eli.mail[-1], "Correct")
    await party.dm.fill(sent, "Correct", text="Eels.")
    assert "while your form was open" in await eli.submit(form, truth="A note.")
    assert "Eels." in await party.ana.run("journal")


async def test_no_source_can_hide_the_roll_from_one_who_is_told_the_clue(party):
    await party.gather(1, 4, 4, 6, source="the Duke · rolled 10 or more, solid · shared by him")
    await party.dm.fill(party.dm.mail[-1], "Write", text="A lie.")
    await party.ana.fill(party.ana.mail[-1], "Share", who="Corvin")
    assert "may be shaky · shared by Mira" in party.ben.mail[-1]
