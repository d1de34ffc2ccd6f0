"""Clocks, and the operations that work through them."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.clock import Ticks
from rules.spy import Scheme


class Clock(CampaignRow, GameRow):
    __tablename__ = "clock"
    __table_args__ = (Index(None, "campaign_id", "seq"), Index(None, "campaign_id", "key"))
    anchor = True

    title: Mapped[str]
    key: Mapped[str]
    ticks: Mapped[Ticks] = mapped_column(Frozen(Ticks), info=caption("steps"))
    surcharge: Mapped[int]

    @property
    def label(self) -> str:
        return f"The tracker for {self.title}"


class Operation(CampaignRow, GameRow):
    """One character's progress on a clock."""

    __tablename__ = "operation"
    __table_args__ = (Index(None, "character_id", "open", "key"),)
    anchor = True

    character_id: Mapped[int] = reference("character", index=False)
    clock_id: Mapped[int] = reference("clock")
    key: Mapped[str]
    scheme: Mapped[Scheme] = mapped_column(Frozen(Scheme), info=caption("plan"))
    progress: Mapped[int] = mapped_column(info=caption("steps done"))
    open: Mapped[bool] = mapped_column(info=caption("under way"))

    @property
    def label(self) -> str:
        return f"The operation against {self.scheme.target}"
