"""What an action leaves behind besides the game: its log entry and its notices."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, reference

_UNDOABLE = text("images IS NOT NULL")


@dataclass(frozen=True, slots=True)
class Image:
    """A game row as it was before an action: the columns that changed, or None if it did not exist."""

    table: str
    id: int
    values: dict[str, Any] | None


class LogEntry(CampaignRow):
    __tablename__ = "log_entry"
    __table_args__ = (
        UniqueConstraint("campaign_id", "number"),
        Index(None, "member_id", "at"),
        Index("ix_log_entry_undoable", "campaign_id", "number", sqlite_where=_UNDOABLE),
    )

    number: Mapped[int]
    interaction_id: Mapped[int] = mapped_column(unique=True)
    member_id: Mapped[int] = reference("member", index=False)
    at: Mapped[int]
    day: Mapped[int]
    kind: Mapped[str]
    cast: Mapped[str]  # The ids of the characters whom it concerns.
    summary: Mapped[str]
    dice: Mapped[tuple[tuple[int, int], ...]] = mapped_column(Frozen(tuple[tuple[int, int], ...]))
    undone: Mapped[bool]
    # What undo needs. An entry with no images cannot be undone.
    images: Mapped[tuple[Image, ...] | None] = mapped_column(Frozen(tuple[Image, ...]), deferred=True)
    touched: Mapped[frozenset[int] | None] = mapped_column(Frozen(frozenset[int]))
    moves_calendar: Mapped[bool]


class Audience(StrEnum):
    DMS = "dms"  # Goes only to one who is a DM at the time of delivery.
    PLAYER = "player"
    CHANNEL = "channel"


class Delivery(StrEnum):
    PENDING = "pending"
    SENT = "sent"
    HELD = "held"  # It could not be delivered, and waits for its member to read it.


class Notice(CampaignRow):
    """One message, to a channel if it names one and otherwise to its member."""

    __tablename__ = "notice"
    __table_args__ = (
        Index(None, "state", "lane", "seq"),
        Index(None, "member_id", "state", "seq"),
        Index(None, "key", sqlite_where=text("key IS NOT NULL")),
    )

    entry_id: Mapped[int | None] = reference("log_entry")
    at: Mapped[int]
    audience: Mapped[Audience]
    member_id: Mapped[int] = reference("member", index=False)
    channel_id: Mapped[int | None]
    lane: Mapped[int]  # The channel or the member. A lane's notices go out in order.
    cards: Mapped[str]
    key: Mapped[str | None]
    state: Mapped[Delivery]
    revision: Mapped[int]
    leased_until: Mapped[int]
    attempts: Mapped[int]
    next_try: Mapped[int]
    sent_to: Mapped[int | None]  # The channel that holds the message, and the message: for edits.
    message_id: Mapped[int | None]
