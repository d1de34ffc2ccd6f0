"""Who is asking, from where, and what they tapped or typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

NOBODY = 0  # The user behind what a deadline does, and the player of a character who is unclaimed.
NOBODYS_NAME = "Nobody"


@dataclass(frozen=True, slots=True)
class Tapped:
    """The message whose button was tapped, when only the caller can see it."""

    message_id: int
    ephemeral: bool


@dataclass(frozen=True, slots=True)
class Caller:
    interaction_id: int
    user_id: int
    name: str
    guild_id: int | None
    channel_id: int
    parent_id: int  # A thread's channel; otherwise the channel itself.
    category_id: int | None
    manages_server: bool
    tapped: Tapped | None
    command: str = ""  # Its first word.

    @property
    def party(self) -> int:
        """Whose turn their work waits for: the server's, or in a direct message their own."""
        return self.guild_id or self.user_id


@dataclass(frozen=True, slots=True)
class Press:
    """A button's argument, and the answers in its form."""

    arg: str
    typed: Mapping[str, str] = field(default_factory=dict)
    picked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return self.typed.get(name, "").strip()

    def pick(self, name: str) -> str | None:
        return next(iter(self.picked.get(name, ())), None)
