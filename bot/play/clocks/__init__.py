"""Questions under way, which research and spying in the clocks style share."""

from bot.cards import clock_desk, clocks
from bot.play.clocks import desk, oversight, walls
from bot.play.clocks.branches import ClockToSet
from bot.play.clocks.ticking import TickToWrite
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.store.models import Operation

FEATURE = Feature(
    controls=(
        Shows(clocks.OPEN, Operation, oversight.show),
        Does(clocks.LEAVE, Operation, oversight.leave, in_place=True),
        Asks(clocks.ASK_SOURCE, Operation, walls.source_form),
        Does(clocks.SOURCE, Operation, walls.offer_from_form),
        Asks(clock_desk.ASK_CHANGE, Operation, desk.form),
        Does(clock_desk.CHANGE, Operation, desk.change, in_place=True),
    ),
    questions=(ClockToSet, TickToWrite, walls.NewSource),
    status=(oversight.status,),
)
