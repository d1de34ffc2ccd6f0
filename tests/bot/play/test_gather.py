import pytest

from tests.support.party import ASKING, NOTHING, SHAKY, SOLID
from tests.support.secrecy import assert_kept
from tests.support.storage import query, unchanged


async def test_a_small_table_gets_its_first_rumor_with_two_commands(table):
    dm, ana = table.seat("Dana", manages_server=True), table.seat("Ana")
    await dm.run("campaign setup", name="Gull Harbor")
    asked = await ana.run("gather", about="anything interesting")
    assert asked.buttons == ["Fill in and roll", "Withdraw"]

    table.dice.load(3, 6, 5)
    rolled = await ana.fill(asked, "Fill in and roll", name="Mira", source="the dockhands", how="I listen")
    assert rolled.private
    assert "Mira asks for anything interesting" in rolled
    assert "Price, to pay from your own sheet:\n1d6 × 25 [3] = **75 gp**" in rolled

    await dm.fill(dm.mail[-1], "Write", text="The light burns green on Fridays.")
    assert "burns green" in ana.mail[-1]
    assert "burns green" in await ana.run("journal")
    assert not table.channel.history()


async def test_the_modifier_is_itemised_and_only_a_useful_bribe_is_paid(party):
    await party.dm.run("dm relation", character="Mira", who="Old Tam", tier="acquaintance")
    rolled = await party.gather(4, 3, 4, relations="old tam", edges="fresh gossip", bribe=250)
    assert "2d6 [3, 4] + 3 = **10**\n+1 Old Tam (relation)\n+1 fresh gossip (edge)\n+1 bribe" in rolled
    assert "1d6 × 25 [4] + 100 bribe = **200 gp**\n150 gp of the bribe would buy nothing" in rolled
    assert "Purse: 800 gp" in rolled


async def test_bonuses_stop_at_three_and_a_repeated_edge_counts_once(party):
    rolled = await party.gather(1, 1, 2, edges="a; b; c; d; A ;;")
    assert "[1, 2] + 3 = **6**" in rolled
    assert "Bonuses stop at +3" in rolled
    assert rolled.text.count("(edge)") == 4


@pytest.mark.parametrize(
    ("faces", "meaning", "first_button"),
    [((3, 3), "Nothing useful (6 or less)", "Confirm"), ((3, 4, 1), "perhaps shaky (7–9)", "Write"),
     ((4, 5, 1), "perhaps shaky (7–9)", "Write"), ((5, 5), "Solid information (10 or more)", "Write")],
)  # fmt: skip
async def test_every_band_reaches_the_dm_with_its_remedies(party, faces, meaning, first_button):
    assert meaning in await party.gather(1, *faces)
    assert party.dm.mail[-1].buttons == [first_button, "They would not know"]


@pytest.mark.parametrize(
    ("face", "slant"), list(enumerate(["straight"] * 3 + ["ambiguous", "misleading", "partly false"], start=1))
)
async def test_the_flag_suggests_a_slant_to_the_dm_alone(party, face, slant):
    rolled = await party.gather(*SHAKY, face)
    assert f"1d6 [{face}]: make it **{slant}**" in party.dm.mail[-1]
    assert slant not in rolled
    assert f"Sent as **{slant}**" in await party.dm.fill(party.dm.mail[-1], "Write", text="A rumor.")


async def test_the_dm_has_the_last_word_and_the_truth_is_stored(party):
    await party.gather(*SHAKY, 1)
    await party.dm.fill(party.dm.mail[-1], "Write", text="He is rich.", slant="Partly false", truth="He is broke.")
    opened = await party.dm.choose(await party.dm.run("journal", character="Mira"), "Red Hand")
    assert "Told as:\npartly false\nThe truth:\nHe is broke." in opened


