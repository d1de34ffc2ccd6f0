"""Moving the calendar, a day at a time, so that a long move equals many short ones."""

from bot.cards import calendar as cards
from bot.play.core import characters, conditions, decisions
from bot.play.core.scene import Action
from rules.calendar import starts_week


def advance(act: Action, days: int) -> None:
    act.moves_calendar = True
    for _ in range(days):
        act.campaign.day += 1
        conditions.end_with_day(act)
        for hook in act.features.each_day:
            hook(act)
        if act.settings.weekly and starts_week(act.campaign.day, act.rules.week):
            open_downtime(act)


def open_downtime(act: Action) -> None:
    act.moves_calendar = True
    conditions.end_with_downtime(act)
    decisions.end_with_downtime(act)
    act.campaign.downtime += 1
    for character in act.all(characters.in_play(act)):
        character.allowance = character.allowance.renewed(act.settings)
    for hook in act.features.each_downtime:
        hook(act)
    act.mail.post(act.campaign.home_channel_id, cards.NEW_DOWNTIME)
