"""A calendar that follows real time, and the one reminder of an action that is about to lapse."""

from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import select

from bot.cards import calendar as cards
from bot.cards import notices
from bot.cards.text import bold
from bot.play.core import calendar, characters, conditions
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature, Timed
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign, Character, Member, Pace
from rules.calendar import MAX_ADVANCE, days_to_next_week
from rules.names import fold, nearest

WARNING_DAYS = 2


@cache
def zones() -> list[str]:
    return sorted(each for each in available_timezones() if "/" in each or each == "UTC")


def follow(act: Action, typed: str | None, *, on: bool) -> None:
    act.require_dm()
    act.undoable, pace = False, act.first(select(Pace).where(Pace.campaign_id == act.campaign.id))
    if not on:
        if pace:
            act.remove(pace)
        act.log("The calendar moves by hand.")
        act.mail.reply(notices.done("The calendar moves only with `/dm advance`."))
        return
    if not typed and not pace:
        raise Refusal("Say in which `time_zone` each day starts, such as Europe/Paris.")
    pace = start(act, _zone(typed) if typed else pace.zone if pace else "", pace)
    act.log(f"The calendar follows real time, in {pace.zone}.")
    act.mail.reply(cards.following(pace.zone, pace.wake_at or 0))


def start(act: Action, zone: str, pace: Pace | None = None) -> Pace:
    """A change of zone never counts a day twice."""
    pace = pace or act.add(Pace(date=0, reminded_in=0))
    pace.zone, pace.date = zone, max(pace.date, _today(act, zone))
    _set_alarm(act, pace)
    return pace


def remind(act: Action, *, on: bool) -> None:
    act.member.quiet = not on
    act.mail.reply(
        notices.done(f"You {'get one reminder' if on else 'get no reminder'} of an action that is about to lapse.")
    )


def _on_time(act: Action, pace: Pace) -> None:
    """After an outage, all the days that were missed go by at once."""
    if days := max(0, min(_today(act, pace.zone) - pace.date, MAX_ADVANCE)):
        act.log(f"Real time moved the calendar from day {act.campaign.day} to day {act.campaign.day + days}.")
        pace.date += days
        calendar.advance(act, days)
        _warn(act, pace)
    _set_alarm(act, pace)


def _warn(act: Action, pace: Pace) -> None:
    left = days_to_next_week(act.campaign.day, act.rules.week)
    if not act.settings.weekly or left > WARNING_DAYS or pace.reminded_in == act.campaign.downtime:
        return
    pace.reminded_in = act.campaign.downtime
    for character in act.all(characters.in_play(act).join(Member).where(~Member.quiet)):
        if character.allowance.lapsing(act.settings, 1) and not conditions.restraint(act, character):
            act.mail.tell(character.member_id, cards.unspent(act.campaign.id, character.name, _midnight(pace, left)))


def _stop_reminding(act: Action, _: Campaign, __: Press) -> None:
    if not act.first(select(Character).where(Character.member_id == act.member.id)):
        raise unavailable()
    remind(act, on=False)


def _zone(typed: str) -> str:
    """A city is enough."""
    wanted = fold(typed).replace("_", "")
    named = [
        each for each in zones() if wanted in (fold(part).replace("_", "") for part in (each, each.rpartition("/")[2]))
    ]
    if not named:
        meant = nearest(typed, zones(), 88) if len(typed) > 4 else None
        raise Refusal(f"No time zone is called {bold(typed)}. Try {bold(meant or 'America/Chicago')}.")
    return named[0]


def _today(scene: Scene, zone: str) -> int:
    return datetime.fromtimestamp(scene.now, ZoneInfo(zone)).toordinal()


def _midnight(pace: Pace, days: int) -> int:
    return int(datetime.combine(date.fromordinal(pace.date) + timedelta(days), time(), ZoneInfo(pace.zone)).timestamp())


def _set_alarm(act: Action, pace: Pace) -> None:
    pace.wake_at = _midnight(pace, 1)
    act.wake_by(pace.wake_at)


FEATURE = Feature(
    controls=(Does(cards.QUIET, Campaign, _stop_reminding),), timers=(Timed(Pace, Pace.wake_at, _on_time, "dm"),)
)
