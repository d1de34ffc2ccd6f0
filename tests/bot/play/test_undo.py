import pytest

from tests.support.party import NOTHING, SCHEME, SHAKY, SOLID
from tests.support.storage import query, unchanged, undone


async def test_undoing_an_attempt_reverts_the_coins_the_step_the_clue_and_the_trouble(party):
    await party.start_spying(1, 6, 6, clues="Two ledgers.\nOne key.")
    await party.advance()
    async with undone(party):
        await party.spy(4, 4, 4, 1)
        preview = await party.dm.run("dm undo")
    assert "Mira: " in preview
    assert "purse 750 → 950" in preview
    assert "steps done 2 → 1" in preview
    assert "The condition “Bad reputation” goes" in preview
    assert "Ana: Mira learns: the Customs House" in preview

    assert "Please disregard" in party.ana.mail[-1]
    assert "One key." not in await party.ana.run("journal")
    log = await party.dm.run("dm log")
    assert "Undid action 7." in log
    assert "Trouble for Mira: Bad reputation.~~ (undone)" in log


async def make_a_character(party):
    await party.table.seat("Cat").run("character create", name="Wren", classes="Thief 1", gold=5)


async def edit_a_sheet(party):
    await party.ana.run("character edit", name="Mirabel", abilities="INT 14", gold="none")


async def hear_share_and_correct(party):
    sent = await party.rumor("The mill.")
    await party.ana.fill(party.ana.mail[-1], "Share", who="Corvin")
    await party.dm.fill(sent, "Correct", text="The granary.", truth="Neither.")


async def strike_and_refund(party):
    await party.gather(*SHAKY, 2, edges="a hat")
    await party.dm.tap(await party.dm.fill(party.dm.mail[-1], "Strike", struck="a hat"), "They would not know")


async def fall_short_and_wait(party):
    await party.ana.run("character pay", amount=990, to="Corvin")
    await party.gather(6)
    await party.advance(days=30)


async def spy_and_write_the_step(party):
    await party.start_spying(1, 4, 4, 4)
    await party.dm.fill(party.dm.mail[-1], "Write", text="Two ledgers.")


async def propose_and_retire(party):
    await party.ana.run("spy", **SCHEME)
    await party.ana.run("character retire", character="Mira")


async def award_and_relate(party):
    await party.dm.run("dm award", character="Mira", xp=500, gold=-20, actions=2)
    for tier in ("friend", "stranger", "associate"):
        await party.dm.run("dm relation", character="Mira", who="Old Tam", tier=tier)


async def change_settings(party):
    await party.settings(actions=3, name="Tern Harbor")
    await party.settings(coin="cn")


@pytest.mark.parametrize(
    "play",
    [make_a_character, edit_a_sheet, hear_share_and_correct, strike_and_refund, fall_short_and_wait,
     spy_and_write_the_step, propose_and_retire, award_and_relate, change_settings],
)  # fmt: skip
async def test_undo_leaves_the_game_as_it_was(party, play):
    async with undone(party):
        await play(party)


async def test_a_removed_row_comes_back_whole_even_if_its_name_was_used_again(party):
    await party.dm.run("dm relation", character="Mira", who="Old Tam", tier="friend")
    async with undone(party):
        await party.dm.run("dm relation", character="Mira", who="Old Tam", tier="stranger")
        assert "The relation with Old Tam comes back" in await party.dm.run("dm undo")
        await party.dm.run("dm relation", character="Mira", who="old tam", tier="associate")


async def test_undo_names_later_actions_that_depend_on_it_and_leaves_the_others(party):
    await party.dm.run("dm award", character="Mira", gold=500)
    await party.dm.run("dm award", character="Corvin", gold=1)
    await party.gather(*SOLID)
    [action] = await party.dm.suggest("dm undo", "action", "500")
    preview = await party.dm.run("dm undo", action=action)
    assert "Mira asks about the Red Hand" in preview
    assert "Corvin" not in preview
    await party.dm.tap(preview, "Confirm: undo all 2")
    assert query(party.table, "SELECT purse FROM character ORDER BY name") == [(2001,), (1000,)]


async def test_a_calendar_move_ties_together_all_that_comes_before_and_after_it(party):
    await party.dm.run("dm award", character="Mira", gold=500)
    await party.advance(days=1)
    await party.dm.run("dm award", character="Corvin", gold=1)
    assert (await party.dm.run("dm undo", action="4")).buttons == ["Confirm: undo all 3"]


