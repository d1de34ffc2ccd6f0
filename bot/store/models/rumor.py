"""The DM's stock of rumors."""

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, GameRow, caption


class Rumor(CampaignRow, GameRow):
    """A character has heard it if one of their clues has it as its origin."""

    __tablename__ = "rumor"
    __table_args__ = (Index(None, "campaign_id", "topic", "seq"),)

    about: Mapped[str]
    topic: Mapped[str]
    text: Mapped[str] = mapped_column(info=caption("text"))
    false: Mapped[bool] = mapped_column(info=caption("false"))
    stocked: Mapped[bool] = mapped_column(info=caption("in stock"))  # A deleted one still says who has heard it.

    @property
    def label(self) -> str:
        return f"A rumor about {self.about}"
