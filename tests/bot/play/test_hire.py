import pytest

from tests.support.party import BLACKMAIL, BLOWN, EXPENSE, SCHEME, STEP
from tests.support.secrecy import assert_kept
from tests.support.storage import unchanged, undone

MISSION = {"target": SCHEME["target"], "goal": SCHEME["goal"]}


async def know(party, **tiers):
    for who, tier in tiers.items():
        await party.dm.run("dm relation", character="Mira", who=who, tier=tier)


def classes(**by_name):
    return {f"{name}: Classes and levels": typed for name, typed in by_name.items()}


async def week(party, *faces):
    party.dice(*faces)
    await party.advance()
    return party.ana.mail[-1]


async def test_several_are_asked_in_one_action_and_the_player_picks_among_the_willing(party):
    await know(party, Tam="acquaintance", Bess="friend", Ivo="intimate")
    await party.ana.run("hire", **MISSION, who="tam; bess; ivo", double_pay=True)
    party.dice(4, 4, 3, 4, 2, 4)
    described = classes(Tam="none", Bess="Thief 3", Ivo="Assassin 2")
    await party.dm.fill(party.dm.mail[-1], "Approve", danger="Very dangerous", **described)
    answers = party.ana.mail[-1]
    assert "Tam: no:\n2d6 [4, 4] − 2 = **6**\n−1 acquaintance\n−2 very dangerous\n+1 double pay" in answers
    assert "Thief 3, at **1,200 gp a downtime**" in answers
    assert "Ivo: willing:\n2d6 [2, 4] + 1 = **7**" in answers
    assert answers.buttons == ["Hire Bess", "Hire Ivo", "Hire nobody"]

    await party.ana.tap(answers, "Hire Bess")
    await party.dm.fill(party.dm.mail[-1], "Write", steps="2")
    status = await party.ana.run("status")
    assert "○○ 0 of 2, by Bess" in status
    assert "Purse: 1,000 gp\nActions: 0 left" in status


async def test_a_relations_class_is_asked_for_once_and_in_as_many_forms_as_it_takes(party):
    await party.settings(actions=0)
    names = ["Al", "Bo", "Cy", "Di", "Ed"]
    await know(party, **dict.fromkeys(names, "friend"))
    await party.ana.run("hire", **MISSION, who=";".join(names))
    await party.dm.fill(party.dm.mail[-1], "Approve", danger="Dangerous", **classes(**dict.fromkeys(names[:4], "none")))
    party.dice(*[1] * 10)
    await party.dm.fill(party.dm.mail[-1], "Approve", **classes(Ed="Thief 1"))
    assert party.ana.mail[-1].text.count("−1 dangerous") == 5
    assert "Nobody is, and the action is spent." in party.ana.mail[-1]
    await party.ana.run("hire", **MISSION, who=";".join(names))
    assert len((await party.dm.open(party.dm.mail[-1], "Approve")).modal["components"]) == 1


@pytest.mark.parametrize(("who", "cause"), [("Tam; Nobody", "**Nobody** is not among"), (";", "Ask from 1 to 20")])
async def test_strangers_cannot_be_asked(party, who, cause):
    await know(party, Tam="friend")
    async with unchanged(party.table):
        assert cause in await party.ana.run("hire", **MISSION, who=who)


async def test_a_refused_mission_gives_the_action_back(party):
    await know(party, Tam="friend")
    await party.ana.run("hire", **MISSION, who="Tam")
    await know(party, Tam="stranger")
    assert "strangers now" in await party.dm.fill(party.dm.mail[-1], "Approve")
    await party.dm.fill(party.dm.mail[-1], "Refuse")
    assert "Actions: 1 left" in party.ana.mail[-1]


