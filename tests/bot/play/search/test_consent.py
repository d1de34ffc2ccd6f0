import pytest

from tests.support.party import ASKING, QUARRY, QUESTION, SCHEME, SOLID, Party
from tests.support.secrecy import anonymous, assert_kept

SEEKING = {"quarry": QUARRY, "side": "seekers"}


async def newcomer(party):
    cat = party.table.seat("Cat")
    await cat.run("character create", name="Wren")
    await cat.run("character edit", skills="Perception 1, Reason 1, Streetwise 1")
    return cat


async def test_the_invitation_names_no_opponent_and_only_they_can_agree(party):
    await party.ana.run("search start", **SEEKING, opponent="corvin", interval=86_400)
    [invitation] = party.in_channel()
    assert ("Corvin" in invitation, "A round every day" in invitation) == (False, True)
    assert invitation.buttons == ["Agree", "Refuse", "Join"]
    assert "not available" in await party.ana.tap(invitation, "Agree")
    await party.ben.tap(invitation, "Agree")
    assert "Yet to act: Mira, Corvin" in party.scoreboard()
    assert len(party.in_channel()) == 1


@pytest.mark.parametrize("by", ["Ben", "Ana"])
async def test_an_invitation_can_be_refused_or_withdrawn(party, by):
    await party.ana.run("search start", **SEEKING, opponent="Corvin")
    await (party.ben.tap(party.ben.mail[-1], "Refuse") if by == "Ben" else party.ana.run("search concede"))
    assert "No search comes of it" in party.in_channel()[0]
    assert party.in_channel()[0].buttons == party.ben.mail[-1].buttons == []


async def test_joining_needs_the_sides_consent_and_counts_from_the_next_round(party):
    await party.search()
    cat = await newcomer(party)
    await cat.fill(party.scoreboard(), "Join", side="Hiders")
    assert "no answer yet" in await cat.fill(party.scoreboard(), "Join", side="Hiders")
    await party.ben.tap(party.ben.mail[-1], "Agree")
    assert "counts from the next round" in await cat.run("search check")
    await party.round(0, 0)
    await party.round(1, 2)
    await party.check(cat, 0)
    assert "the hiders' worst is Wren's 0: **a victory for the seekers**" in party.in_channel()[-1]
    asked = await cat.run("search concede")
    assert "the other hiders go on" in asked
    await cat.tap(asked, "Confirm")
    assert "Yet to act: Mira, Corvin\n" in party.scoreboard()


async def test_a_dm_imposes_a_search_and_plays_npcs_on_either_side(party):
    dm = party.dm
    assert "Only this campaign's DMs" in await party.ana.run("search start", **SEEKING, opponent="Corvin", impose=True)
    await dm.run("search start", **SEEKING, character="Captain Orr", opponent="Corvin", impose=True)
    await dm.fill(party.scoreboard(), "Join", side="Hiders", who="Old Tam")
    assert "Corvin, Old Tam (NPC)" in party.scoreboard()
    assert "no such search" in await party.ben.run("search pass", character="Captain Orr")
    party.dice(7, 7, 7)
    asked = await dm.run("search check", skill="Law/Civil", why="He reads the rolls.")
    assert "3 successes" in await dm.fill(asked, "Fill in and roll", **{"Perception": "2", "Law Civil": "1"})
    await party.ben.run("search pass")
    assert "Old Tam passes" in await dm.run("search pass", character="old tam")
    await dm.tap(await dm.run("search show"), "Call it off")
    assert "Called off" in party.scoreboard()


async def test_the_dm_sounds_out_the_other_party_and_names_come_only_with_agreement(party):
    await party.ana.run("search start", **SEEKING)
    await party.dm.fill(party.dm.mail[-1], "Sound out", about="something that you took")
    assert not party.in_channel()
    assert not {"Mira", "Ana", "seal"} & {*party.ben.mail[-1].text.replace(".", " ").split()}
    await party.ben.tap(party.ben.mail[-1], "Agree")
    assert "Yet to act: Mira, Corvin" in party.scoreboard()
    assert "Nothing waits on you" in await party.dm.run("dm inbox")


