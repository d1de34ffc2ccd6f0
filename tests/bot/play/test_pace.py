from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.party import SOLID
from tests.support.storage import query

DAY = 86_400


def day(party):
    return query(party.table, "SELECT day FROM campaign")[0][0]


async def wait_until_midnight(party, zone, early=0):
    [(midnight,)] = query(party.table, "SELECT wake_at FROM pace")
    assert datetime.fromtimestamp(midnight, ZoneInfo(zone)).hour == 0
    await party.table.env.advance_time(midnight - party.table.bot.game.now() - early)


async def test_a_game_day_passes_at_each_midnight_in_the_campaigns_zone(party):
    assert "No time zone" in await party.dm.run("campaign calendar", real_time=True, time_zone="Gull Harbor")
    assert "America/New" in await party.dm.run("campaign calendar", real_time=True, time_zone="new york")
    await wait_until_midnight(party, "America/New_York", early=60)
    assert day(party) == 1
    await wait_until_midnight(party, "America/New_York")
    await party.dm.run("campaign calendar", real_time=True, time_zone="Honolulu")
    assert day(party) == 2
    await party.undo()
    await party.table.restart()
    assert day(party) == 1
    await party.dm.run("campaign calendar", real_time=False)
    await party.table.env.advance_time(3 * DAY)
    assert day(party) == 1


async def test_it_catches_up_exactly_once_after_an_outage(party):
    await party.dm.run("campaign calendar", real_time=True, time_zone="UTC")
    await party.table.bot.timekeeper.stop()
    await party.table.env.advance_time(9 * DAY)
    for _ in range(2):
        await party.table.restart()
    assert day(party) == 10
    assert sum("A new downtime" in each for each in party.in_channel()) == 1


async def test_an_unspent_action_gets_one_reminder_which_can_be_switched_off(party):
    await party.dm.run("campaign calendar", real_time=True, time_zone="UTC")
    await party.gather(*SOLID)
    for reminders in ([0, 1], [1, 1]):
        for _ in range(7):
            await wait_until_midnight(party, "UTC")
        assert [
            sum("an action to spend" in each for each in player.mail) for player in (party.ana, party.ben)
        ] == reminders
        await party.ben.tap(party.ben.mail[-1], "Stop these reminders")


async def test_an_old_reminder_does_not_store_an_erased_player_again(party):
    await party.dm.run("campaign calendar", real_time=True, time_zone="UTC")
    for _ in range(5):
        await wait_until_midnight(party, "UTC")
    reminder = party.ben.mail[-1]
    await party.ben.tap(await party.ben.run("mydata", action="Erase"), "Confirm")
    assert "not available" in await party.ben.tap(reminder, "Stop these reminders")
    assert "Nothing is held" in await party.ben.run("mydata")
