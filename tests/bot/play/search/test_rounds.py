import re

from tests.support.crowd import answers, at_once
from tests.support.party import QUARRY
from tests.support.storage import query, undone

HOUR, DAY = 3600, 86_400


def rounds(party):
    return [each for each in party.in_channel() if each.text.startswith("Round")]


async def wait(party, seconds):
    await party.table.env.advance_time(seconds)
    party.table.collect()


async def test_a_roller_sees_their_dice_at_once_and_the_channel_at_the_close(party):
    await party.search(secret="Under the font")
    party.dice(7, 6)
    assert "2d10 [7, 6] = **1 success**" in await party.ana.tap(party.scoreboard(), "Roll")
    assert "Yet to act: Corvin" in party.scoreboard()
    assert "[7, 6]" not in str(party.posted()) + str(party.ben.mail)
    assert "acted in this round already" in await party.ana.run("search pass")
    party.dice(5, 1)
    await party.ben.run("search check")
    [result] = rounds(party)
    assert "best is Mira's 1, and the hiders' worst is Corvin's 0: **a victory for the seekers**" in result
    assert "Reason 1 + Streetwise 1 at 6: 2d10 [5, 1]" in result
    assert "Seekers ●○○○○ 1" in party.scoreboard()
    assert ["font" in str(each) for each in (party.posted(), party.ben.mail, party.dm.mail)] == [False, False, True]


async def test_five_victories_are_discovery_and_leave_a_case_file_for_the_two_sides(party):
    await party.search()
    for seeker, hider in [(0, 1)] * 4 + [(1, 1)] + [(2, 1)] * 5:
        await party.round(seeker, hider)
    assert "Discovery" in party.scoreboard()
    assert "Discovery" in party.ana.mail[-1]
    assert party.scoreboard().buttons == ["Case file"]
    case = await party.ben.tap(await party.ben.run("search show"), "Case file")
    assert "Round 4" in await party.ben.tap(case, "Next")
    [file] = (await party.ben.tap(case, "Download")).message.message.attachments
    assert re.findall("## Round ([0-9]+)", (await file.read()).decode()) == [str(each) for each in range(1, 11)]
    assert "for the two sides" in await party.table.seat("Sam").tap(party.scoreboard(), "Case file")
    assert "Only the seekers of a search that the hiders" in await party.ana.run("search retry")


async def test_after_the_hiders_win_the_seekers_retry_at_8_9_and_10_however_they_start(party):
    await party.search()
    for difficulty in (8, 9, 10):
        await party.ana.tap(await party.ana.run("search concede"), "Confirm")
        assert "Only the seekers" in await party.ben.run("search retry")
        await (party.search(quarry="Stolen Seal") if difficulty == 9 else party.ana.run("search retry"))
        assert f"Streetwise 1 at {difficulty}" in await party.check(party.ana, 1)
    await party.ana.tap(await party.ana.run("search concede"), "Confirm")
    assert "can be no more" in await party.ana.run("search retry")


async def test_a_missing_rating_is_asked_for_once(party):
    await party.search()
    await party.ana.run("character edit", skills="none")
    party.dice(8, 8, 8)
    assert "3 successes" in await party.ana.fill(
        await party.ana.run("search check"), "Fill in and roll", Perception="2", Streetwise="1"
    )
    await party.ben.run("search pass")
    party.dice(1, 1, 1)
    assert "0 successes" in await party.ana.run("search check")


async def test_another_trait_needs_a_justification_and_serves_once(party):
    await party.search()
    assert "Say how **Perception** would help" in await party.ben.run("search check", attribute="perception")
    await party.ben.run("search check", attribute="perception", why="I watch the watchers.")
    await party.ana.tap(party.ana.mail[-1], "Refuse")
    assert "Perception" in await party.ben.suggest("search check", "attribute")
    await party.ben.run("search check", attribute="perception", why="From the roof.")
    party.dice(6, 6)
    assert "[6, 6]" not in await party.ana.tap(party.ana.mail[-1], "Agree")
    assert "Perception 1 + Streetwise 1 at 6" in party.ben.mail[-1]
    await party.ana.run("search pass")
    assert "From the roof." in rounds(party)[0]
    assert "Perception" not in await party.ben.suggest("search check", "attribute")
    assert "has used PERCEPTION" in await party.ben.run("search check", attribute="PERCEPTION", why="Again.")


async def test_the_dm_can_accept_a_justification_and_one_that_is_pending_at_the_close_is_a_pass(party):
    await party.search()
    await party.ana.run("search check", attribute="Reason", why="I think.")
    party.dice(9, 9)
    await party.dm.tap(party.dm.mail[-1], "Agree")
    await party.ben.run("search check", attribute="Perception", why="I look.")
    await party.dm.tap(await party.dm.run("search show"), "Close the round")
    assert "Corvin passes." in rounds(party)[0]
    assert "Waiting on you" not in await party.ana.run("status")


