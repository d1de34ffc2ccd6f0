"""Whatever waits on a person."""

from enum import StrEnum

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.allowance import Ticket


class Outcome(StrEnum):
    OPEN = "open"
    ANSWERED = "answered"
    WITHDRAWN = "withdrawn"
    DISMISSED = "dismissed"
    LAPSED = "lapsed"
    OVERTAKEN = "overtaken"  # As closed, but it says by nobody.
    CLOSED = "closed"  # With its subject, or by a later request.


class Decision(CampaignRow, GameRow):
    __tablename__ = "decision"
    __table_args__ = (
        Index(None, "campaign_id", "outcome", "for_dms", "seq"),
        Index(None, "member_id", "outcome", "for_dms", "seq"),
        Index(None, "character_id", "outcome", "seq"),
        Index(None, "subject_id", "outcome"),
    )

    for_dms: Mapped[bool]  # Otherwise it waits on the member.
    member_id: Mapped[int] = reference("member", index=False)
    character_id: Mapped[int | None] = reference("character", index=False)
    subject_id: Mapped[int | None]  # The operation, clock or condition that it closes with.
    topic: Mapped[str]  # The target that it holds up.
    last_downtime: Mapped[int | None]  # It lapses with this downtime; None waits for ever.
    title: Mapped[str]  # Holds no secret: the player sees it in /status.
    kind: Mapped[str]
    payload: Mapped[str] = mapped_column(info=caption("details"))  # JSON, in the shape that `kind` names.
    amended_in: Mapped[int]  # The number of the action that last set the payload.
    reserved: Mapped[Ticket | None] = mapped_column(Frozen(Ticket))
    outcome: Mapped[Outcome] = mapped_column(info=caption("state"))
    closed_by: Mapped[int | None] = reference("member")

    @property
    def label(self) -> str:
        return f"The decision “{self.title}”"