async def test_campaigns_that_differ_in_who_is_asking_look_the_same_to_the_one_sounded_out(new_table):
    seen = []
    for name in ("Ana", "Cat"):
        async with new_table() as table:
            party = await Party.gather_at(table)
            await newcomer(party)
            await table.people[name].run("search start", **SEEKING)
            await party.dm.fill(party.dm.mail[-1], "Sound out", who="Corvin")
            asked = party.ben.mail[-1]
            await _look(party.ben)
            await table.people[name].run("search concede")
            await party.ben.run("status")
            seen.append(anonymous(each for each in table.sent if each.to in ("Ben", "#downtime")))
            assert "Do you agree?" in asked
    assert seen[0] == seen[1]


async def test_campaigns_that_differ_in_who_is_sounded_out_look_the_same_to_the_starter_and_the_table(new_table):
    async def play(party, name):
        eli = await party.co_dm()
        for each in ("Ilse", "Odo"):
            await eli.run("character create", name=each)
        await party.ana.run("search start", **SEEKING)
        asked = party.dm.mail[-1]
        await party.dm.fill(asked, "Sound out", who="Ilse")
        if name == "Odo":
            await eli.tap(eli.mail[-1], "Refuse")
            await party.dm.fill(asked, "Sound out", who="Odo")
        await _look(party.ana)

    async def reveal(party, _):
        eli = party.table.people["Eli"]
        await eli.tap(eli.mail[-1], "Agree")

    await assert_kept(new_table, ["Ilse", "Odo"], play, reveal)


async def _look(player):
    await player.run("status")
    await player.run("search show")
    await player.run("search check")
    await player.suggest("search show", "search")


async def test_an_opponent_who_is_no_character_goes_to_the_dm_to_play(party):
    await party.ana.run("search start", **SEEKING, opponent="The Fox")
    await party.dm.fill(party.dm.mail[-1], "Play an NPC")
    assert "The Fox (NPC)" in party.scoreboard()


@pytest.mark.parametrize(
    ("command", "options"),
    [("gather", ASKING), ("spy", SCHEME), ("research", {"question": QUESTION, "sources": "Maps"})],
)
async def test_a_seekers_inquiry_waits_for_the_dm_who_refuses_it_at_no_cost(party, command, options):
    await party.ana.run("character edit", abilities="INT 10")
    await party.search()
    assert "While you are a seeker" in await party.ana.run(command, **options)
    await party.dm.fill(party.dm.mail[-1], "Refuse")
    assert "Purse: 1,000 gp\nActions: 1 left" in party.ana.mail[-1]


async def test_an_inquiry_that_is_approved_rolls_and_a_hiders_never_waits(party):
    await party.search()
    await party.gather()
    party.dice(*SOLID, *SOLID)
    await party.dm.tap(party.dm.mail[-1], "Approve")
    assert "Purse: 975 gp\nActions: 0 left" in party.ana.mail[-1]
    assert "2d6 [6, 5]" in await party.ben.run("gather", **ASKING)


async def test_one_who_is_sounded_out_learns_nothing_of_earlier_searches_for_the_quarry(party):
    await party.search()
    await party.ana.tap(await party.ana.run("search concede"), "Confirm")
    cat = await newcomer(party)
    await party.ana.run("search start", **SEEKING)
    await party.dm.fill(party.dm.mail[-1], "Sound out", who="Wren", about="something")
    await party.ana.run("search retry")
    assert "search 2" not in cat.mail[-1]
    assert "seal" not in await cat.tap(cat.mail[-1], "Agree")


async def test_a_dm_who_fills_in_a_locked_sheet_has_not_accepted_the_justification(party):
    await party.search()
    await party.settings(lock_sheets=True)
    await party.ana.run("search check", skill="Cooking", why="Nonsense.")
    await party.dm.fill(party.dm.mail[-1], "Fill in and roll", Cooking="2")
    assert "Nonsense." in party.ben.mail[-1]


