"""A message or a form, read as a person would read it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import discord
from simcord import ResponseMessage


@dataclass(frozen=True)
class Seen:
    """`payload` is as Discord carries it. `message` is what to tap, if it is still there to be tapped."""

    payload: dict[str, Any]
    message: discord.Message | ResponseMessage | None = None

    @classmethod
    def of(cls, message: discord.Message) -> Seen:
        payload = {
            "content": message.content,
            "embeds": [embed.to_dict() for embed in message.embeds],
            "components": [row.to_dict() for row in message.components],
            "flags": message.flags.value,
        }
        return cls(payload, message)

    @property
    def private(self) -> bool:
        return bool(self.payload.get("flags", 0) & discord.MessageFlags.ephemeral.flag)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self._lines()))

    @property
    def controls(self) -> list[dict[str, Any]]:
        return [control for row in self.payload.get("components") or () for control in row.get("components", ())]

    @property
    def buttons(self) -> list[str]:
        return [control["label"] for control in self.controls if "label" in control]

    def __contains__(self, words: str) -> bool:
        return words in self.text

    def __repr__(self) -> str:
        return f"{self.text}\n{self.buttons}"

    def _lines(self) -> Iterator[str | None]:
        yield self.payload.get("content")
        for embed in self.payload.get("embeds") or ():
            yield embed.get("title")
            yield embed.get("description")
            for field in embed.get("fields", ()):
                yield f"{field['name']}:{' ' if field.get('inline') else chr(10)}{field['value']}"
            yield embed.get("footer", {}).get("text")