async def test_campaigns_that_differ_in_the_falsehood_flag_look_the_same_to_players(new_table):
    async def play(party, secret):
        face, truth = secret
        await party.settings(open_rolls=True)
        await party.gather(*SHAKY, face)
        await party.ana.run("status")
        await party.dm.fill(party.dm.mail[-1], "Write", text="They meet at the mill.", truth=truth)
        await party.ana.fill(party.ana.mail[-1], "Share", who="Corvin")
        await party.ana.run("journal", find="lie")
        await party.dm.fill(party.dm.mail[-1], "Correct", truth=f"{truth} Noted again.")
        await party.undo()

    async def reveal(party, secret):
        await party.dm.fill(party.dm.mail[-1], "Correct", text=secret[1])

    await assert_kept(new_table, [(1, "Just so."), (6, "A lie.")], play, reveal)


async def test_they_would_not_know_gives_back_the_action_and_the_coins_even_a_week_later(party):
    await party.gather(*NOTHING, bribe=100)
    await party.advance()
    await party.dm.tap(party.dm.mail[-1], "They would not know")
    assert "The action and 125 gp are back" in party.ana.mail[-1]
    await party.advance()
    assert "Purse: 1,000 gp\nActions: 2 left" in await party.ana.run("status")


async def test_a_refund_never_pays_out_coins_that_were_not_taken(party):
    await party.ana.run("character edit", gold="none")
    await party.gather(*NOTHING)
    await party.ana.run("character edit", gold="10")
    await party.dm.tap(party.dm.mail[-1], "They would not know")
    assert "Purse: 10 gp" in party.ana.mail[-1]


async def test_a_strike_scores_the_same_dice_again_and_rolls_a_flag_if_it_must(party):
    await party.gather(1, 4, 4, edges="a fine hat; fresh gossip")
    party.dice(5)
    card = await party.dm.fill(party.dm.mail[-1], "Strike", struck="a fine hat")
    assert "[4, 4] + 1 = **9**" in card
    assert "make it **misleading**" in card
    assert "a fine hat" in party.ana.mail[-1]
    assert "[4, 4] + 1 = **9**" in party.ana.mail[-1]

    card = await party.dm.fill(card, "Strike", struck="fresh gossip")
    assert "make it **misleading**" in card
    assert card.buttons == ["Write", "They would not know"]


async def test_a_form_opened_before_a_strike_cannot_send_a_rumor_that_is_no_longer_earned(party):
    eli = await party.co_dm()
    await party.gather(1, 3, 3, 1, edges="a fine hat")
    form = await party.dm.open(party.dm.mail[-1], "Write")
    await eli.fill(eli.mail[-1], "Strike", struck="a fine hat")
    refused = await party.dm.submit(form, text="They meet at the mill.")
    assert "no longer one of the choices" in refused
    assert "They meet at the mill." in refused
    assert not query(party.table, "SELECT * FROM clue")


async def test_a_failed_gather_can_give_a_stray_rumor_only_with_the_setting(party):
    await party.settings(stray_rumors=True)
    await party.gather(*NOTHING)
    await party.dm.fill(party.dm.mail[-1], "Write", text="Eels are dear this year.")
    assert "beside the point" in party.ana.mail[-1]


async def test_with_ask_first_nothing_is_rolled_or_paid_until_the_dm_approves(party):
    await party.settings(ask_first=True)
    assert "reserved" in await party.gather(edges="a fine hat")
    assert "Purse: 1,000 gp\nActions: 0 left" in await party.ana.run("status")
    request = await party.dm.fill(party.dm.mail[-1], "Strike", struck="a fine hat")
    await party.advance()

    party.dice(*SOLID)
    await party.dm.tap(request, "Approve")
    assert "2d6 [6, 5] = **11**" in party.ana.mail[-1]
    assert "Purse: 975 gp\nActions: 1 left" in party.ana.mail[-1]
    assert "Write" in party.dm.mail[-1].buttons


