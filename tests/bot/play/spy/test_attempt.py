import pytest

from rules.ruleset import default_ruleset
from tests.support.party import SCHEME, STEP
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged


async def test_a_new_target_goes_to_the_dm_and_rolls_when_the_tracker_is_set(party):
    sent = await party.ben.run("spy", **SCHEME, contacts="Old Tam", edges="a porter's badge")
    assert "reserved" in sent
    assert "+2 Thief 5\n+1 Old Tam (contact)\n+1 a porter's badge (edge)" in party.dm.mail[-1]

    party.dice(3, 3, 4)
    await party.dm.fill(party.dm.mail[-1], "Approve", steps="3", clues="Two ledgers.\nOne key.", surcharge="200 gp")
    told = party.ben.mail[-1]
    assert "2d6 [3, 4] + 3 = **10**" in told
    assert "1d6 × 50 [3] + 200 surcharge = **350 gp**" in told
    assert "●○○ 1 of 3" in told
    assert "Two ledgers." in told
    assert "One key." not in told
    assert "Purse: 1,650 gp\nActions: 0 left" in told


async def test_an_open_operation_rolls_at_once_to_its_payoff(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, steps="2", clues="Two ledgers.\nOne key.")
    assert await party.ana.suggest("spy", "target", "cust") == ["the Customs House"]
    party.dice(*STEP)
    done = await party.ana.run("spy", target="THE CUSTOMS HOUSE")
    assert "One key." in done
    assert "The operation is complete." in done
    assert "Spying" not in await party.ana.run("status")
    assert (await party.spy()).buttons == ["Fill in and roll", "Withdraw"]


@pytest.mark.parametrize(("faces", "steps"), [((3, 3), 0), ((3, 4), 1), ((4, 5), 1)])
async def test_less_than_ten_brings_trouble(party, faces, steps):
    told = await party.start_spying(1, *faces, 1, clues="Two ledgers.")
    assert f"{steps} of 3" in told
    assert ("Two ledgers." in told) == bool(steps)
    assert "Trouble: Bad reputation" in told
    assert "Bad reputation" in await party.ana.run("status")


def test_the_trouble_table_is_a_d10():
    assert len({trouble.name for trouble in default_ruleset().spy.troubles}) == 10


async def test_an_unwritten_step_is_asked_for_and_holds_the_operation(party):
    await party.settings(actions=0)
    assert "The DM writes" in await party.start_spying(*STEP)
    async with unchanged(party.table):
        assert "waiting for an answer" in await party.spy()
    await party.dm.fill(party.dm.mail[-1], "Write", text="Two ledgers.")
    assert "Two ledgers." in party.ana.mail[-1]
    assert "2 of 3" in await party.spy(*STEP)


async def test_a_single_payoff_tells_nothing_on_the_way(party):
    await party.settings(actions=0)
    told = await party.start_spying(*STEP, steps="2", shape="One payoff at the end", clues="The ship\nburns.")
    assert "learns" not in told
    assert "Nothing waits" in await party.dm.run("dm inbox")
    assert "The ship\nburns." in await party.spy(*STEP)


async def test_campaigns_that_differ_in_unreached_clues_look_the_same_to_players(new_table):
    async def play(party, secret):
        await party.settings(actions=0)
        await party.start_spying(*STEP, clues=f"Two ledgers.\n{secret}")
        await party.ben.run("spy", **SCHEME)
        await party.dm.open(party.dm.mail[-1], "Use a tracker")
        party.dice(*STEP)
        await party.dm.fill(party.dm.mail[-1], "Use a tracker", existing="the Customs House")
        await party.dm.run("roll", dice=str(len(secret)), to="me")

    await assert_kept(new_table, ["The mayor.", "The harbormaster."], play, lambda party, _: party.spy(*STEP))


