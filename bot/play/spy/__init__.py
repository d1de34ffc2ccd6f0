"""Spying, in the trackers style."""

from bot.play.core.feature import Feature
from bot.play.spy import operation
from bot.play.spy.attempt import StepToWrite
from bot.play.spy.proposal import Proposal, SpyRequest

FEATURE = Feature(
    questions=(SpyRequest, Proposal, StepToWrite),
    status=(operation.status, operation.troubles),
)
