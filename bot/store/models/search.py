"""Searches, and the rounds that make their case files."""

from enum import StrEnum

from sqlalchemy import Index, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.search.hunt import Hunt, Round


class Standing(StrEnum):
    ASKED = "asked"  # Only its starter and the DMs know of it.
    INVITED = "invited"
    LIVE = "live"
    WON = "won"
    OFF = "called off"  # After it began.
    DROPPED = "dropped"  # Before.


class Search(CampaignRow, GameRow):
    __tablename__ = "search"
    __table_args__ = (
        Index(None, "campaign_id", "standing", "seq"),
        Index(None, "campaign_id", "key", "seq"),
        Index(None, "wake_at", sqlite_where=text("wake_at IS NOT NULL")),
    )
    anchor = True

    quarry: Mapped[str]
    key: Mapped[str]
    secret: Mapped[str]  # For the DMs alone.
    channel_id: Mapped[int]
    standing: Mapped[Standing] = mapped_column(info=caption("state"))
    hunt: Mapped[Hunt] = mapped_column(Frozen(Hunt))
    wake_at: Mapped[int | None]

    @property
    def label(self) -> str:
        return f"The search for {self.quarry}"


class SearchRound(CampaignRow, GameRow):
    __tablename__ = "search_round"
    __table_args__ = (Index(None, "search_id", "seq"),)

    search_id: Mapped[int] = reference("search", index=False)
    result: Mapped[Round] = mapped_column(Frozen(Round))

    @property
    def label(self) -> str:
        return f"The result of round {self.result.number}"