async def test_with_ask_first_the_wrong_people_cost_nothing(party):
    await party.settings(ask_first=True)
    await party.gather()
    await party.dm.tap(party.dm.mail[-1], "They would not know")
    assert "Purse: 1,000 gp\nActions: 1 left" in party.ana.mail[-1]


async def test_a_price_beyond_the_purse_costs_nothing_and_stands_until_it_is_paid(party):
    await party.settings(actions=2)
    await party.ana.run("character edit", gold="100")
    for faces in ([6], []):
        refused = await party.gather(*faces)
        assert "1d6 × 25 [6] = **150 gp**" in refused
        assert "Purse: 100 gp\nActions: 2 left" in refused
    assert "`/gather` costs 150 gp" in await party.ana.run("status")

    await party.dm.run("dm award", character="Mira", gold=100)
    assert "Purse: 50 gp" in await party.gather(6, 6)
    assert "[2] = **50 gp**" in await party.gather(2, 6, 6)


async def test_a_standing_price_ends_with_the_downtime(party):
    await party.ana.run("character edit", gold="100")
    await party.gather(6)
    await party.advance()
    assert "Purse: 75 gp" in await party.gather(*SOLID)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"relations": "Nobody"}, "**Nobody** is not among your relations"),
        ({"edges": "a;b;c;d;e;f;g"}, "6 edges at most"),
        ({"edges": "x" * 101}, "100 characters at most"),
        ({"about": "\u200b"}, "cannot be blank"),
        ({"character": "Corvin"}, "You have no character called **Corvin**"),
    ],
)
async def test_a_bad_request_names_its_cause_and_changes_nothing(party, options, cause):
    async with unchanged(party.table):
        assert cause in await party.gather(**options)


async def test_gathering_can_be_switched_off(party):
    await party.settings(gather=False)
    assert "switched off" in await party.gather()
    assert "You can `/spy`, `/hire`, `/cultivate` or `/research`." in await party.ana.run("status")


async def test_a_dm_can_gather_for_a_player_who_is_then_told(party):
    party.dice(*SOLID)
    assert "Mira asks" in await party.dm.run("gather", character="mira", **ASKING)
    assert "Purse: 975 gp" in party.ana.mail[-1]


async def test_a_roll_is_shown_to_the_table_once_and_without_the_purse(party):
    rolled = await party.gather(*SHAKY, 6)
    await party.ana.tap(rolled, "Show the table")
    assert "already" in await party.ana.tap(rolled, "Show the table")
    [shown] = party.posted()
    assert "2d6 [4, 4] = **8**" in shown
    assert "Purse" not in shown
    assert not shown.buttons


async def test_open_rolls_posts_the_roll_and_never_the_clue(party):
    await party.settings(open_rolls=True)
    await party.rumor("They meet at the mill.")
    [shown] = party.posted()
    assert "2d6 [6, 5]" in shown
    assert "mill" not in shown


async def test_suggestions_complete_the_last_relation_in_a_list(party):
    for who in ("Old Tam", "Olga", "The Watch"):
        await party.dm.run("dm relation", character="Mira", who=who, tier="friend")
    assert await party.ana.suggest("gather", "relations", "olga; ol") == ["olga; Old Tam"]
    assert await party.ben.suggest("gather", "relations", character="Mira") == []
    assert await party.ana.suggest("gather", "about") == ["anything interesting"]


async def test_only_the_score_that_stands_can_be_shown_to_the_table(party):
    roll = await party.gather(1, 3, 3, 1, edges="a hat")
    await party.dm.fill(party.dm.mail[-1], "Strike", struck="a hat")
    assert "scored again" in await party.ana.tap(roll, "Show the table")
    await party.ana.tap(party.ana.mail[-1], "Show the table")
    assert ["= **6**" in each for each in party.posted()] == [True]


async def test_a_refusal_brings_word_of_an_undelivered_clue(party):
    party.close_direct_messages(party.ana)
    await party.rumor("The mill.")
    assert (await party.gather()).buttons == ["Nudge the DM", "Read"]
