"""The cards that an action wants sent, each with its audience. A use case never sends."""

from collections import defaultdict
from dataclasses import replace

from bot.cards.card import Card


class Mail:
    def __init__(self, caller_member_id: int) -> None:
        self._caller = caller_member_id
        self.replies: list[Card] = []
        self.for_players: dict[int, list[Card]] = defaultdict(list)
        self.for_dms: list[tuple[Card, bool]] = []
        self.for_channels: dict[int, list[Card]] = defaultdict(list)
        self.standing: dict[str, tuple[int, Card]] = {}
        self.revisions: dict[str, Card] = {}

    def reply(self, *cards: Card) -> None:
        self.replies.extend(cards)

    def tell(self, member_id: int, *cards: Card) -> None:
        """Cards for a player. The caller's own go in the reply."""
        (self.replies if member_id == self._caller else self.for_players[member_id]).extend(cards)

    def tell_dms(self, card: Card, *, caller_too: bool = False) -> None:
        self.for_dms.append((card, caller_too))

    def announce(self, member_id: int, card: Card) -> None:
        """A card for a player and for the DMs."""
        self.tell(member_id, card)
        self.tell_dms(card)

    def post(self, channel_id: int, card: Card) -> None:
        self.for_channels[channel_id].append(card)

    def keep_posted(self, channel_id: int, key: str, card: Card) -> None:
        """A message of its own in a channel, which is edited from then on."""
        self.standing[key] = channel_id, replace(card, key=key, standing=True)

    def revise(self, key: str, card: Card) -> None:
        """Put `card` in the place of the one with this key, wherever that one went."""
        self.revisions[key] = card
