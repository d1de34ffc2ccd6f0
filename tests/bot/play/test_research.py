import pytest

from tests.support.party import GOOD, MIXED, POOR, QUESTION, SCHEME, STEP
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone

THREE = "One.\nTwo.\nThree."
WALLED = "One.\n[wall: the mason's diary] Two.\nThree."


@pytest.fixture
async def party(party):
    await party.average()
    return party


async def test_a_newcomer_is_asked_for_all_that_is_missing_and_pays_nothing(party):
    cat = party.table.seat("Cat")
    await cat.fill(
        await cat.run("research", question=QUESTION), "Fill in and roll", name="Wren", sources="Maps", score="13"
    )
    party.dice(5)
    await party.dm.fill(party.dm.mail[-1], "Approve", ticks=THREE)
    assert "Mixed: a tick (6–10):\n1d12 [5] + 1 = **6**\n+1 INT 13" in cat.mail[-1]
    assert "One.\nDay 1:\nFrom research · tick 1\n" in cat.mail[-1]


async def test_mixed_rolls_tick_to_the_answer(party):
    await party.take_up(THREE, MIXED)
    assert await party.ana.suggest("research", "question", "tower") == [QUESTION]
    assert "Two." in await party.research(10, question="who built the tower")
    assert "Finished" in await party.research(MIXED)
    assert "Questions" not in await party.ana.run("status")


async def test_2d6_is_the_ready_alternative_and_open_rolls_post_no_clue(party):
    await party.settings(clock_roll="2d6", open_rolls=True)
    await party.take_up(THREE, 3, 4)
    [posted] = party.posted()
    assert "Mixed: a tick (7–9)" in posted
    assert "One." not in posted


async def test_a_good_roll_ticks_another_question_of_the_players_choice(party):
    await party.take_up("Eels.\nMore eels.\nThe end.", MIXED, question="Why eels?")
    told = await party.take_up(THREE, GOOD)
    assert told.buttons[-1:] == ["Why eels?"]
    assert "waiting for an answer" in await party.research()
    assert "More eels." in await party.ana.tap(told, "Why eels?")


async def test_with_no_other_open_the_player_proposes_one_and_a_refusal_does_not_lose_the_tick(party):
    told = await party.take_up(THREE, GOOD)
    assert "another question than" in await party.ana.fill(told, "Propose a question", question=QUESTION)
    await party.ana.fill(told, "Propose a question", question="Why me?")
    await party.dm.fill(party.dm.mail[-1], "Refuse")
    await party.ana.fill(party.ana.mail[-1], "Propose a question", question="Why eels?")
    await party.dm.fill(party.dm.mail[-1], "Approve", ticks="Eels.\n?")
    assert "Eels." in party.ana.mail[-1]


async def test_a_poor_roll_ticks_too_and_a_false_tick_goes_before_the_last(party):
    assert "One." in await party.take_up(THREE, POOR)
    await party.dm.fill(party.dm.mail[-1], "A false tick", text="Giants did.")
    told = [await party.research(MIXED) for _ in range(3)]
    assert [clue in each for clue, each in zip(("Two.", "Giants did.", "Three."), told, strict=True)] == [True] * 3
    assert "Told as:\nfalse" in await party.dm.choose(
        await party.dm.run("journal", character="Mira", find="giants"), ""
    )


async def test_a_false_tick_waits_for_the_dm_if_the_tick_before_it_did_even_after_an_edit(party):
    await party.take_up("?\nTwo.", POOR)
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="One.")
    await party.dm.fill(await party.dm.run("dm inbox"), "A false tick", text="Giants did. [false]")
    await party.dm.fill(await party.clock(), "Edit")
    assert "The DM writes" in await party.research(MIXED)
    await party.dm.fill(party.dm.mail[-1], "Write")
    assert "Giants did.\n" in party.ana.mail[-1]


async def test_marks_in_a_tick_that_is_written_when_reached_are_read_and_never_sent(party):
    await party.take_up("?\nTwo.", MIXED)
    asked = party.dm.mail[-1]
    assert "no wall can stand" in await party.dm.fill(asked, "Write", text="One. [wall]")
    sent = await party.dm.fill(asked, "Write", text="Giants did. [false] [branch: Why?]")
    assert "Sent as **false**" in sent
    assert "Giants did.\n" in party.ana.mail[-1]
    assert "A new question: Why?" in party.ana.mail[-1]
    assert "The player would read" in await party.dm.fill(sent, "Correct", text="Trolls did. [false]")


async def test_a_spare_tick_outlives_a_dismissed_question_and_holds_up_no_colleague(party):
    await party.ana.fill(await party.take_up(THREE, GOOD), "Propose a question", question="Why?")
    await party.dm.tap(await party.dm.run("dm inbox"), "Dismiss")
    assert "Propose a question" in party.ana.mail[-1].buttons
    await party.take_up("Eels.\nRats.\n?", GOOD, question="Why eels?")
    await party.dm.fill(await party.clock("Why eels?"), "Add a character", who="Corvin")
    await party.ana.run("character retire", character="Mira")
    party.dice(MIXED)
    assert "Rats." in await party.ben.run("research", question="Why eels?")
    assert "Rats." not in await party.ana.run("journal", character="Mira")


