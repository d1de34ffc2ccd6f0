"""What commands and buttons call: each function here runs one use case and answers with its result."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Concatenate

import discord
from discord.app_commands import Choice

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.play.core.feature import Asks
from bot.play.core.game import Game
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.errors import Outage
from bot.ui.desk import DEFER_AFTER, LAST_MOMENT, Desk, explain, say
from bot.ui.floodgate import Floodgate
from bot.ui.incoming import caller_of, press_of
from rules.errors import RuleError
from rules.names import fold

MAX_CHOICES = 25
MAX_CHOICE = 100


log = logging.getLogger(__name__)


class Host(discord.AutoShardedClient):
    game: Game
    desk: Desk
    floodgate: Floodgate
    typing_gate: Floodgate


type Interaction = discord.Interaction[Host]
type Suggester = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


async def act[**P](
    interaction: Interaction,
    use_case: Callable[Concatenate[Action, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    host = interaction.client
    await host.desk.answer(
        interaction, host.game.act(caller_of(interaction), lambda act: use_case(act, *args, **kwargs))
    )


async def show[**P](
    interaction: Interaction, view: Callable[Concatenate[Scene, P], Card], *args: P.args, **kwargs: P.kwargs
) -> None:
    host = interaction.client
    await host.desk.answer(
        interaction, host.game.show(caller_of(interaction), lambda scene: view(scene, *args, **kwargs))
    )


async def ask[**P](
    interaction: Interaction, form: Callable[Concatenate[Scene, P], Form], *args: P.args, **kwargs: P.kwargs
) -> None:
    host = interaction.client
    reading = host.game.read(caller_of(interaction), lambda scene: form(scene, *args, **kwargs))
    await host.desk.answer(interaction, reading, patience=LAST_MOMENT)


async def admitted(interaction: Interaction, typed: Sequence[str] = ()) -> bool:
    """Not if its user is flooding, or the bot is stopping. It has then been answered."""
    host, user_id = interaction.client, interaction.user.id
    if interaction.type is discord.InteractionType.autocomplete:
        if wait := host.typing_gate.wait_for(user_id):
            await interaction.response.autocomplete([])
    elif host.desk.closing:
        await say(interaction, [notices.STOPPING, *notices.typed_back(typed)])
        return False
    elif wait := host.floodgate.wait_for(user_id):
        await say(interaction, [notices.too_fast(wait), *notices.typed_back(typed)])
    return not wait


async def route(interaction: Interaction) -> None:
    """Take any button, menu or form to its control."""
    host, caller = interaction.client, caller_of(interaction)
    address, press = press_of(interaction)
    typed = [text for text in press.typed.values() if text.strip()]
    if not await admitted(interaction, typed):
        return
    control = host.game.features.controls.get(address.verb)
    if not control:
        await say(interaction, [explain(unavailable())])
        return
    await host.desk.answer(
        interaction,
        host.game.press(caller, control, address.subject, press),
        # Only a message that nobody else can see is ever edited in answer to a tap.
        in_place=not isinstance(control, Asks) and control.in_place and caller.tapped is not None,
        patience=LAST_MOMENT if isinstance(control, Asks) else DEFER_AFTER,
        typed=typed,
    )


def suggesting(source: Callable[..., Sequence[str]], *others: str, several: bool = False) -> Suggester:
    """Autocomplete from `source`, which is also given the command's `character` option, and any `others`.

    With `several`, the option is a list with semicolons, and its last item is completed.
    """

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        given = [getattr(interaction.namespace, name) or None for name in ("character", *others)]
        try:
            async with asyncio.timeout(LAST_MOMENT):
                names = await interaction.client.game.read(caller_of(interaction), lambda scene: source(scene, *given))
        except Refusal, RuleError, TimeoutError, Outage:
            return []
        except Exception as error:
            log.error("Autocomplete failed.", exc_info=error)
            return []
        return choices(names, typed, several=several)

    return suggest


def choices(names: Sequence[str], typed: str, *, several: bool = False) -> list[Choice[str]]:
    *done, last = [item.strip() for item in typed.split(";")] if several else [typed]
    wanted, taken = fold(last), set(map(fold, done))
    matches = [(key, name) for name in names if wanted in (key := fold(name)) and key not in taken]
    matches.sort(key=lambda match: not match[0].startswith(wanted))
    values = ("; ".join([*filter(None, done), name]) for _, name in matches[:MAX_CHOICES])
    return [Choice(name=value, value=value) for value in values if len(value) <= MAX_CHOICE]
