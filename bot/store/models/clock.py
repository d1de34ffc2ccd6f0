"""Clocks, their tables of troubles, and the operations that work through them."""

from typing import Self

from sqlalchemy import Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.clock import Pursuit, Ticks
from rules.hire import Spy
from rules.names import topic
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
    __table_args__ = (Index(None, "campaign_id", "live", "seq"), Index(None, "campaign_id", "key"))
    anchor = True

    title: Mapped[str] = mapped_column(info=caption("title"))
    key: Mapped[str]
    ticks: Mapped[Ticks] = mapped_column(Frozen(Ticks), info=caption("steps"))
    surcharge: Mapped[int] = mapped_column(info=caption("surcharge"))
    live: Mapped[bool]  # A copy that belongs to one question under way. A tracker is shared, and is never live.
    shown: Mapped[bool] = mapped_column(info=caption("length shown"))
    table_id: Mapped[int | None] = reference("trouble_table")  # None is the ruleset's table.

    @property
    def label(self) -> str:
        return f"The clock for {self.title}"


class Operation(CampaignRow, GameRow):
    """Progress on one clock: a character's on a tracker, or its colleagues' on a question."""

    __tablename__ = "operation"
    __table_args__ = (
        Index(None, "character_id", "open", "key"),
        Index(None, "campaign_id", "open", "seq"),
        Index("ix_operation_hired", "campaign_id", "seq", sqlite_where=text("hired IS NOT NULL")),
    )
    anchor = True

    character_id: Mapped[int] = reference("character", index=False)
    clock_id: Mapped[int] = reference("clock")
    key: Mapped[str]
    pursuit: Mapped[Pursuit]
    held: Mapped[int] = mapped_column(info=caption("ticks held"))  # Earned, but stopped by a wall or an unwritten tick.
    scheme: Mapped[Scheme] = mapped_column(Frozen(Scheme), info=caption("plan"))
    progress: Mapped[int] = mapped_column(info=caption("steps done"))
    open: Mapped[bool] = mapped_column(info=caption("under way"))
    hired: Mapped[Spy | None] = mapped_column(Frozen(Spy), info=caption("hired spy"))
    rolled_in: Mapped[int]  # The downtime of its latest attempt.

    @classmethod
    def begun(cls, character_id: int, clock_id: int, pursuit: Pursuit, scheme: Scheme) -> Self:
        ids = {"character_id": character_id, "clock_id": clock_id, "key": topic(scheme.target)}
        return cls(**ids, pursuit=pursuit, scheme=scheme, progress=0, held=0, open=True, rolled_in=0)

    @property
    def label(self) -> str:
        return f"The work on {self.scheme.target}"


class Colleague(CampaignRow, GameRow):
    """A character who works on a question that is still open."""

    __tablename__ = "colleague"

    operation_id: Mapped[int] = reference("operation")
    character_id: Mapped[int] = reference("character")

    @property
    def label(self) -> str:
        return "A character's part in a question"