async def test_undo_asks_again_if_more_has_happened_since_the_preview(party):
    await party.dm.run("dm award", character="Mira", gold=500)
    preview = await party.dm.run("dm undo")
    await party.gather(*SOLID)
    async with unchanged(party.table):
        again = await party.dm.tap(preview, "Confirm")
    assert again.buttons == ["Confirm: undo all 2"]


async def test_undo_happens_once(party):
    await party.dm.run("dm award", character="Mira", gold=500)
    previews = [await party.dm.run("dm undo") for _ in range(2)]
    await party.dm.tap(previews[0], "Confirm")
    assert "undone already" in await party.dm.tap(previews[1], "Confirm")


async def test_past_twenty_actions_undo_offers_a_correction_by_hand(party):
    for _ in range(21):
        await party.dm.run("dm award", character="Mira", gold=1)
    assert "Correct it by hand" in await party.dm.run("dm undo", action="4")
    assert (await party.dm.run("dm undo", action="5")).buttons == ["Confirm: undo all 20"]


async def test_undo_reopens_the_decision_that_was_answered_and_drops_the_one_that_was_opened(party):
    await party.rumor("The mill.")
    await party.undo()
    assert party.dm.mail[-1].buttons == ["Write", "They would not know"]
    await party.undo()
    assert "A DM undid this" in party.dm.mail[-1]
    assert "Nothing waits on you" in await party.dm.run("dm inbox")


async def test_undo_cancels_what_was_not_delivered_and_corrects_what_was_posted(party):
    party.close_direct_messages(party.ben)
    await party.dm.run("dm award", character="Corvin", gold=500)
    assert "Players may have read this" in await party.undo()
    held = await party.ben.tap(await party.ben.run("status"), "Read")
    assert held.text.startswith("The DM took something back")
    assert "could not be delivered" not in held

    await party.ana.tap(await party.gather(*NOTHING), "Show the table")
    await party.undo()
    assert "Please disregard:\n• Mira asks about the Red Hand" in party.posted()[-1]


async def test_undo_will_not_give_two_characters_one_name(party):
    await party.ana.run("character edit", name="Wren")
    await party.ben.run("character edit", name="Mira")
    async with unchanged(party.table):
        assert "now taken" in await party.undo(action="4")


@pytest.mark.parametrize(("action", "cause"), [("1", "cannot be undone"), ("99", "no such action"), ("²", "no such")])
async def test_what_cannot_be_undone_is_refused(party, action, cause):
    assert cause in await party.dm.run("dm undo", action=action)


async def test_after_thirty_days_the_log_stays_and_the_before_images_and_notices_go(party):
    await party.table.env.advance_time(32 * 86_400)
    assert "nothing to undo" in await party.dm.run("dm undo")
    assert "Made the character Mira" in await party.dm.run("dm log")
    assert query(party.table, "SELECT count(*) FROM notice") == [(0,)]


async def test_the_log_has_every_die_and_turns_its_pages(party):
    await party.gather(2, 4, 3, 6)
    for _ in range(10):
        await party.dm.run("dm award", character="Corvin", xp=1)
    older = await party.dm.tap(await party.dm.run("dm log"), "Next")
    entry = await party.dm.choose(older, "Red Hand")
    assert "d6 [2], d6 [4], d6 [3], d6 [6]" in entry
    assert "Ana, on day 1" in entry
    assert "Undo action 4?" in await party.dm.tap(entry, "Undo")


async def test_answers_given_one_after_another_in_the_inbox_do_not_depend_on_each_other(party):
    for player in (party.ana, party.ben):
        party.dice(1, 6, 6)
        await player.run("gather", about="eels", source="cooks", how="Asking")
    following = await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="For Mira.")
    await party.dm.fill(following, "Write", text="For Corvin.")
    assert (await party.dm.run("dm undo", action="6")).buttons == ["Confirm"]


async def test_undoing_a_strike_takes_back_the_new_score_alone(party):
    await party.gather(1, 6, 6, edges="a hat")
    await party.dm.fill(party.dm.mail[-1], "Strike", struck="a hat")
    await party.undo()
    assert "• Scored again: Mira asks" in party.ana.mail[-1]
    assert "• Mira asks" not in party.ana.mail[-1]
