"""The places where the guild may keep a board."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from bot.cards.card import Card
from bot.cards.contract import board as cards
from bot.cards.text import bold
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Contract, Settlement
from rules.calendar import month_of
from rules.contract.board import MAX_POPULATION
from rules.names import nearest, tidy, topic, whole_number

MAX_SETTLEMENTS = 200


def month(scene: Scene) -> int:
    return month_of(scene.campaign.day, scene.rules.month)


def every(scene: Scene) -> Select[Settlement]:
    return select(Settlement).where(Settlement.campaign_id == scene.campaign.id).order_by(Settlement.key)


def of(scene: Scene, contract: Contract) -> Settlement:
    """Jobs on different contracts do not depend on each other."""
    with scene.session.glancing():
        return scene.get(Settlement, contract.settlement_id)


def called(scene: Scene, name: str) -> Settlement | None:
    return scene.first(every(scene).where(Settlement.key == topic(name)))


def names(scene: Scene) -> Sequence[str]:
    """A player is offered only those with a guild."""
    return scene.all(_offered(scene).with_only_columns(Settlement.name))


def dms_names(scene: Scene, _: str | None) -> Sequence[str]:
    scene.require_dm()
    return names(scene)


def find(scene: Scene, name: str) -> Settlement | None:
    """With no name, the only one. None is a place that the DM has yet to describe."""
    if not name:
        offered = scene.all(_offered(scene).limit(2))
        if offered[1:]:
            raise Refusal("There is more than one settlement. Say which, with the `settlement` option.")
        return offered[0] if offered else scene.first(every(scene))
    found = called(scene, name)
    if not found and (meant := nearest(name, names(scene), 91, topic)):
        raise Refusal(f"No settlement is called {bold(name)}. Did you mean {bold(meant)}?")
    return found


def with_guild(scene: Scene, name: str) -> Settlement:
    """For a DM."""
    if not (settlement := find(scene, name)):
        raise Refusal("There is no such settlement yet. `/prep settlement` adds one.")
    if not settlement.guild:
        raise Refusal(cards.no_guild(settlement.name))
    return settlement


def write(act: Action, name: str, population: str, guild: bool | None) -> Settlement:
    """A name that is in use changes that settlement."""
    name, people = tidy(name, "A settlement's name"), whole_number(population, "The population", 1, MAX_POPULATION)
    settlement = called(act, name)
    if not settlement and act.count(every(act)) >= MAX_SETTLEMENTS:
        raise Refusal(f"A campaign has {MAX_SETTLEMENTS} settlements at most.")
    settlement = settlement or act.add(Settlement(key=topic(name), guild=True, month=0, targets=0))
    settlement.name, settlement.population = name, people
    settlement.guild = settlement.guild if guild is None else guild
    act.log(f"Described {name}: population {people:,}, {'with a' if settlement.guild else 'no'} guild.")
    return settlement


def prepare(act: Action, name: str, population: str, guild: bool | None) -> None:
    act.require_dm()
    act.mail.reply(show(act, write(act, name, population, guild), Press("")))


def show(scene: Scene, settlement: Settlement, _: Press) -> Card:
    scene.require_dm()
    rolled = settlement.month == month(scene)
    return cards.settlement(
        settlement.id, settlement.name, settlement.population, guild=settlement.guild, rolled=rolled
    )


def _offered(scene: Scene) -> Select[Settlement]:
    return every(scene) if scene.is_dm else every(scene).where(Settlement.guild)