async def test_the_spy_is_paid_and_rolls_each_downtime_at_no_action_until_the_tracker_is_done(party):
    await party.hire(classes="Thief 1", clues="One.\nTwo.", surcharge="25")
    first = await week(party, 5, 5)
    assert "2d6 [5, 5] = **10**\n+1 Thief 1\n−1 a hired spy" in first
    assert "200 wage + 25 surcharge = **225 gp**" in first
    assert "Purse: 775 gp\nActions: 1 left" in first
    assert "One." in first
    assert "Old Tam, for Mira, spies on" in party.dm.mail[-1]
    assert "The operation is complete." in await week(party, 6, 6)
    await party.advance()
    assert "Purse: 550 gp" in await party.ana.run("status")


async def test_a_thief_with_a_contact_and_an_edge_rolls_at_two(party):
    await party.dm.run("dm relation", character="Corvin", who="Tam", tier="friend", classes="Thief 5")
    await party.ben.run("hire", **MISSION, who="Tam", contacts="a clerk", edges="a badge")
    party.dice(6, 6)
    await party.dm.fill(party.dm.mail[-1], "Approve")
    await party.ben.tap(party.ben.mail[-1], "Hire Tam")
    await party.dm.fill(party.dm.mail[-1], "Write", clues="One.")
    party.dice(4, 4)
    await party.advance()
    assert "[4, 4] + 2 = **10**" in party.ben.mail[-1]


async def test_in_jorune_a_hired_spy_uses_their_own_skills(party):
    await party.settings(system="Jorune")
    await know(party, Tam="friend")
    await party.ana.run("hire", **MISSION, who="Tam")
    await party.dm.tap(party.dm.mail[-1], "Count Culture")
    party.dice(6, 6)
    described = classes(Tam="Thief 3") | {"Tam: Disguise and Culture": "Disguise 1, Culture 3"}
    await party.dm.fill(party.dm.mail[-1], "Approve", **described)
    await party.ana.tap(party.ana.mail[-1], "Hire Tam")
    await party.dm.fill(party.dm.mail[-1], "Write", clues="One.")
    assert "[4, 4] + 2 = **10**\n+3 Culture\n−1 a hired spy" in await week(party, 4, 4)


async def test_an_unpaid_spy_pauses_at_no_cost(party):
    await party.hire(classes="Assassin 4")
    assert "**Old Tam** pauses. **Mira** cannot pay 1,200 gp." in await party.dm.run("dm advance")
    assert "Old Tam pauses" in await week(party)
    await party.dm.run("dm award", character="Mira", gold=200)
    assert "Purse: 0 gp" in await week(party, 6, 6)


async def test_the_spys_troubles_come_to_the_employer_and_the_wage_does_not_cover_them(party):
    await party.hire()
    assert "200 gp is owed" in await week(party, 1, 1, EXPENSE, 2)
    paused = await week(party)
    assert "Purse: 600 gp" in await party.ana.tap(paused, "Pay 200 gp")
    assert "1 of 3" in await week(party, 6, 6)


async def test_an_unwritten_step_pauses_the_spy_and_not_the_calendar(party):
    await party.hire(clues="", steps="3")
    party.dice(6, 6)
    assert "It is day 29" in await party.advance(days=28)
    assert "Purse: 800 gp" in await party.ana.run("status")
    await party.dm.fill(await party.dm.run("dm inbox"), "Write", text="One.")
    assert "From Old Tam, a hired spy · step 1 of 3" in party.ana.mail[-1]


async def test_blackmail_goes_by_the_employers_level(party):
    await party.hire(classes="Fighter 4")
    await week(party, 1, 1, BLACKMAIL)
    await party.session()
    assert "**200 gp**" in party.ana.mail[-1]


async def test_an_operation_rolls_once_in_a_downtime_while_a_spy_works_it(party):
    await party.hire()
    await week(party, 6, 6)
    async with unchanged(party.table):
        assert "rolls once in a downtime" in await party.spy()
    operation = await party.ana.choose(await party.ana.run("status"), "Customs")
    async with undone(party):
        await party.ana.tap(await party.ana.tap(operation, "Dismiss the spy"), "Confirm")
        assert "2 of 3" in await party.spy(*STEP)
        await party.advance()
        assert "Purse: 750 gp" in await party.ana.run("status")


