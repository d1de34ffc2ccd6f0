"""A server with the real bot on it, simulated by simcord, and people who use it as they would use Discord."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, InteractionResult, MemberActor, UserHandle

from bot.app import Stoolpigeon
from bot.demo.dice import LoadedDice
from bot.demo.seen import Seen
from bot.store.database import Location

SETTLE_SECONDS = 8  # Under the courier's first retry, so that nobody waits for one.


@dataclass(frozen=True)
class Sent:
    """One thing that the bot sent. `to` is a person's name, or a channel's with a #."""

    to: str
    how: str  # reply, form, suggestions, message or edit
    seen: Seen


class Table:
    def __init__(self, env: simcord.Env, database: Location, dice: LoadedDice) -> None:
        self.env = env
        self.database = database
        self.dice = dice
        self.guild = env.create_guild("The Drowned Rat")
        self.channel = self.guild.create_text_channel("downtime")
        self.people: dict[str, Person] = {}
        self.sent: list[Sent] = []
        self.watch: Callable[[Person, str, list[Sent]], None] = lambda *_: None
        self._managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self._read = len(env.http_requests)

    @property
    def bot(self) -> Stoolpigeon:
        assert isinstance(self.env.bot, Stoolpigeon)  # noqa: S101
        return self.env.bot

    def seat(self, name: str, *, manages_server: bool = False) -> Person:
        member = self.guild.add_member(self.env.create_user(name), roles=[self._managers] if manages_server else [])
        self.people[name] = Person(self, member)
        return self.people[name]

    async def restart(self) -> None:
        await self.bot.close()
        await self.env.restart_bot(Stoolpigeon(self.database, self.dice))

    def collect(self, actor: str = "") -> list[Sent]:
        """What the bot has sent since the last look. Replies are to `actor`."""
        requests, self._read = self.env.http_requests[self._read :], len(self.env.http_requests)
        fresh = [sent for request in requests if (sent := self._classify(request, actor))]
        self.sent += fresh
        return fresh

    def _classify(self, request: simcord.HttpLogEntry, actor: str) -> Sent | None:
        body, (_, resource, which, *rest) = request.json or {}, request.path.split("/")
        if resource == "interactions":
            kinds = {
                discord.InteractionResponseType.modal.value: "form",
                discord.InteractionResponseType.autocomplete_result.value: "suggestions",
            }
            return Sent(actor, kinds.get(body["type"], "reply"), Seen(body.get("data") or {}))
        if resource == "webhooks":
            return Sent(actor, "reply", Seen(body))
        if resource == "channels" and rest[:1] == ["messages"]:
            return Sent(self._name_of(int(which)), "message" if request.method == "POST" else "edit", Seen(body))
        return None

    def _name_of(self, channel_id: int) -> str:
        for name, person in self.people.items():
            if person.member.user.dm_channel.id == channel_id:
                return name
        return f"#{getattr(self.bot.get_channel(channel_id), 'name', 'deleted')}"


