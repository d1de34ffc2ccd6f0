"""The one list of features. /status shows their parts in this order."""

from bot.play import (
    calendar,
    campaign,
    character,
    clocks,
    conditions,
    contract,
    cultivate,
    custody,
    gather,
    hire,
    house,
    inbox,
    infiltration,
    journal,
    log,
    notices,
    nudge,
    pace,
    prep,
    privacy,
    research,
    roster,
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

_BY_KIND = {
    "gather": (gather, rumors),
    "spy": (spy, infiltration),
    "hire": (hire,),
    "cultivate": (cultivate,),
    "research": (research, clocks),
    "contract": (contract,),
    "search": (search,),
    "character": (character,),
    "journal": (journal, notices, nudge, table),
    "dm": (conditions, calendar, pace, custody, inbox, log, session, undo),
    "prep": (prep, trouble_table),
    "campaign": (campaign, staff, house, roster, privacy),
}

KINDS = (*_BY_KIND, "roll")
FEATURES = Features.of({kind: [module.FEATURE for module in modules] for kind, modules in _BY_KIND.items()})
