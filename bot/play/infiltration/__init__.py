"""Spying, in the clocks style."""

from bot.cards import conditions
from bot.play.core.feature import Does, Feature
from bot.play.infiltration import heat, week
from bot.play.infiltration.entry import ClocksToSet, InfiltrationRequest
from bot.store.models import Condition

FEATURE = Feature(
    controls=(Does(conditions.EXPOSE, Condition, heat.expose, in_place=True),),
    questions=(InfiltrationRequest, ClocksToSet, week.Points, heat.Trial),
    each_downtime=(week.count_absences,),
    each_relation=(week.try_walls,),
    each_surplus=(week.pass_on,),
)