class Person:
    def __init__(self, table: Table, member: MemberActor) -> None:
        self.table = table
        self.member = member
        self.name = member.name

    @property
    def mail(self) -> list[Seen]:
        """Their direct messages as they now stand, oldest first."""
        return [Seen.of(message) for message in self.member.user.dm_channel.history()]

    async def run(self, command: str, at: ChannelHandle | None = None, /, **options: Any) -> Seen:
        return reply_to(await self.start(command, at, **options))

    async def start(self, command: str, at: ChannelHandle | None = None, /, **options: Any) -> InteractionResult:
        """Run a command, and keep the form that it opens."""
        typed = " ".join(
            [f"/{command}", *(f"{name}:{getattr(value, 'name', value)}" for name, value in options.items())]
        )
        return await self._do(typed, self.member.slash(at or self.table.channel, command, **options))

    async def suggest(self, command: str, option: str, typed: str = "", /, **filled: Any) -> list[str]:
        asking = self.member.autocomplete(self.table.channel, command, option, typed, **filled)
        choices = await asking
        self.table.watch(self, f"types in /{command} {option}", self.table.collect(self.name))
        return [choice["value"] for choice in choices]

    async def tap(self, seen: Seen, label: str) -> Seen:
        return reply_to(await self.open(seen, label))

    async def open(self, seen: Seen, label: str) -> InteractionResult:
        """Tap a button, and keep the form that it opens."""
        return await self._do(f"taps {label}", self._in(seen).click(_message(seen), label=label))

    async def submit(self, form: InteractionResult, /, **answers: str | list[str]) -> Seen:
        return reply_to(await self.send(form, **answers))

    async def send(self, form: InteractionResult, /, **answers: str | list[str]) -> InteractionResult:
        """Boxes go by name or by label. Those that are not answered keep what they were opened with."""
        if not form.modal:
            raise LookupError(f"No form was opened. The reply was:\n{reply_to(form)}")
        values: dict[str, Any] = {}
        for label, box in ((each["label"], each["component"]) for each in form.modal["components"]):
            answer, options = answers.pop(box["custom_id"], answers.pop(label, None)), box.get("options")
            if not options:
                values[box["custom_id"]] = box.get("value") or "" if answer is None else answer
            elif picked := _picked(options, answer):
                values[box["custom_id"]] = picked
        actor = self.member.user if form._interaction.guild_id is None else self.member
        return await self._do("fills in the form", actor.submit_modal(form, values | answers))

    async def fill(self, seen: Seen, label: str, /, **answers: str | list[str]) -> Seen:
        return await self.submit(await self.open(seen, label), **answers)

    async def choose(self, seen: Seen, words: str) -> Seen:
        """Pick the first option of a menu that has these words in it."""
        for menu in seen.controls:
            for option in menu.get("options", ()):
                if words in option["label"]:
                    return reply_to(await self.press(seen, menu["custom_id"], option["value"], option["label"]))
        raise LookupError(f"No menu offers {words}.")

    async def press(self, seen: Seen, custom_id: str, value: str | None, label: str) -> InteractionResult:
        """Tap a button by its id, or pick a value from a menu."""
        actor, message = self._in(seen), _message(seen)
        if value is None:
            return await self._do(f"taps {label}", actor.click(message, custom_id=custom_id))
        return await self._do(f"picks {label}", actor.select(message, [value], custom_id=custom_id))

    def _in(self, seen: Seen) -> MemberActor | UserHandle:
        message = _message(seen)
        channel_id = message.channel_id if isinstance(message, simcord.ResponseMessage) else message.channel.id
        return self.member.user if channel_id == self.member.user.dm_channel.id else self.member

    async def _do(self, what: str, doing: Awaitable[InteractionResult]) -> InteractionResult:
        result = await doing
        self.table.watch(self, what, self.table.collect(self.name))
        return result


@asynccontextmanager
async def open_table(database: Location, dice: LoadedDice) -> AsyncIterator[Table]:
    """`database` must have been migrated."""
    async with simcord.run(Stoolpigeon(database, dice), settle_timeout=SETTLE_SECONDS) as env:
        env.backend.bot_user.name = "Stoolpigeon"
        table = Table(env, database, dice)
        try:
            await env.settle()
            yield table
        finally:
            await table.bot.close()


def _message(seen: Seen) -> discord.Message | simcord.ResponseMessage:
    if not seen.message:
        raise LookupError("There is no message to tap.")
    return seen.message


def reply_to(result: InteractionResult) -> Seen:
    """A reply that runs over several messages reads as one, with the controls of the last."""
    messages = [*filter(None, [result.response]), *result.followups]
    if not messages:
        return Seen(result.modal or {})
    parts = [Seen.of(message.message).payload for message in messages]
    return Seen(parts[-1] | {"embeds": [embed for part in parts for embed in part["embeds"]]}, messages[-1])


def _picked(options: list[dict[str, Any]], labels: str | list[str] | None) -> list[str]:
    if labels is None:
        return [option["value"] for option in options if option.get("default")]
    values = {option["label"]: option["value"] for option in reversed(options)}
    return [values[label] for label in ([labels] if isinstance(labels, str) else labels)]
