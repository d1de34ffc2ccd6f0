"""Founding a campaign, its settings, the channels that it is played in, and checking it."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from enum import Enum
from typing import Any

from sqlalchemy import select

from bot.cards import campaign as cards
from bot.cards import notices
from bot.cards.card import Card
from bot.cards.text import bold, channel
from bot.play.core import seat
from bot.play.core.caller import Caller, Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import WHOLE_SERVER, Binding, Campaign
from bot.store.rows import new_id
from bot.store.work import Work
from rules.names import fold, tidy
from rules.settings import Settings, Style

MAX_CAMPAIGNS = 50  # On one server.
MAX_COIN_NAME = 12

type Surveyor = Callable[[int], cards.Survey | None]


class Placing(Enum):
    PLAY = "Play here too"
    STOP = "Stop playing here"
    HOME = "Make it the home channel"
    DEFAULT = "Make this campaign the server's default"


def founding(name: str, style: Style) -> seat.Usher:
    def usher(session: Work, caller: Caller) -> seat.Seat:
        require_founder(caller)
        campaign = Campaign(
            id=new_id(),
            guild_id=caller.guild_id,
            name=tidy(name, "A campaign's name"),
            home_channel_id=caller.channel_id,
            day=1,
            downtime=1,
            sessions=0,
            house="",
            settings=Settings(gather_style=style, spy_style=style),
        )
        session.add(campaign)
        return seat.Seat(campaign, seat.newcomer(campaign, caller.user_id, caller.name))

    return usher


def require_founder(caller: Caller) -> None:
    if not caller.manages_server:
        raise Refusal("Starting a campaign takes the Manage Server permission. Its founder can then appoint DMs.")


def settle_in(act: Action) -> bool:
    """Make the caller its DM, and their channel its home. Returns whether it is the server's default."""
    act.undoable = False
    act.set_dm(act.member, is_dm=True)
    _bind(act, act.caller.parent_id)
    _require_free_name(act)
    if is_default := not _binding(act, WHOLE_SERVER):
        _bind(act, WHOLE_SERVER)
    return is_default


def setup(act: Action) -> None:
    is_default = settle_in(act)
    act.log(f"Set up {act.campaign.name}.")
    act.mail.reply(cards.founded(act.campaign.id, act.campaign.name, act.caller.parent_id, is_default=is_default))
    act.mail.tell_dms(cards.TEST_MESSAGE, caller_too=True)


def change_settings(act: Action, name: str | None, changes: Mapping[str, Any]) -> None:
    act.require_dm()
    if name is not None:
        act.campaign.name = tidy(name, "A campaign's name")
        act.log(f"Named the campaign {act.campaign.name}.")
        _require_free_name(act)
    before = asdict(act.settings)
    if changed := {key: type(before[key])(value) for key, value in changes.items() if value not in (None, before[key])}:
        if "coin" in changed:
            changed["coin"] = tidy(changed["coin"], "The coin's name", MAX_COIN_NAME)
        act.campaign.settings = replace(act.settings, **changed)
        act.log(f"Changed settings: {', '.join(f'{key} {before[key]} → {new}' for key, new in changed.items())}.")
    act.mail.reply(cards.settings(act.campaign.id, act.settings))


def place(act: Action, placing: Placing, place_id: int, *, holds_messages: bool) -> None:
    act.require_dm()
    act.undoable = False
    if placing is not Placing.STOP and not act.caller.manages_server:
        raise Refusal("Giving a channel to a campaign takes the Manage Server permission as well.")
    if placing is Placing.STOP:
        _unbind(act, place_id)
    elif placing is Placing.DEFAULT:
        _become_default(act)
    else:
        _bind(act, place_id)
    if placing is Placing.HOME:
        if not holds_messages:
            raise Refusal("The home must be a text channel, since each new downtime is announced there.")
        act.campaign.home_channel_id = place_id
    act.log(f"Changed where the campaign is played: {placing.value.lower()} ({place_id}).")
    act.mail.reply(notices.done("Done."), _overview(act, [], tested=False))


def check(act: Action, survey: Surveyor) -> None:
    """Shows no secret, so Manage Server is enough."""
    if not act.caller.manages_server:
        act.require_dm()
    places = dict.fromkeys((act.campaign.home_channel_id, act.caller.channel_id))
    problems = [problem for each in places if (problem := cards.channel_problem(each, survey(each)))]
    if act.is_dm:
        act.mail.tell_dms(cards.TEST_MESSAGE, caller_too=True)
    act.mail.reply(_overview(act, problems, tested=act.is_dm))


def _set(act: Action, _: Campaign, press: Press) -> None:
    key, _sep, value = press.arg.partition(":")
    change_settings(act, None, {key: int(value)})


def _overview(scene: Scene, problems: list[str], *, tested: bool) -> Card:
    campaign = scene.campaign
    places = scene.all(select(Binding.place_id).where(Binding.campaign_id == campaign.id).order_by(Binding.seq))
    return cards.check(
        [dm.name for dm in scene.dms()],
        campaign.home_channel_id,
        [each for each in places if each != WHOLE_SERVER],
        WHOLE_SERVER in places,
        campaign.dm_channel_id,
        problems,
        tested=tested,
    )


def _require_free_name(act: Action) -> None:
    campaign = act.campaign
    act.session.lock_server(campaign.guild_id)
    others = act.all(select(Campaign.name).where(Campaign.guild_id == campaign.guild_id, Campaign.id != campaign.id))
    if fold(campaign.name) in map(fold, others):
        raise Refusal(f"This server already has a campaign called {bold(campaign.name)}. Pick another name.")
    if len(others) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server can have {MAX_CAMPAIGNS} campaigns at most.")


def _binding(act: Action, place_id: int) -> Binding | None:
    act.session.lock_server(act.campaign.guild_id)
    return act.first(select(Binding).where(Binding.guild_id == act.campaign.guild_id, Binding.place_id == place_id))


def _bind(act: Action, place_id: int) -> None:
    binding = _binding(act, place_id)
    if not binding:
        act.add(Binding(guild_id=act.campaign.guild_id, place_id=place_id))
    elif binding.campaign_id != act.campaign.id:
        other = act.session.get_one(Campaign, binding.campaign_id)
        raise Refusal(f"{bold(other.name)} is played in {channel(place_id)}. Each campaign needs a channel of its own.")


def _unbind(act: Action, place_id: int) -> None:
    binding = _binding(act, place_id)
    if not binding or binding.campaign_id != act.campaign.id:
        raise Refusal(f"{channel(place_id)} is not one of this campaign's own. `/campaign check` lists them.")
    own = select(Binding).where(Binding.campaign_id == act.campaign.id, Binding.place_id != WHOLE_SERVER)
    if place_id == act.campaign.home_channel_id or act.count(own) == 1:
        raise Refusal("A campaign keeps its home channel. Make another channel the home first.")
    act.remove(binding)


def _become_default(act: Action) -> None:
    if binding := _binding(act, WHOLE_SERVER):
        binding.campaign_id = act.campaign.id
    else:
        _bind(act, WHOLE_SERVER)


FEATURE = Feature(controls=(Does(cards.SET, Campaign, _set, in_place=True),))