async def test_a_spy_can_take_over_an_operation_where_it_stands(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, clues="One.\nTwo.")
    await party.dm.run("dm relation", character="Mira", who="Tam", tier="friend", classes="none")
    await party.ana.run("hire", **MISSION, who="Tam")
    party.dice(6, 6)
    await party.dm.fill(party.dm.mail[-1], "Approve")
    assert "for 50 gp a downtime" in await party.ana.tap(party.ana.mail[-1], "Hire Tam")
    assert "Two." in await week(party, 6, 6)


async def test_one_spy_has_one_job_and_one_job_has_one_spy(party):
    await party.settings(actions=0)
    await party.hire()
    await know(party, Bess="friend")
    assert "is busy with" in await party.ana.run("hire", target="the Mint", goal="The dies", who="Old Tam")
    assert "works that operation" in await party.ana.run("hire", **MISSION, who="Bess")


@pytest.mark.parametrize("stop", ["retire", "switch off"])
async def test_no_wage_is_taken_from_the_retired_or_when_hiring_is_off(party, stop):
    await party.hire()
    await (party.ana.run("character retire", character="Mira") if stop == "retire" else party.settings(hire=False))
    await party.advance()
    assert "Purse: 1,000 gp" in await party.ana.run("status", character="Mira")


async def test_campaigns_that_differ_in_the_trace_look_the_same_to_players(new_table):
    async def play(party, die):
        await party.hire()
        await week(party, 1, 1, BLOWN, die)
        assert ("leads to the employer" in party.dm.mail[-1]) == (die == 50)
        await party.dm.tap(party.dm.mail[-1], "Play it out")
        await party.undo()
        await party.dm.tap(await party.condition("Cover blown"), "Reopen the target")

    async def reveal(party, die):
        if die == 50:
            await party.dm.tap(await party.condition("Traced through Old Tam"), "Reveal")
            assert "They know who sent the spy." in party.ana.mail[-1]

    await assert_kept(new_table, [50, 51], play, reveal)


async def test_campaigns_that_differ_in_a_hired_spys_unreached_clues_look_the_same_to_players(new_table):
    async def play(party, secret):
        await party.hire(clues=f"One.\n{secret}")
        await week(party, 6, 6)
        await party.prep(title=secret, clues=secret)

    await assert_kept(new_table, ["The mayor.", "The harbormaster."], play, lambda party, _: week(party, 6, 6))


async def test_hiring_and_all_that_the_spy_does_can_be_undone(party):
    async with undone(party):
        await party.hire()
        party.dice(6, 6, 1, 1, BLOWN, 1)
        await party.advance(days=21)


async def willing(party):
    await party.dm.run("dm relation", character="Mira", who="Tam", tier="friend", classes="none")
    await party.ana.run("hire", **MISSION, who="Tam")
    party.dice(6, 6)
    await party.dm.fill(party.dm.mail[-1], "Approve")
    return party.ana.mail[-1]


async def test_undoing_a_pick_takes_along_what_became_of_the_operation_since(party):
    await party.settings(actions=0)
    await party.start_spying(*STEP, clues="One.\nTwo.")
    await party.ana.tap(await willing(party), "Hire nobody")
    [declined] = await party.dm.suggest("dm undo", "action", "Hired nobody")
    await party.give_up()
    assert "Undone: 2 actions" in await party.undo(action=declined)


async def test_nobody_is_hired_for_a_target_that_has_closed_or_after_becoming_a_stranger(party):
    pick = await willing(party)
    await know(party, Tam="stranger")
    assert "is a stranger now" in await party.ana.tap(pick, "Hire Tam")
    await party.dm.run("dm condition", character="Mira", add="Frozen out", target=SCHEME["target"])
    assert "Waiting on you" not in await party.ana.run("status")


async def test_the_preview_counts_surcharges_and_what_earlier_spies_take(party):
    await party.settings(actions=0)
    await party.hire(classes="Thief 3", surcharge="300")
    await party.hire("Bess", target="the Mint")
    preview = await party.dm.run("dm advance")
    assert "rolls on the Customs House, for 900 gp." in preview
    assert "**Bess** pauses. **Mira** cannot pay 200 gp." in preview
