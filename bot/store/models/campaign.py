"""A campaign, where it is played, and who takes part."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, Row, caption
from rules.dice.entered import Entered
from rules.settings import Settings

WHOLE_SERVER = 0
NO_SERVER = 0  # For a campaign that is being imported or deleted.


class Campaign(Row, GameRow):
    __tablename__ = "campaign"

    guild_id: Mapped[int] = mapped_column(index=True)
    name: Mapped[str] = mapped_column(info=caption("name"))
    home_channel_id: Mapped[int]
    dm_channel_id: Mapped[int | None]
    dm_channel_seal: Mapped[str | None]  # A digest of who could read it when a DM confirmed it.
    day: Mapped[int] = mapped_column(info=caption("day"))
    downtime: Mapped[int] = mapped_column(info=caption("downtime"))
    sessions: Mapped[int] = mapped_column(info=caption("game sessions"))
    settings: Mapped[Settings] = mapped_column(Frozen(Settings), info=caption("settings"))
    house: Mapped[str] = mapped_column(default="", info=caption("house rules"))
    purge_at: Mapped[int | None] = mapped_column(index=True)  # When all of it is to be deleted.

    @property
    def label(self) -> str:
        return "The campaign"

    def drop_dm_channel(self) -> None:
        self.dm_channel_id = self.dm_channel_seal = None


class Binding(CampaignRow):
    """Gives a channel, a category or (as the default) the whole server to a campaign."""

    __tablename__ = "binding"
    __table_args__ = (UniqueConstraint("guild_id", "place_id"),)

    guild_id: Mapped[int]
    place_id: Mapped[int]


class Member(CampaignRow):
    """The only row that holds a Discord user's id."""

    __tablename__ = "member"
    __table_args__ = (UniqueConstraint("campaign_id", "user_id"),)

    user_id: Mapped[int] = mapped_column(index=True)  # 0 or less is nobody.
    name: Mapped[str]  # Cards name people in words: Discord shows a bare id for a mention that it has not cached.
    is_dm: Mapped[bool]
    dormant: Mapped[bool] = mapped_column(default=False)  # Named by an imported file, and not to be messaged yet.
    quiet: Mapped[bool] = mapped_column(default=False)  # Wants no reminder of an unspent action.
    entered: Mapped[Entered | None] = mapped_column(Frozen(Entered))


class Pace(CampaignRow):
    """A calendar that follows real time. Undo leaves this alone, so a day that is taken back does not come again."""

    __tablename__ = "pace"

    zone: Mapped[str]
    date: Mapped[int]  # The latest real day that has been counted, as an ordinal.
    wake_at: Mapped[int | None] = mapped_column(index=True)
    reminded_in: Mapped[int]  # The downtime.
