"""A character's downtime actions: spending, reserving, banking and getting them back."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.settings import Settings


class Source(StrEnum):
    FREE = "free"
    DOWNTIME = "downtime"
    KEPT = "kept"


@dataclass(frozen=True, slots=True)
class Ticket:
    """One action taken from an allowance, and where it came from."""

    source: Source
    downtime: int


@dataclass(frozen=True, slots=True)
class Allowance:
    spent: int = 0
    banked: int = 0
    kept: int = 0  # Granted or refunded actions, which never lapse.

    def left(self, settings: Settings) -> int | None:
        """None when the campaign sets no limit."""
        return self._unspent(settings) + self.kept if settings.actions else None

    def lapsing(self, settings: Settings, downtimes: int) -> int:
        """How many actions are lost if this many downtimes open, and none is spent meanwhile."""
        return max(0, self._unspent(settings) + (downtimes - 1) * settings.actions - settings.bank) if downtimes else 0

    def take(self, settings: Settings, downtime: int) -> tuple[Allowance, Ticket]:
        """Take an action, which the caller has seen to be there. Those that would lapse go first."""
        if not settings.actions:
            return self, Ticket(Source.FREE, downtime)
        if self._unspent(settings):
            return replace(self, spent=self.spent + 1), Ticket(Source.DOWNTIME, downtime)
        return replace(self, kept=self.kept - 1), Ticket(Source.KEPT, downtime)

    def put_back(self, ticket: Ticket, downtime: int) -> Allowance:
        """Return an unused action to where it was, so that asking and withdrawing banks nothing."""
        if ticket.source is Source.DOWNTIME and ticket.downtime == downtime:
            return replace(self, spent=self.spent - 1)
        return self.refund(ticket)

    def refund(self, ticket: Ticket) -> Allowance:
        return self if ticket.source is Source.FREE else self.grant(1)

    def grant(self, actions: int) -> Allowance:
        return replace(self, kept=self.kept + actions)

    def renewed(self, settings: Settings) -> Allowance:
        return Allowance(banked=min(self._unspent(settings), settings.bank), kept=self.kept)

    def _unspent(self, settings: Settings) -> int:
        return max(0, settings.actions + self.banked - self.spent) if settings.actions else 0
