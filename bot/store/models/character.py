"""A character, and all that it has, knows and suffers."""

from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.rows import CampaignRow, Frozen, GameRow, caption, reference
from rules.allowance import Allowance
from rules.conditions import Lasting
from rules.ruleset import Slant
from rules.sheet import Sheet


class Character(CampaignRow, GameRow):
    __tablename__ = "character"
    __table_args__ = (UniqueConstraint("campaign_id", "key"),)
    anchor = True

    member_id: Mapped[int] = reference("member")
    name: Mapped[str] = mapped_column(info=caption("name"))
    key: Mapped[str]
    sheet: Mapped[Sheet] = mapped_column(Frozen(Sheet), info=caption("sheet"))
    purse: Mapped[int | None] = mapped_column(info=caption("purse"))
    xp: Mapped[int] = mapped_column(info=caption("XP"))
    contract_xp: Mapped[int] = mapped_column(info=caption("XP from contracts"))
    allowance: Mapped[Allowance] = mapped_column(Frozen(Allowance), info=caption("actions"))
    retired: Mapped[bool] = mapped_column(info=caption("retirement"))
    chosen: Mapped[int]  # A player's active character is the one chosen last.

    @property
    def label(self) -> str:
        return self.name


class Relation(CampaignRow, GameRow):
    __tablename__ = "relation"
    __table_args__ = (UniqueConstraint("character_id", "key"),)

    character_id: Mapped[int] = reference("character", index=False)
    name: Mapped[str]
    key: Mapped[str]
    ticks: Mapped[int] = mapped_column(info=caption("ticks"))
    sheet: Mapped[Sheet] = mapped_column(Frozen(Sheet), info=caption("class and level"))

    @property
    def label(self) -> str:
        return f"The relation with {self.name}"


class Unit(StrEnum):
    COIN = "coin"
    ADVENTURE_XP = "adventure XP"
    CONTRACT_XP = "contract XP"


class LedgerLine(CampaignRow, GameRow):
    __tablename__ = "ledger_line"
    __table_args__ = (Index(None, "character_id", "seq"), Index(None, "character_id", "unit", "day"))

    character_id: Mapped[int] = reference("character", index=False)
    day: Mapped[int]
    unit: Mapped[Unit]
    amount: Mapped[int]
    reason: Mapped[str]

    @property
    def label(self) -> str:
        return f"The ledger line “{self.reason}”, of {abs(self.amount):,},"


class Clue(CampaignRow, GameRow):
    """A copy of what one character was told. `slant` and `truth` are for the DMs alone."""

    __tablename__ = "clue"
    __table_args__ = (
        Index(None, "character_id", "seq"),
        Index(None, "origin", "character_id"),
        Index("ix_clue_slanted", "character_id", "slant", "seq", sqlite_where=text("slant IS NOT NULL")),
    )

    character_id: Mapped[int] = reference("character", index=False)
    origin: Mapped[int]  # Its rumor or its question's clock, or else itself. Copies keep it.
    entry_id: Mapped[int]  # The action that gave it.
    clock_id: Mapped[int | None]  # With `step`, the tick that it was copied from.
    step: Mapped[int | None]
    teller: Mapped[str]  # Who shared it, if anyone did.
    day: Mapped[int]
    title: Mapped[str]
    provenance: Mapped[str]
    text: Mapped[str] = mapped_column(info=caption("text"))
    searchable: Mapped[str]
    slant: Mapped[Slant | None] = mapped_column(info=caption("telling"))
    truth: Mapped[str] = mapped_column(info=caption("truth"))

    @property
    def label(self) -> str:
        return f"The clue “{self.title}”"


class Condition(CampaignRow, GameRow):
    __tablename__ = "condition"
    __table_args__ = (
        Index(None, "campaign_id", "seq"),
        Index(None, "campaign_id", "last_downtime"),
        Index(None, "campaign_id", "ends_on"),
        Index(None, "campaign_id", "sort", "seq"),
        Index(None, "character_id", "sort", "seq"),
        Index(None, "character_id", "seq"),
        Index(None, "character_id", "topic", "seq"),
    )

    character_id: Mapped[int] = reference("character", index=False)
    sort: Mapped[str]
    topic: Mapped[str]
    secret: Mapped[bool] = mapped_column(info=caption("hidden"))  # For the DMs alone.
    last_downtime: Mapped[int | None]  # It ends with this downtime; None lasts until it is cleared.
    ends_on: Mapped[int | None] = mapped_column(info=caption("day that it ends"))
    payload: Mapped[Lasting] = mapped_column(Frozen(Lasting), info=caption("terms"))

    @property
    def label(self) -> str:
        return f"The condition “{self.payload.name}”"
