"""The choices that a campaign makes about its rules."""

from dataclasses import dataclass
from enum import StrEnum


class Activity(StrEnum):
    GATHER = "gather"
    SPY = "spy"
    HIRE = "hire"
    CULTIVATE = "cultivate"
    RESEARCH = "research"
    CONTRACT = "contract"
    SEARCH = "search"


FREE = (Activity.CONTRACT, Activity.SEARCH)  # These take no downtime action.


class Style(StrEnum):
    """Whose rules gathering or spying follows: Laurence's, or Valinard's."""

    TRACKERS = "trackers"
    CLOCKS = "clocks"


class ClockRoll(StrEnum):
    D12 = "d12"
    TWO_D6 = "2d6"


class System(StrEnum):
    """Whose modifiers a spy uses."""

    DND = "D&D"
    JORUNE = "Jorune"


@dataclass(frozen=True, slots=True)
class Settings:
    actions: int = 1  # For each downtime; 0 is no limit.
    bank: int = 0
    weekly: bool = True
    coin: str = "gp"
    ask_first: bool = False
    stray_rumors: bool = False
    open_rolls: bool = False
    lock_sheets: bool = False
    system: System = System.DND
    gather_style: Style = Style.TRACKERS
    spy_style: Style = Style.TRACKERS
    clock_roll: ClockRoll = ClockRoll.D12
    gather: bool = True
    spy: bool = True
    hire: bool = True
    cultivate: bool = True
    research: bool = True
    contract: bool = True
    adventure_first: bool = True  # Whether contracts take recent XP from adventure.
    cut_all_xp: bool = False
    search: bool = True
    ones_cancel: bool = False
    tens_twice: bool = False

    def allows(self, activity: Activity) -> bool:
        """An activity with no switch is always on."""
        return bool(getattr(self, activity, True))