async def test_a_second_spy_can_be_put_on_the_same_tracker_and_starts_at_its_beginning(party):
    await party.start_spying(*STEP, clues="Two ledgers.")
    await party.ben.run("spy", **SCHEME | {"target": "Customs"})
    party.dice(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Use a tracker", existing="the Customs House")
    assert "1 of 3" in party.ben.mail[-1]
    assert "Two ledgers." in party.ben.mail[-1]


async def test_a_later_edge_needs_the_dm_and_then_stays(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, steps="4", shape="One payoff at the end")
    assert "reserved" in await party.spy(edges="a stolen key; a fine hat")
    change = await party.dm.fill(party.dm.mail[-1], "Strike", struck="a fine hat")
    party.dice(1, 4, 5)
    await party.dm.tap(change, "Approve")
    assert "[4, 5] + 1 = **10**" in party.ana.mail[-1]
    assert "[4, 5] + 1 = **10**" in await party.spy(1, 4, 5, edges="A stolen key")


async def test_a_refused_proposal_costs_nothing(party):
    await party.ana.run("spy", **SCHEME)
    await party.dm.fill(party.dm.mail[-1], "Refuse", why="It burned down.")
    assert "It burned down." in party.ana.mail[-1]
    assert "Purse: 1,000 gp\nActions: 1 left" in party.ana.mail[-1]


async def test_one_target_is_proposed_once(party):
    await party.settings(actions=0)
    await party.ana.run("spy", **SCHEME)
    assert "waiting for an answer" in await party.ana.run("spy", **SCHEME)


@pytest.mark.parametrize(
    ("tracker", "cause"),
    [({"steps": "0"}, "from 1 to 20"), ({"steps": "1", "clues": "One.\nTwo."}, "2 lines of clues"),
     ({"clues": ""}, "how many steps"), ({"steps": "3", "clues": "One.\n\nThree."}, "Is the empty line a step?"),
     ({"steps": "2", "surcharge": "lots"}, "The surcharge must be")],
)  # fmt: skip
async def test_a_bad_tracker_changes_nothing_and_gives_the_text_back(party, tracker, cause):
    await party.ana.run("spy", **SCHEME)
    async with unchanged(party.table):
        refused = await party.dm.fill(party.dm.mail[-1], "Approve", **tracker)
    assert cause in refused
    assert all(typed in refused for typed in tracker.values())
    assert "Approve" in party.dm.mail[-1].buttons


async def test_a_first_attempt_beyond_the_purse_keeps_the_operation_and_the_action(party):
    told = await party.start_spying(6, surcharge="800")
    assert "[6] + 800 surcharge = **1,100 gp**" in told
    assert "Actions: 1 left" in told
    await party.dm.run("dm award", character="Mira", gold=100)
    assert "Purse: 0 gp" in await party.spy(6, 6)


async def test_a_newcomer_is_asked_for_everything_in_one_form(party):
    cat = party.table.seat("Cat")
    asked = await cat.run("spy", target="the Mint")
    form = await cat.open(asked, "Fill in and roll")
    refused = await cat.submit(form, name="Wren", goal="The dies", plan="The roof", classes="sneaky")
    assert "Give each class with its level" in refused
    assert "The roof" in refused
    await cat.fill(asked, "Fill in and roll", name="Wren", goal="The dies", plan="The roof", classes="assassin 3")
    assert "+2 Assassin 3" in party.dm.mail[-1]


async def test_with_locked_sheets_the_dm_supplies_the_class(party):
    await party.settings(lock_sheets=True)
    cat = party.table.seat("Cat")
    asked = await cat.run("spy", **SCHEME)
    assert "The DM has to fill in your sheet" in await cat.fill(asked, "Fill in and roll", name="Wren")
    await party.dm.fill(party.dm.mail[-1], "Fill in and roll", classes="Thief 1")
    assert "+1 Thief 1" in party.dm.mail[-1]
    assert "Actions: 0 left" in await cat.run("status")


async def test_a_question_mark_leaves_a_step_to_be_written_when_it_is_reached(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, steps="", clues="One.\n\n?\n\nThree.")
    second = await party.spy(*STEP)
    assert "2 of 3" in second
    assert "The DM writes" in second
    assert "Three." not in second


async def test_a_corrected_clue_is_what_the_next_spy_on_the_tracker_learns(party):
    await party.start_spying(*STEP, clues="The mayor is a vampire.")
    await party.dm.fill(party.dm.mail[-1], "Correct", text="Two ledgers.")
    await party.ben.run("spy", **SCHEME)
    party.dice(*STEP)
    await party.dm.fill(party.dm.mail[-1], "Use a tracker")
    assert "Two ledgers." in party.ben.mail[-1]


async def test_a_deed_is_done_rather_than_learned(party):
    told = await party.start_spying(*STEP, steps="1", shape="A deed at the end", clues="The ship burns.")
    assert "Mira succeeds: the Customs House\nThe ship burns." in told


async def test_a_target_is_the_same_with_or_without_its_article(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, clues="One.\nTwo.")
    party.dice(*STEP)
    assert "2 of 3" in await party.ana.run("spy", target="customs house")


async def test_in_jorune_the_skills_that_the_plan_relies_on_count_and_classes_do_not(party):
    await party.settings(actions=0, system="Jorune")
    await party.ben.fill(await party.ben.run("spy", **SCHEME), "Fill in and roll", skills="disguise 2, culture -1")
    assert "Disguise, under a false identity: **not counted**" in party.dm.mail[-1]
    for button in ("Count Culture", "Count Disguise", "Drop Culture"):
        await party.dm.tap(party.dm.mail[-1], button)
    party.dice(1, 4, 4)
    await party.dm.fill(party.dm.mail[-1], "Approve", clues="One.\nTwo.")
    assert "[4, 4] + 2 = **10**\n+2 Disguise\nTracker" in party.ben.mail[-1]


async def test_having_no_such_skill_is_asked_once_and_keeps_the_others(party):
    await party.settings(system="Jorune")
    await party.ana.run("character edit", skills="Riding 3")
    assert "reserved" in await party.ana.fill(await party.ana.run("spy", **SCHEME), "Fill in and roll", skills="none")
    assert "Riding 3, Disguise 0, Culture 0" in await party.ana.run("character show")


async def test_giving_up_returns_a_reserved_action_and_keeps_the_clues(party):
    await party.settings(actions=2)
    await party.start_spying(*STEP, clues="Two ledgers.")
    await party.spy(edges="a key")
    assert "gives up" in await party.give_up()
    assert "gives up" in party.dm.mail[-1]
    assert "Actions: 1 left" in await party.ana.run("status")
    assert "Nothing waits" in await party.dm.run("dm inbox")
    assert "Two ledgers." in await party.ana.run("journal")


async def test_a_step_that_was_earned_is_written_even_after_giving_up(party):
    await party.start_spying(*STEP)
    await party.give_up()
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="Two ledgers.")
    assert "Two ledgers." in party.ana.mail[-1]


async def test_a_question_mark_leaves_a_payoff_unwritten_too(party):
    assert "The DM writes" in await party.start_spying(*STEP, steps="1", shape="One payoff at the end", clues="?")


async def test_the_dm_who_is_asked_for_a_step_is_shown_the_clue_before_it(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, clues="A clerk takes bribes.")
    await party.spy(*STEP)
    assert "The clue before:\n● **1** · A clerk takes bribes." in party.dm.mail[-1]
