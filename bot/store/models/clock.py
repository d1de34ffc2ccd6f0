"""Clocks, their tables of troubles, and the operations that work through them."""

from sqlalchemy import Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.clock import Ticks
from rules.hire import Spy
from rules.ruleset import Troubles
from rules.spy import Scheme


class TroubleTable(CampaignRow, GameRow):
    __tablename__ = "trouble_table"
    __table_args__ = (UniqueConstraint("campaign_id", "key"),)
    anchor = True

    name: Mapped[str] = mapped_column(info=caption("name"))
    key: Mapped[str]
    rows: Mapped[Troubles] = mapped_column(Frozen(Troubles), info=caption("rows"))
    typed: Mapped[tuple[str, ...]] = mapped_column(Frozen(tuple[str, ...]))  # The form's boxes, to edit again.

    @property
    def label(self) -> str:
        return f"The trouble table “{self.name}”"


class Clock(CampaignRow, GameRow):
    __tablename__ = "clock"
    __table_args__ = (Index(None, "campaign_id", "seq"), Index(None, "campaign_id", "key"))
    anchor = True

    title: Mapped[str] = mapped_column(info=caption("title"))
    key: Mapped[str]
    ticks: Mapped[Ticks] = mapped_column(Frozen(Ticks), info=caption("steps"))
    surcharge: Mapped[int] = mapped_column(info=caption("surcharge"))
    table_id: Mapped[int | None] = reference("trouble_table")  # None is the ruleset's table.

    @property
    def label(self) -> str:
        return f"The tracker for {self.title}"


class Operation(CampaignRow, GameRow):
    """One character's progress on a clock."""

    __tablename__ = "operation"
    __table_args__ = (
        Index(None, "character_id", "open", "key"),
        Index("ix_operation_hired", "campaign_id", "seq", sqlite_where=text("hired IS NOT NULL")),
    )
    anchor = True

    character_id: Mapped[int] = reference("character", index=False)
    clock_id: Mapped[int] = reference("clock")
    key: Mapped[str]
    scheme: Mapped[Scheme] = mapped_column(Frozen(Scheme), info=caption("plan"))
    progress: Mapped[int] = mapped_column(info=caption("steps done"))
    open: Mapped[bool] = mapped_column(info=caption("under way"))
    hired: Mapped[Spy | None] = mapped_column(Frozen(Spy), info=caption("hired spy"))
    rolled_in: Mapped[int]  # The downtime of its latest attempt.

    @property
    def label(self) -> str:
        return f"The operation against {self.scheme.target}"
