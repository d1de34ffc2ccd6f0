"""What a use case is handed: a Scene to look at, or an Action to change the game in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Select, bindparam, func, select

from bot.cards.paging import Page
from bot.play.core.caller import Caller
from bot.play.core.mail import Mail
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.seat import Seat
from bot.play.core.watched_dice import WatchedDice
from bot.store.models import Character, Member
from bot.store.rows import CampaignRow, new_id
from bot.store.work import Work
from rules.dice import Dice
from rules.house import changes
from rules.ruleset import Ruleset
from rules.settings import Settings

if TYPE_CHECKING:
    from bot.play.core.feature import Features


_DMS = select(Member).where(Member.campaign_id == bindparam("campaign"), Member.is_dm).order_by(Member.user_id)


def dms_of(session: Work, campaign_id: int) -> Sequence[Member]:
    return session.scalars(_DMS, {"campaign": campaign_id}).all()


class Scene:
    """One person's look at one campaign."""

    def __init__(self, session: Work, seat: Seat, caller: Caller, features: Features, now: int) -> None:
        self.session = session
        self.seat = seat
        self.campaign = seat.campaign
        self.member = seat.member
        self.caller = caller
        self.features = features
        self.now = now
        self.rules: Ruleset = changes.ruleset(self.campaign.house)
        self.stood_in = False  # Whether a DM has acted with another's character.
        self.unaffected: set[int] = set()  # Characters who are known to have no condition, which saves asking.
        self._loaded: set[CampaignRow] = set()  # The session forgets a row that nothing refers to.

    @property
    def settings(self) -> Settings:
        return self.campaign.settings

    @property
    def is_dm(self) -> bool:
        return self.member.is_dm

    def require_dm(self) -> None:
        if self.is_dm:
            return
        if self.seat.subject:
            raise unavailable()
        raise Refusal("Only this campaign's DMs can do that. `/help` shows what players can do.")

    def require_control(self, character: Character) -> None:
        if not self.is_dm and character.member_id != self.member.id:
            raise unavailable()
        self.stood_in |= character.member_id != self.member.id

    def get[R: CampaignRow](self, model: type[R], row_id: int | None) -> R:
        row = None if row_id is None else self.session.get(model, row_id)
        if not row or row.campaign_id != self.campaign.id:
            raise unavailable()
        self._loaded.add(row)
        return row

    def all[T](self, query: Select[T]) -> Sequence[T]:
        return self.session.scalars(query).all()

    def first[T](self, query: Select[T]) -> T | None:
        return self.session.scalar(query.limit(1))

    def count[T](self, query: Select[T], most: int | None = None) -> int:
        """Count the rows, up to `most`."""
        counted = query.order_by(None).limit(most).subquery()
        return self.session.execute(select(func.count()).select_from(counted)).scalar_one()

    def page[T](self, query: Select[T], number: int, size: int) -> Page[T]:
        rows = self.all(query.offset((number - 1) * size).limit(size + 1))
        return Page(list(rows[:size]), number, len(rows) > size)

    def dms(self) -> Sequence[Member]:
        return dms_of(self.session, self.campaign.id)

    def name_of(self, member_id: int | None) -> str:
        return self.get(Member, member_id).name


class Action(Scene):
    """One change to the game, in one transaction."""

    def __init__(self, scene: Scene, number: int, dice: Dice) -> None:
        super().__init__(scene.session, scene.seat, scene.caller, scene.features, scene.now)
        self.id = new_id()
        self.number = number
        entered = self.member.entered
        self.dice = WatchedDice(dice, entered.throws if entered and entered.until > self.now else ())
        self.cast: set[int] = set()  # Characters whom it concerns, besides those that it loads.
        self.dm_ids = set(self.seat.dm_ids)
        self.kind = self.caller.command
        self.mail = Mail(self.member.id)
        self.summary: list[str] = []
        self.undoable = True
        self.moves_calendar = False
        self.alarm: int | None = None
        self._seq = number << 20

    def set_dm(self, member: Member, *, is_dm: bool) -> None:
        member.is_dm = is_dm
        self.dm_ids = self.dm_ids | {member.id} if is_dm else self.dm_ids - {member.id}

    def wake_by(self, time: int | None) -> None:
        """Have the timer look at its rows by then."""
        self.alarm = min(filter(None, (self.alarm, time)), default=None)

    def next_seq(self) -> int:
        self._seq += 1
        return self._seq

    def add[R: CampaignRow](self, row: R) -> R:
        row.id, row.campaign_id, row.seq = new_id(), self.campaign.id, self.next_seq()
        self.session.add(row)
        return row

    def remove(self, row: CampaignRow) -> None:
        self.session.flush()  # The row may be one that this very action added.
        self.session.delete(row)

    def log(self, sentence: str) -> None:
        """Add plain text to the log entry, which only the DMs read."""
        self.summary.append(sentence.replace("?.", "?"))  # It may end with the title of a question.
