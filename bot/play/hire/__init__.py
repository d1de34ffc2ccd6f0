"""Hiring a relation to spy."""

from bot.play.core.feature import Feature
from bot.play.hire import spies
from bot.play.hire.engagement import Pick, TrackerToSet
from bot.play.hire.mission import HireRequest, Mission

FEATURE = Feature(
    questions=(HireRequest, Mission, Pick, TrackerToSet),
    each_downtime=(spies.work,),
    forecast=(spies.forecast,),
)
