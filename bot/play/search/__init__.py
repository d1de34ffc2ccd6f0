"""Searches: hiders against seekers."""

from bot.cards.search import scoreboard as cards
from bot.play.core.feature import Asks, Does, Feature, Shows, Timed
from bot.play.search import checks, ending, invitations, joining, rounds, screening, turns, viewing
from bot.store.models import Search

FEATURE = Feature(
    controls=(
        Shows(cards.OPEN, Search, viewing.open_one),
        Shows(cards.CASE, Search, viewing.case),
        Shows(cards.CASE_PAGE, Search, viewing.case, in_place=True),
        Shows(cards.DOWNLOAD, Search, viewing.download),
        Does(cards.ROLL, Search, checks.roll_button),
        Does(cards.PASS, Search, turns.pass_button),
        Asks(cards.ASK_JOIN, Search, joining.form),
        Does(cards.JOIN, Search, joining.join),
        Does(cards.GO_ON, Search, rounds.go_on),
        Does(cards.MOVE, Search, rounds.move),
        Does(cards.CLOSE, Search, rounds.close_now, in_place=True),
        Does(cards.CALL_OFF, Search, ending.call_off, in_place=True),
        Does(cards.CONCEDE, Search, ending.concede, in_place=True),
    ),
    questions=(
        invitations.Invitation,
        invitations.Sounding,
        joining.Joining,
        checks.Unrated,
        checks.Justification,
        screening.Screening,
    ),
    status=(viewing.status,),
    each_retirement=(ending.on_retirement,),
    each_undo=(rounds.after_undo,),
    gates=(screening.hold_back,),
    timers=(Timed(Search, Search.wake_at, rounds.on_time, "search"),),
)
