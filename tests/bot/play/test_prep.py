import pytest

from tests.support.party import SCHEME, SLIP, STEP
from tests.support.storage import unchanged, undone

BURGLARY = "Dogs: The kennels are loose. [suspicion]\nA broken pick [expense]\nA sleepless maid"


async def write_table(party, rows=BURGLARY, name="Burglary"):
    return await party.dm.fill(await party.dm.run("prep table"), "Write", name=name, rows=rows)


async def use_tracker(party, *faces, **answers):
    await party.settings(actions=0)
    await party.ana.run("spy", **SCHEME)
    party.dice(*faces)
    return await party.dm.fill(party.dm.mail[-1], "Use a tracker", **answers)


async def test_a_tracker_written_ahead_is_offered_first_for_its_target(party):
    card = await party.prep(title="Customs House", clues="One.\n?\nThree.", surcharge="100")
    assert "**2** · *Asked for when reached*" in card
    await party.prep(title="the Mint", clues="The dies.")
    await use_tracker(party, *STEP)
    assert "One." in party.ana.mail[-1]
    assert "+ 100 surcharge" in party.ana.mail[-1]


async def test_a_tracker_can_be_edited_until_a_spy_has_finished_it(party):
    card = await party.prep(steps="3", shape="A deed at the end", clues="The ship\nburns.", surcharge="5")
    form = await party.dm.start("prep clock", title="customs house")
    assert (await party.dm.submit(form)).text == card.text
    stale = await party.dm.open(card, "Edit")
    assert "2 steps" in await party.dm.fill(card, "Edit", steps="2")
    assert "while your form was open" in await party.dm.submit(stale)
    await use_tracker(party, *STEP)
    await party.spy(*STEP)
    assert "stays as it is" in await party.dm.tap(card, "Edit")
    assert not (await party.dm.tap(party.dm.mail[-1], "Open the tracker")).buttons


@pytest.fixture
async def in_use(party):
    """Mira has reached the first of three steps. Returns the DM's card for the tracker."""
    await party.settings(actions=0)
    await party.start_spying(*STEP, clues="One.\nTwo.\nThree.")
    return await party.dm.tap(party.dm.mail[-1], "Open the tracker")


async def test_the_steps_still_to_come_can_be_rewritten_without_the_player_hearing_of_it(party, in_use):
    heard = len(party.ana.mail)
    assert (await party.dm.fill(in_use, "Edit")).text == in_use.text
    card = await party.dm.fill(in_use, "Edit", clues="Deux.\nTrois.", surcharge="10")
    assert "● **1** · One.\n○ **2** · Deux.\n○ **3** · Trois." in card
    assert len(party.ana.mail) == heard
    told = await party.spy(*STEP)
    assert "Deux." in told
    assert "+ 10 surcharge" in told


async def test_a_player_is_told_a_trackers_new_length_and_none_of_its_clues(party, in_use):
    async with undone(party):
        await party.dm.fill(in_use, "Edit", steps="1", clues="The mayor.")
        assert "●○ 1 of 2" in party.ana.mail[-1]
        assert "mayor" not in party.ana.mail[-1]
        assert "The operation is complete" in await party.spy(*STEP)


async def test_an_edit_is_refused_if_a_spy_has_moved_on_while_its_form_was_open(party, in_use):
    form = await party.dm.open(in_use, "Edit")
    await party.spy(*STEP)
    async with unchanged(party.table):
        assert "while your form was open" in await party.dm.submit(form, steps="1", clues="The mayor.")


async def test_a_tracker_in_use_takes_no_marks_and_stays_within_twenty_steps(party, in_use):
    async with unchanged(party.table):
        assert "A tracker has no walls" in await party.dm.fill(in_use, "Edit", clues="Two. [false]")
        assert "20 ticks at most" in await party.dm.fill(in_use, "Edit", steps="20")


async def test_the_steps_that_one_who_gave_up_had_reached_stay_too(party, in_use):
    await party.spy(*STEP)
    await party.give_up()
    await use_tracker(party, *STEP)
    card = await party.dm.fill(in_use, "Edit", clues="The mayor.")
    assert "● **1** · One.\n● **2** · Two.\n○ **3** · The mayor." in card


async def test_the_dm_can_end_an_operation_from_its_characters_status(party, in_use):
    operation = await party.dm.choose(await party.dm.run("status", character="Mira"), SCHEME["target"])
    await party.dm.tap(await party.dm.tap(operation, "Give up"), "Confirm")
    assert "The operation is over" in party.ana.mail[-1]


