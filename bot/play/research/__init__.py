"""Research."""

from bot.play.core.feature import Feature
from bot.play.research.complication import Complication
from bot.play.research.request import ResearchRequest
from bot.play.research.study import NewQuestion, SpareTick, pass_on

FEATURE = Feature(questions=(ResearchRequest, NewQuestion, SpareTick, Complication), each_surplus=(pass_on,))
