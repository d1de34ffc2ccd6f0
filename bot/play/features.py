"""The one list of features. /status shows their parts in this order."""

from bot.play import (
    calendar,
    campaign,
    character,
    clocks,
    conditions,
    contract,
    cultivate,
    gather,
    hire,
    inbox,
    infiltration,
    journal,
    log,
    notices,
    nudge,
    prep,
    research,
    rumors,
    search,
    session,
    spy,
    staff,
    table,
    trouble_table,
    undo,
)
from bot.play.core.feature import Features

_GAMES = (gather, rumors, spy, infiltration, hire, cultivate, research, clocks, contract, search, conditions)
_FOR_PLAYERS = (character, inbox, journal, notices, nudge, table)
_FOR_DMS = (calendar, campaign, log, prep, session, staff, trouble_table, undo)

FEATURES = Features(module.FEATURE for module in (*_GAMES, *_FOR_PLAYERS, *_FOR_DMS))