async def test_a_branch_opens_once_and_not_for_one_who_has_its_answer(party):
    await party.take_up("Eels.", MIXED, question="Why?")
    assert "A new question" not in await party.take_up("One. [branch: Why?]\nTwo. [branch: Whence?]\n?", MIXED)
    await party.research(MIXED)
    await party.dm.tap(await party.dm.tap(await party.clock(), "Untick"), "Tick")
    assert "nothing that is not in your journal" in party.ana.mail[-1]
    assert "1 waiting" in await party.dm.run("dm inbox")


async def test_a_source_can_be_offered_with_no_action_left(party):
    await party.settings(actions=1)
    await party.take_up(WALLED, MIXED)
    assert "A source is offered" in await party.research(sources="The diary")


async def test_a_false_tick_does_not_move_a_wall_at_which_the_player_stands(party):
    await party.take_up("One.\n[wall: a key] Two.", POOR)
    await party.dm.fill(party.dm.mail[-1], "A false tick", text="Giants did.")
    assert "a key" in await party.research()


@pytest.mark.parametrize(
    ("clues", "reveal", "offered"),
    [(THREE, False, ["A false tick", "A wall"]), (THREE, True, ["A wall"]), ("One.", False, [])],
)
async def test_a_false_tick_needs_a_hidden_length_and_both_it_and_a_wall_an_unfinished_clock(
    party, clues, reveal, offered
):
    await party.take_up(clues, POOR)
    if reveal:
        await party.dm.tap(await party.clock(), "Reveal the length")
    assert (await party.dm.run("dm inbox")).buttons == ["Enemies hear of it", *offered, "My own", "Dismiss"]


async def test_a_wall_refuses_a_roll_at_no_cost_until_the_dm_accepts_a_source(party):
    await party.settings(actions=2)
    assert "It takes: **the mason's diary**" in await party.take_up(WALLED, MIXED)
    async with unchanged(party.table):
        refused = await party.research()
    assert "your action is kept" in refused
    await party.ana.fill(refused, "Offer a source", source="A guess")
    await party.dm.fill(party.dm.mail[-1], "Refuse", why="No.")
    await party.research(sources="The diary, from the crypt")
    await party.dm.tap(party.dm.mail[-1], "Approve")
    assert "The wall falls" in party.ana.mail[-1]
    assert "Two." in await party.research(MIXED)


async def test_a_spare_tick_at_a_wall_is_held_until_it_falls(party):
    await party.take_up(WALLED, MIXED)
    held = await party.ana.tap(await party.take_up("Eels.\n?", GOOD, question="Why eels?"), QUESTION)
    assert "Held until it falls: 1 tick." in held
    await party.dm.tap(await party.clock(), "Lift the wall")
    assert "Two." in party.ana.mail[-1]


async def test_a_wall_before_the_first_tick_keeps_the_action(party):
    await party.settings(actions=1)
    assert "Actions: 1 left" in (told := await party.take_up("[wall] One."))
    assert told.text.count("A wall:") == 1


async def test_a_branch_opens_the_clock_that_is_written_for_it_or_asks_for_one(party):
    await party.prep(title="Why eels", clues="Eels.\n?")
    assert "A new question: Why eels?" in await party.take_up("One. [branch: Why eels?]\nTwo. [branch: Whence?]", MIXED)
    assert "Eels." in await party.research(MIXED, question="Why eels?")
    await party.research(MIXED)
    await party.dm.fill(party.dm.mail[-1], "Approve", steps="2")
    assert "**Whence?** 0 ticks" in await party.ana.run("status")


async def test_those_who_share_a_question_share_its_progress_and_new_clues_but_not_earlier_ones(party):
    await party.take_up("One.\nTwo.\n?\nFour.", MIXED)
    await party.ben.run("research", question="Who made that tower?", sources="Maps")
    party.dice(MIXED)
    await party.dm.fill(party.dm.mail[-1], "Join another's", operation=QUESTION)
    await party.research(MIXED)
    sent = await party.dm.fill(party.dm.mail[-1], "Write", text="Tree.")
    await party.dm.fill(sent, "Correct", text="Three.")
    journals = [await each.run("journal") for each in (party.ana, party.ben)]
    assert [[clue in each for clue in ("One.", "Two.", "Three.")] for each in journals] == [
        [True] * 3,
        [False, True, True],
    ]
    await party.ana.tap(
        await party.ana.tap(await party.ana.choose(await party.ana.run("status"), QUESTION), "Give up"), "Confirm"
    )
    party.dice(MIXED)
    assert "Four." in await party.ben.run("research", question=QUESTION)
    assert "Four." not in await party.ana.run("journal")


