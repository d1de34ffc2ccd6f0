"""The one list of features. /status shows their parts in this order."""

from bot.play import (
    calendar,
    campaign,
    character,
    conditions,
    cultivate,
    gather,
    hire,
    inbox,
    journal,
    log,
    notices,
    nudge,
    prep,
    session,
    spy,
    staff,
    table,
    trouble_table,
    undo,
)
from bot.play.core.feature import Features

FEATURES = Features(
    module.FEATURE
    for module in (
        gather,
        spy,
        hire,
        cultivate,
        conditions,
        calendar,
        campaign,
        character,
        inbox,
        journal,
        log,
        notices,
        nudge,
        prep,
        session,
        staff,
        table,
        trouble_table,
        undo,
    )
)
