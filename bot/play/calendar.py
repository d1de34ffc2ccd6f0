"""The DM moves the calendar, after seeing what that will do."""

from bot.cards import calendar as cards
from bot.cards.card import Card, Style
from bot.play import inbox
from bot.play.core import calendar, characters, decisions
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign
from rules.calendar import days_to_next_week, starts_week


def preview(scene: Scene, days: int | None, new_downtime: bool | None) -> Card:
    """With no options, it goes on to the next downtime."""
    scene.require_dm()
    today, week, weekly = scene.campaign.day, scene.rules.week, scene.settings.weekly
    if days is None:
        days = days_to_next_week(today, week) if weekly and new_downtime is None else 0
        new_downtime = not weekly if new_downtime is None else new_downtime
    by_calendar = sum(weekly and starts_week(today + step, week) for step in range(1, days + 1))
    extra = bool(new_downtime) and not by_calendar
    if not days and not extra:
        raise Refusal("That would change nothing. Give some `days`, or leave the options out for the next downtime.")
    opening = by_calendar + extra
    everyone = scene.all(characters.in_play(scene)) if opening else ()
    lapsing = [(each.name, lost) for each in everyone if (lost := each.allowance.lapsing(scene.settings, opening))]
    due = [line for lines in scene.features.forecast for line in lines(scene)] if opening else []
    unanswered = [each.title for each in decisions.lapsing(scene, opening)] if opening else []
    dated = [line for lines in scene.features.due_by for line in lines(scene, today + days)]
    ahead = cards.Ahead(opening, dated, due, unanswered, lapsing)
    card = cards.preview(scene.campaign.id, today, days, ahead, f"{_today(scene)}:{days}:{extra:d}")
    return card.adding(*inbox.waiting_on_me(scene).parts("Still waiting on you", Style.OTHER))


def _advance(act: Action, campaign: Campaign, press: Press) -> None:
    act.require_dm()
    seen, days, extra = press.arg.split(":")
    if seen != _today(act):
        raise Refusal(f"The calendar has moved since then, and it is day {campaign.day}. Use `/dm advance` afresh.")
    before = campaign.downtime
    act.log(f"Moved the calendar from day {campaign.day} to day {campaign.day + int(days)}.")
    calendar.advance(act, int(days))
    if int(extra):
        calendar.open_downtime(act)
    act.mail.reply(cards.advanced(campaign.day, campaign.downtime - before))


def _today(scene: Scene) -> str:
    return f"{scene.campaign.day}.{scene.campaign.downtime}"


FEATURE = Feature(controls=(Does(cards.ADVANCE, Campaign, _advance, in_place=True),))