async def test_a_complication_on_one_characters_clock_touches_neither_anothers_nor_the_shelf(party):
    await party.prep(title=QUESTION, clues="One.\nTwo.")
    await party.take_up(None, POOR)
    await party.dm.fill(party.dm.mail[-1], "A false tick", text="Giants did.")
    await party.take_up(None, MIXED, player=party.ben)
    party.dice(MIXED)
    assert "Two." in await party.ben.run("research", question=QUESTION)


async def test_the_dm_edits_ticks_unticks_reveals_and_closes_without_harming_the_journal(party):
    await party.take_up(THREE, MIXED)
    card = await party.dm.fill(await party.clock(), "Edit", ticks="Three.\nTwo.\nFour.")
    for button in ("Tick", "Untick", "Tick", "Reveal the length"):
        card = await party.dm.tap(card, button)
    assert "●●○○ 2 of 4" in await party.ana.run("status")
    await party.dm.tap(await party.dm.fill(card, "Add a character", who="Corvin"), "Close")
    assert "Closed" in party.ben.mail[-1]
    journal = await party.ana.run("journal")
    assert [journal.text.count(clue) for clue in ("One.", "Three.", "Two.")] == [1, 1, 0]


async def test_an_old_card_does_not_tick_twice(party):
    await party.take_up(THREE, MIXED)
    first, second = await party.clock(), await party.clock()
    await party.dm.tap(first, "Tick")
    assert "has changed since you looked" in await party.dm.tap(second, "Tick")


@pytest.mark.parametrize(
    "hidden",
    [
        ("Two.", "Two.\nThree.\nFour."),
        ("Two.\nThree.", "Two.\n[wall: a key] Three."),
        ("Two.\nThree.", "Two. [branch: Why eels?]\nThree."),
    ],
    ids=["length", "wall", "branch"],
)
async def test_campaigns_that_differ_in_what_is_unreached_look_the_same_to_players(new_table, hidden):
    """A picture's name is a hash of its bytes, so those are compared too."""

    async def play(party, secret):
        await party.average()
        assert "thumbnail" in str((await party.take_up(f"One.\n{secret}", MIXED)).payload)

    await assert_kept(new_table, hidden, play, lambda party, _: party.research(MIXED))


async def test_campaigns_that_differ_in_whether_a_tick_is_false_look_the_same_to_players(new_table):
    async def play(party, mark):
        await party.average()
        await party.take_up(f"One.\nTwo {mark}.\n?", MIXED)
        await party.ana.fill(await party.research(MIXED), "Share", who="Corvin")

    async def reveal(party, mark):
        await party.dm.run("dm award", character="Mira", xp=1, reason=f"It was {mark or 'true'}")

    await assert_kept(new_table, ["[true]", "[false]"], play, reveal)


@pytest.mark.parametrize("choice", ["A false tick", "A wall", "My own"])
async def test_campaigns_that_differ_in_the_dms_choice_of_complication_look_the_same_to_players(new_table, choice):
    async def play(party, secret):
        await party.average()
        await party.take_up("One.\nTwo.", POOR)
        card = party.dm.mail[-1]
        await (party.dm.fill(card, secret, text="Giants.") if secret == choice else party.dm.tap(card, secret))

    async def reveal(party, secret):
        if secret in ("A false tick", "A wall"):
            await party.research(*[MIXED] * (secret == "A false tick"))
        else:
            await party.dm.tap(await party.condition(""), "Reveal")

    await assert_kept(new_table, ["Enemies hear of it", choice], play, reveal)


async def test_each_action_can_be_undone(party):
    async with undone(party):
        await party.take_up("One. [branch: Why eels?]\n[wall] ?\nThree.\nFour.", POOR)
        await party.dm.fill(await party.dm.run("dm inbox"), "Approve", ticks="Eels.\n?")
        await party.dm.fill(await party.dm.run("dm inbox"), "A wall", text="A key")
        await party.research(sources="A diary")
        await party.dm.tap(party.dm.mail[-1], "Approve")
        await party.ana.tap(await party.research(GOOD), "Why eels?")
        await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="Two.")
        await party.dm.tap(await party.dm.fill(await party.clock(), "Edit", ticks="Five."), "Close")


async def test_the_dm_who_is_asked_for_a_tick_is_shown_the_clue_before_it(party):
    await party.take_up("Dwarves cut the stone.\n?", MIXED)
    await party.research(MIXED)
    assert "The clue before:\n● **1** · Dwarves cut the stone." in party.dm.mail[-1]


async def test_a_tracker_that_has_outgrown_the_form_is_not_put_in_it(party):
    await party.start_spying(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Write", text="Eels. " * 666 + "Eels")
    await party.ana.run("research", question=SCHEME["target"], sources="The archive")
    box = (await party.dm.open(party.dm.mail[-1], "Approve")).modal["components"][0]["component"]
    assert len(box.get("value") or "") <= box["max_length"]
