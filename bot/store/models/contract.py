"""Settlements, the contracts on their boards, and the jobs that assassins take."""

from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.contract.terms import Target


class Settlement(CampaignRow, GameRow):
    __tablename__ = "settlement"
    __table_args__ = (UniqueConstraint("campaign_id", "key"),)
    anchor = True

    name: Mapped[str] = mapped_column(info=caption("name"))
    key: Mapped[str]
    population: Mapped[int] = mapped_column(info=caption("population"))
    guild: Mapped[bool] = mapped_column(info=caption("guild"))
    month: Mapped[int] = mapped_column(info=caption("month of its board"))  # 0 before the first.
    targets: Mapped[int]  # How many it has ever had, so that each gets a new name.

    @property
    def label(self) -> str:
        return self.name


class Posting(StrEnum):
    DRAFT = "draft"  # A special contract that the DM has yet to fill in.
    OPEN = "open"
    CLOSED = "closed"


class Contract(CampaignRow, GameRow):
    """`seq` is its place on the board."""

    __tablename__ = "contract"
    __table_args__ = (Index(None, "settlement_id", "month", "seq"), Index(None, "campaign_id", "key", "month"))
    anchor = True

    settlement_id: Mapped[int] = reference("settlement", index=False)
    month: Mapped[int] = mapped_column(info=caption("month"))
    key: Mapped[str]
    special: Mapped[bool]
    target: Mapped[Target] = mapped_column(Frozen(Target), info=caption("target"))
    state: Mapped[Posting] = mapped_column(info=caption("state"))
    closed_at: Mapped[int | None]  # In the order of `seq`.

    @property
    def label(self) -> str:
        return f"The contract on {self.target.name}"


class Stage(StrEnum):
    PLANNED = "planned"  # A special contract, whose plan the DM has yet to judge.
    AT_WORK = "at work"
    READY = "ready"
    FAILED = "failed"
    OVER = "over"


class Job(CampaignRow, GameRow):
    """One assassin's one attempt at a contract."""

    __tablename__ = "job"
    __table_args__ = (Index(None, "character_id", "stage", "contract_id"), Index(None, "campaign_id", "stage", "due"))

    character_id: Mapped[int] = reference("character", index=False)
    contract_id: Mapped[int] = reference("contract")
    stage: Mapped[Stage] = mapped_column(info=caption("stage"))
    fee: Mapped[int]
    modifier: Mapped[int] = mapped_column(info=caption("modifier"))
    due: Mapped[int | None] = mapped_column(info=caption("day"))  # For the DMs alone.

    @property
    def label(self) -> str:
        return "An assassin's job"
