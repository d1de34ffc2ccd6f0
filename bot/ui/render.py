"""Cards and forms as discord.py objects.

Views and modals are stopped before they are sent, so that discord.py keeps none of them: every tap and
submit comes to `host.route`, and works after a restart.
"""

import asyncio
from base64 import b32encode
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any

import discord

from bot.cards.card import Address, Card, Form, Option, Picker, Style, TextBox, Tone
from bot.cards.text import clip
from bot.ui import dial, layout

ROWS = 5
ROW = 5

_COLOURS = {
    Tone.PLAIN: 0x5B8DEF,
    Tone.GOOD: 0x3BA55C,
    Tone.MIXED: 0xE8A33D,
    Tone.BAD: 0xD9534F,
    Tone.DM: 0x9B59B6,
    Tone.DONE: 0x80848E,
}
_STYLES = {
    Style.MAIN: discord.ButtonStyle.primary,
    Style.OTHER: discord.ButtonStyle.secondary,
    Style.DANGER: discord.ButtonStyle.danger,
}


def custom_id(address: Address) -> str:
    return f"{address.verb}:{address.subject}:{address.arg}"


async def messages(cards: Sequence[Card], *, embeds: bool = True, pictures: bool = True) -> list[dict[str, Any]]:
    """Keyword arguments for sending each message. The controls go under the last."""
    pages: list[dict[str, Any]] = (
        [await _page(page, pictures=pictures) for page in layout.as_embeds(cards)]
        if embeds
        else [{"content": content, "embeds": []} for content in layout.as_text(cards)]
    )
    if files := [discord.File(BytesIO(card.file.data), card.file.name) for card in cards if card.file]:
        pages[-1]["files"] = [*pages[-1].get("files", ()), *files]
    return [page | {"view": _view(cards if page is pages[-1] else ())} for page in pages]


def as_edit(message: dict[str, Any]) -> dict[str, Any]:
    """An edit names all the files that the message is to keep."""
    return {key: value for key, value in message.items() if key != "files"} | {"attachments": message.get("files", [])}


def modal(form: Form) -> discord.ui.Modal:
    result = discord.ui.Modal(title=clip(form.title, 45), custom_id=custom_id(form.address))
    for each in form.inputs:
        result.add_item(discord.ui.Label(text=clip(each.label, 45), component=_input(each)))
    result.stop()
    return result


async def _page(cards: Sequence[Card], *, pictures: bool) -> dict[str, Any]:
    embeds, files = [_embed(card) for card in cards], {}
    for card, embed in zip(cards, embeds, strict=True):
        if card.dial and pictures:
            picture = await asyncio.to_thread(dial.png, card.dial)
            name = f"clock-{b32encode(sha256(picture).digest()[:10]).decode().lower()}.png"
            files[name] = discord.File(BytesIO(picture), name, description=clip(card.dial.alt, 1024))
            embed.set_thumbnail(url=f"attachment://{name}")
    return {"content": None, "embeds": embeds} | ({"files": [*files.values()]} if files else {})


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(title=card.title or None, description=card.body or None, colour=_COLOURS[card.tone])
    for field in card.fields:
        embed.add_field(name=field.name, value=field.value, inline=field.inline)
    return embed.set_footer(text=card.footer) if card.footer else embed


def _view(cards: Sequence[Card]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    # With too many for one message, the last cards' controls win. The rest are in /status and /journal.
    for number, row in enumerate(list(_rows(cards))[-ROWS:]):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()
    return view


def _rows(cards: Sequence[Card]) -> Iterator[list[discord.ui.Item[Any]]]:
    seen: set[Address] = set()
    labels = _labels(cards)
    for card in cards:
        for menu in card.menus:
            options = [_option(option) for option in menu.options]
            yield [discord.ui.Select(custom_id=f"{menu.verb}::{menu.arg}", placeholder=menu.prompt, options=options)]
        buttons = [button for button in card.buttons if button.address not in seen]
        seen.update(button.address for button in buttons)
        for start in range(0, len(buttons), ROW):
            yield [
                discord.ui.Button(
                    label=labels[each.address], custom_id=custom_id(each.address), style=_STYLES[each.style]
                )
                for each in buttons[start : start + ROW]
            ]


def _labels(cards: Sequence[Card]) -> dict[Address, str]:
    """Buttons with the same words, from several cards in one message, are numbered in the cards' order."""
    labels = {button.address: clip(button.label, 75) for card in cards for button in card.buttons}
    totals, so_far = Counter(labels.values()), Counter[str]()
    for address, label in labels.items():
        so_far[label] += 1
        labels[address] = f"{label} ({so_far[label]})" if totals[label] > 1 else label
    return labels


def _option(option: Option, *, chosen: bool = False) -> discord.SelectOption:
    hint = clip(option.hint, 100) or None
    return discord.SelectOption(label=clip(option.label, 100), value=option.value, description=hint, default=chosen)


def _input(each: TextBox | Picker) -> discord.ui.Item[Any]:
    match each:
        case TextBox():
            return discord.ui.TextInput(
                custom_id=each.name,
                style=discord.TextStyle.paragraph if each.long else discord.TextStyle.short,
                placeholder=clip(each.hint, 100) or None,
                default=each.value or None,
                max_length=each.limit,
                required=each.required,
            )
        case Picker():
            return discord.ui.Select(
                custom_id=each.name,
                options=[_option(option, chosen=option.value == each.chosen) for option in each.options],
                placeholder=clip(each.hint, 100) or None,
                min_values=int(each.required),
                max_values=len(each.options) if each.many else 1,
                required=each.required,
            )