async def test_the_interval_is_both_the_deadline_and_the_least_time_between_openings(party):
    await party.search(interval=DAY)
    assert re.search("It closes <t:[0-9]+:f>", party.scoreboard().text)
    await party.round(1, 0)
    await wait(party, DAY - 60)
    assert "No round is open" in await party.ana.run("search check")
    await wait(party, 60)
    assert "Round 2 is open" in party.ben.mail[-1]
    await party.check(party.ana, 1)
    for _ in range(23):
        await wait(party, HOUR)
    assert [sum("A reminder" in each for each in player.mail) for player in (party.ana, party.ben)] == [0, 1]
    await wait(party, HOUR)
    assert "hiders' worst is 0, with no roll" in rounds(party)[1]


async def test_with_no_interval_the_deadline_is_a_day_after_the_first_roll(party):
    await party.search()
    await wait(party, 9 * DAY)
    await party.check(party.ben, 1)
    await wait(party, DAY - 60)
    assert not rounds(party)
    await wait(party, 60)
    assert "a victory for the hiders" in rounds(party)[0]


async def test_two_void_rounds_pause_it_until_somebody_goes_on(party):
    await party.search(interval=HOUR)
    for _ in range(5):
        await wait(party, HOUR)
    assert ["void" in each for each in rounds(party)] == [True, True]
    await party.ben.tap(party.scoreboard(), "Go on")
    assert "Round 3" in party.scoreboard()


async def test_a_deadline_that_passes_while_the_bot_is_off_is_met_once(party):
    await party.search(interval=DAY)
    await party.check(party.ana, 1)
    await party.table.bot.timekeeper.stop()
    await wait(party, 3 * DAY)
    assert not rounds(party)
    for _ in range(2):
        await party.table.restart()
    assert len(rounds(party)) == 1
    assert "Round 2" in party.scoreboard()


async def test_the_last_two_rolls_arriving_together_close_the_round_once(party):
    await party.search()
    board = party.scoreboard()
    party.dice(9, 9, 9, 9)
    async with at_once(party.table):
        for player in (party.ana, party.ben, party.ben):
            await player.tap(board, "Roll")
    assert len(rounds(party)) == 1
    assert sum("successes" in each for each in answers(party.table)) == 2
    assert "Yet to act: Mira, Corvin" in party.scoreboard()


async def test_a_scoreboard_that_was_deleted_is_posted_afresh(party):
    await party.search()
    await party.scoreboard().message.delete()
    await party.ana.run("search pass")
    assert "Yet to act: Corvin" in party.scoreboard()
    await party.ben.run("search pass")
    assert "Round 2" in party.scoreboard()


async def test_a_scoreboard_whose_thread_is_archived_is_posted_afresh(party):
    await party.search()
    party.table.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=1)
    await party.ana.run("search pass")
    assert "Yet to act: Corvin" in party.in_channel()[-1]


async def test_several_searches_run_at_once(party):
    await party.search()
    await party.search(quarry="the heir", side="hiders")
    assert "Say which" in await party.ana.run("search check")
    assert "Reason 1" in await party.check(party.ana, 1, search="heir")
    assert (await party.ana.run("status")).text.count("your turn") == 1
    assert await party.ben.suggest("search check", "search") == [QUARRY, "the heir"]


async def test_undoing_a_roll_gives_the_turn_back(party):
    await party.search()
    async with undone(party):
        await party.check(party.ana, 2)
    assert "Yet to act: Mira, Corvin" in party.scoreboard()


async def test_undoing_a_round_that_its_deadline_closed_gives_it_a_fresh_one(party):
    await party.search(interval=DAY)
    await party.check(party.ana, 2)
    await wait(party, DAY)
    await party.undo()
    assert "Seekers ○○○○○ 0" in party.scoreboard()
    assert "Please disregard" in party.in_channel()[-1]
    await wait(party, DAY - 60)
    assert query(party.table, "SELECT count(*) FROM search_round") == [(0,)]
    await wait(party, 60)
    assert "Seekers ●○○○○ 1" in party.scoreboard()


async def test_a_whole_search_can_be_undone(party):
    async with undone(party):
        await party.search()
        await party.round(1, 0)
        await party.ben.tap(await party.ben.run("search concede"), "Confirm")
    assert "A DM undid this" in party.in_channel()[0]


async def test_a_character_who_is_renamed_goes_on_under_the_new_name(party):
    await party.search()
    await party.check(party.ana, 1)
    await party.ana.run("character edit", name="Mirabel")
    await party.ben.run("character edit", name="Crow")
    assert "Yet to act: Crow" in await party.ana.run("search show")
    assert "Crow rolls in round 1" in await party.check(party.ben, 0)
    assert "best is Mirabel's 1, and the hiders' worst is Crow's 0" in rounds(party)[0]
    assert "Yet to act: Mirabel, Crow" in party.scoreboard()


async def test_undoing_a_loss_takes_its_retry_back_too(party):
    await party.search()
    await party.ana.tap(await party.ana.run("search concede"), "Confirm")
    [(lost,)] = query(party.table, "SELECT max(number) FROM log_entry")
    await party.ana.run("search retry")
    await party.undo(action=str(lost))
    assert query(party.table, "SELECT standing FROM search") == [("LIVE",)]
