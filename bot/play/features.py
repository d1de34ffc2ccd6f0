"""The one list of features."""

from bot.play import calendar, campaign, character, gather, inbox, journal, log, notices, spy, staff, undo
from bot.play.core.feature import Features

FEATURES = Features(
    module.FEATURE for module in (calendar, campaign, character, gather, inbox, journal, log, notices, spy, staff, undo)
)