async def test_an_old_tracker_among_many_is_found_by_its_title(party):
    for number in range(27):
        await party.prep(title=f"Place {number}", clues=f"Clue {number}.")
    assert "no clock called" in await use_tracker(party, title="Nowhere")
    party.dice(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Use a tracker", title="place 0")
    assert "Clue 0." in party.ana.mail[-1]


async def test_a_dms_own_table_is_rolled_with_a_die_of_its_size_and_has_the_built_in_effects(party):
    assert "Troubles for Burglary: d3" in await write_table(party)
    told = await party.trouble(1, table="Burglary")
    assert "Trouble: Dogs" in told
    assert "1d3 [1]" in told
    assert "Trouble: Frozen out" in await party.spy(*SLIP, 1)


async def test_editing_or_deleting_a_table_changes_the_trackers_that_use_it(party):
    card = await write_table(party)
    await party.dm.submit(await party.dm.start("prep clock", title=SCHEME["target"], table="burglary"), steps="3")
    await party.dm.fill(card, "Edit", more="Wet paint")
    await use_tracker(party, *SLIP, 4)
    assert "Trouble: Wet paint" in party.ana.mail[-1]
    async with undone(party):
        await party.dm.tap(await party.dm.choose(await party.dm.run("prep table"), "Burglary"), "Delete")
        assert "1d10 [1]" in await party.spy(*SLIP, 1)


async def test_a_rival_picks_from_a_table_of_a_hundred_by_number(party):
    await write_table(party, "\n".join(["Rival", *(f"Mishap {number}" for number in range(2, 101))]))
    await party.trouble(1, table="Burglary")
    await party.spy(*SLIP)
    await party.dm.fill(party.dm.mail[-1], "Pick", row="77")
    assert "Trouble: Mishap 77" in party.ana.mail[-1]


async def test_the_usual_table_can_be_the_start_of_ones_own(party):
    card = await party.dm.fill(await party.dm.run("prep table"), "Start from the usual table", name="Court")
    assert "**10 · Cover blown** `[cover blown]`" in card


async def test_a_bad_table_changes_nothing_and_gives_the_text_back(party):
    await write_table(party)
    async with unchanged(party.table):
        refused = await write_table(party, "Dogs [biting]", "Court")
        assert "You have a table called" in await write_table(party, name="burglary")
    assert "Give one effect" in refused
    assert "What you typed" in refused


async def test_preparation_can_be_undone(party):
    async with undone(party):
        await party.dm.fill(await write_table(party), "Edit", rows="Dogs")
        await party.dm.fill(await party.prep(clues="One."), "Edit", clues="Two.")


async def test_undoing_a_change_of_table_brings_back_the_old_one_if_it_was_deleted(party):
    card = await write_table(party)
    for table in ("Burglary", "the usual table"):
        await party.dm.submit(await party.dm.start("prep clock", title="the Mint", table=table), steps="3")
    await party.dm.tap(card, "Delete")
    assert "Undone: 2 actions" in await party.undo(action="6")


async def refuse_blackmail(party, rows):
    """Returns the DM's card."""
    await write_table(party, "\n".join(["Blackmail", *rows]))
    await party.trouble(1, table="Burglary")
    await party.session()
    await party.ana.tap(party.ana.mail[-1], "Refuse")
    return party.dm.mail[-1]


async def test_a_refused_blackmailer_draws_on_the_trackers_own_table_and_can_always_end_the_operation(party):
    form = await party.dm.open(await refuse_blackmail(party, ["Dogs [suspicion]", "Locked out [frozen out]"]), "Write")
    offered = form.modal["components"][-1]["component"]["options"]
    assert [each["label"] for each in offered] == ["Dogs", "Locked out", "Cover blown"]
    await party.dm.submit(form, text="The maid talks.", row="Dogs")
    assert "Trouble: Dogs" in party.ana.mail[-1]


async def test_a_refused_blackmailer_picks_from_a_long_table_by_number(party):
    card = await refuse_blackmail(party, [f"Mishap {number}" for number in range(1, 100)])
    assert "**77** · Mishap 77" in card
    await party.dm.fill(card, "Write", text="The maid talks.", row="77")
    assert "Trouble: Mishap 77" in party.ana.mail[-1]