async def test_a_dm_who_plays_never_acts_for_an_npc_opponent_by_default(party):
    eli = await party.co_dm()
    await eli.run("character create", name="Ilse")
    await eli.run("search start", **SEEKING, character="Ilse", opponent="The Fox", impose=True)
    await eli.tap(party.scoreboard(), "Pass")
    assert "acted in this round already" in await eli.tap(party.scoreboard(), "Pass")
    assert "Ilse gives up" in await eli.run("search concede")


async def test_a_retirement_drops_a_proposal_and_a_dm_can_move_a_search(party):
    await party.ana.run("search start", **SEEKING, opponent="Corvin")
    await party.ana.run("character retire", character="Mira")
    assert party.ben.mail[-1].buttons == []
    hall = party.table.guild.create_text_channel("hall")
    await party.dm.run("search start", hall, **SEEKING, character="Orr", opponent="Corvin", impose=True)
    await party.dm.tap(await party.dm.run("search show"), "Move it here")
    await party.ben.run("search pass")
    assert "Yet to act: Orr (NPC)\n" in party.scoreboard()


async def test_a_rating_goes_to_the_dm_if_sheets_are_locked_while_it_is_being_asked_for(party):
    await party.search()
    asked = await party.ana.run("search check", skill="Cooking", why="I bake.")
    await party.settings(lock_sheets=True)
    assert "The DM has to fill in" in await party.ana.fill(asked, "Fill in and roll", Cooking="9")
    assert "Cooking" not in await party.ana.run("character show")


async def concede(player):
    await player.tap(await player.run("search concede"), "Confirm")


async def test_the_searches_that_one_seeker_has_lost_are_not_held_against_another(party):
    await party.search()
    for _ in range(3):
        await concede(party.ana)
        await party.ana.run("search retry")
    await concede(party.ana)
    cat = await newcomer(party)
    await cat.run("search start", **SEEKING, opponent="Corvin")
    await party.ben.tap(party.ben.mail[-1], "Agree")
    assert "Streetwise 1 at 7" in await party.check(cat, 1)
    await concede(party.ben)
    assert "can be no more" in await party.ana.run("search retry")


async def test_a_seeker_who_has_lost_keeps_the_difficulty_whoever_proposes_and_cannot_join_an_easier_search(party):
    await party.search()
    await concede(party.ana)
    cat = await newcomer(party)
    await cat.run("search start", **SEEKING, opponent="Corvin")
    await party.ben.tap(party.ben.mail[-1], "Agree")
    assert "this one is easier" in await party.ana.fill(await party.ana.run("search show"), "Join", side="Seekers")
    await concede(cat)
    await party.ben.run("search start", quarry=QUARRY, side="hiders", opponent="Mira")
    await party.ana.tap(party.ana.mail[-1], "Agree")
    assert "Streetwise 1 at 8" in await party.check(party.ana, 1)


async def test_a_character_is_not_handed_to_a_player_on_the_other_side(party):
    await party.ana.run("search start", **SEEKING, opponent="Corvin")
    assert "who is against **Corvin**" in await party.dm.run("dm hand", character="Corvin", to=party.ana.member)
    await party.ben.tap(party.ben.mail[-1], "Agree")
    assert "who is against **Mira**" in await party.dm.run("dm hand", character="Mira", to=party.ben.member)
    cat = party.table.seat("Cat")
    assert "Cat now plays" in await party.dm.run("dm hand", character="Mira", to=cat.member)
    await concede(cat)
    assert "Ben now plays" in await party.dm.run("dm hand", character="Mira", to=party.ben.member)


async def test_a_player_cannot_join_the_side_that_they_are_against(party):
    await party.search()
    await party.ana.run("character create", name="Ilse")
    assert "You play **Mira**, on the other side" in await party.ana.fill(party.scoreboard(), "Join", side="Hiders")
    assert "The seekers are asked" in await party.ana.fill(party.scoreboard(), "Join", side="Seekers")


async def test_the_dms_record_of_a_search_has_only_buttons_that_work_there(party):
    await party.search()
    assert party.dm.mail[-1].buttons == ["Join", "Case file", "Close the round", "Call it off"]
