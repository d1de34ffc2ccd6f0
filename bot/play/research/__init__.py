"""Research."""

from bot.play.core.feature import Feature
from bot.play.research.complication import Complication
from bot.play.research.study import NewQuestion, ResearchRequest, SpareTick

FEATURE = Feature(questions=(ResearchRequest, NewQuestion, SpareTick, Complication))
