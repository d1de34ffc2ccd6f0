"""Turning an action's mail into notices, in the action's own transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import bindparam, select

from bot.cards import digest, notices
from bot.cards.card import Card
from bot.cards.decisions import go_through_button, sent_to_inbox
from bot.play.core.caller import NOBODY
from bot.play.core.scene import Action, Scene
from bot.store.models import Audience, Delivery, Notice

LEASE_SECONDS = 30

_CARDS = TypeAdapter(tuple[Card, ...])
_WITH_KEY = select(Notice).where(Notice.key == bindparam("key")).order_by(Notice.seq.desc())


@dataclass(frozen=True, slots=True)
class Reply:
    """What the caller is shown, and what the courier has to do."""

    cards: tuple[Card, ...]
    notice_id: int | None = None
    lanes: frozenset[int] = frozenset()
    revises_tapped: bool = False  # The cards are the new form of the notice whose button was tapped.
    alarm: int | None = None  # When the timer is next needed.


def encode(cards: Sequence[Card]) -> str:
    return _CARDS.dump_json(tuple(cards), exclude_defaults=True).decode()


def decode(stored: str) -> tuple[Card, ...]:
    return _CARDS.validate_json(stored)


def cards_of(notice: Notice) -> tuple[Card, ...]:
    return decode(notice.cards)


def with_key(scene: Scene, key: str) -> Sequence[Notice]:
    return scene.session.scalars(_WITH_KEY, {"key": key}).all()


def rewrite_unread(act: Action, member_id: int, entry_id: int, rewrite: Callable[[Card], Card]) -> None:
    """Change a player's undelivered cards, and those from one action that may still wait inside a digest."""
    undelivered = select(Notice).where(
        Notice.member_id == member_id, Notice.state.in_((Delivery.PENDING, Delivery.HELD))
    )
    for notice in {*act.all(undelivered), *act.all(select(Notice).where(Notice.entry_id == entry_id))}:
        notice.cards = encode([rewrite(card) for card in cards_of(notice)])


def unsent(audience: Audience, member_id: int, channel_id: int | None, cards: Sequence[Card], now: int) -> Notice:
    return Notice(
        at=now,
        audience=audience,
        member_id=member_id,
        channel_id=channel_id,
        lane=channel_id or member_id,
        cards=encode(cards),
        key=next((card.key for card in cards if card.key), None),
        state=Delivery.PENDING,
        revision=0,
        leased_until=0,
        attempts=0,
        next_try=0,
    )


def as_one_message(scene: Scene, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Buttons sit under a whole message, so several decisions in one make do with a way into the inbox."""
    cards = list(dict.fromkeys(cards))
    if sum(1 for card in cards if card.key) > 1:
        cards = [sent_to_inbox(card) if card.key else card for card in cards]
        cards[-1] = cards[-1].adding(go_through_button(scene.campaign.id))
    return notices.stamped(cards, scene.campaign.name, scene.campaign.day)


def reminder(scene: Scene) -> tuple[Card, ...]:
    """Word of undelivered messages, for the end of each command's reply."""
    if not scene.seat.held or scene.seat.subject:
        return ()
    return (notices.held(scene.seat.held, scene.campaign.id, is_dm=scene.is_dm),)


class Post:
    def __init__(self, act: Action, entry_id: int | None) -> None:
        self._act = act
        self._entry_id = entry_id
        self._lanes: set[int] = set()
        self._revises_tapped = False

    def dispatch(self) -> Reply:
        act, mail = self._act, self._act.mail
        replies = mail.replies
        if not replies and act.is_dm:  # A DM who acts for a player sees what the player sees.
            replies = [card for cards in mail.for_players.values() for card in cards]
        for key, card in mail.revisions.items():
            holders = with_key(act, key)
            tapped = next(filter(self._is_tapped, holders), None)
            for notice in holders:
                replies = [*self._revise(notice, replace(card, key=key), tapped=notice is tapped), *replies]
        for member_id, cards in mail.for_players.items():
            self._send(Audience.PLAYER, member_id, None, cards)
        for channel_id, cards in mail.for_channels.items():
            self._send(Audience.CHANNEL, self._poster(), channel_id, cards)
        for key, (channel_id, card) in mail.standing.items():
            self._keep_posted(channel_id, key, card)
        if mail.for_dms:
            self._send_to_dms()
        if act.caller.user_id == NOBODY:
            return Reply((), lanes=frozenset(self._lanes))
        shown = as_one_message(act, replies)
        reply = self._store(Audience.DMS if act.is_dm else Audience.PLAYER, act.member.id, None, shown)
        reply.leased_until = act.now + LEASE_SECONDS
        return Reply(
            digest.folded(shown, reply.id, act.campaign.id) + reminder(act),
            reply.id,
            frozenset(self._lanes),
            self._revises_tapped,
            act.alarm,
        )

    def _poster(self) -> int:
        """Who is told if a post cannot be made."""
        act = self._act
        return next(iter(act.dms()), act.member).id if act.caller.user_id == NOBODY else act.member.id

    def _keep_posted(self, channel_id: int, key: str, card: Card) -> None:
        holders = with_key(self._act, key)
        if all(each.state is Delivery.HELD for each in holders):
            self._send(Audience.CHANNEL, self._poster(), channel_id, [card])
        for notice in holders:
            notice.at = self._act.now  # So that it is not pruned while it stands.
            self._revise(notice, card, tapped=False)

    def _send_to_dms(self) -> None:
        act, letters = self._act, self._act.mail.for_dms
        if channel_id := act.campaign.dm_channel_id:
            self._send(Audience.DMS, act.member.id, channel_id, [card for card, _ in letters])
            return
        for dm_id in act.dm_ids:
            if cards := [card for card, caller_too in letters if caller_too or dm_id != act.member.id]:
                self._send(Audience.DMS, dm_id, None, cards)

    def _send(self, audience: Audience, member_id: int, channel_id: int | None, cards: list[Card]) -> None:
        self._lanes.add(self._store(audience, member_id, channel_id, as_one_message(self._act, cards)).lane)

    def _store(self, audience: Audience, member_id: int, channel_id: int | None, cards: Sequence[Card]) -> Notice:
        notice = self._act.add(unsent(audience, member_id, channel_id, cards, self._act.now))
        notice.entry_id = self._entry_id
        return notice

    def _revise(self, notice: Notice, card: Card, *, tapped: bool) -> list[Card]:
        """Returns the cards that the reply must carry over, if it is about to replace this very message."""
        act, before = self._act, cards_of(notice)
        if notice.state is Delivery.HELD and len(before) == 1:
            act.remove(notice)  # Never read, and now overtaken.
            return []
        notice.cards = encode([replace(card, footer=old.footer) if old.key == card.key else old for old in before])
        notice.revision += 1
        if tapped:
            self._revises_tapped = True
            return [old for old in before if old.key != card.key]
        if notice.message_id:
            notice.state = Delivery.PENDING
            self._lanes.add(notice.lane)
        return []

    def _is_tapped(self, notice: Notice) -> bool:
        act, tapped = self._act, self._act.caller.tapped
        if not tapped or notice.member_id != act.member.id:
            return False
        if notice.message_id:
            return notice.message_id == tapped.message_id
        # A reply's message id is not known, but each answer to a player's decision replaces its last reply.
        answered_here = any(card.key == notice.key for card in act.mail.replies)
        return tapped.ephemeral and answered_here and notice.audience is Audience.PLAYER
