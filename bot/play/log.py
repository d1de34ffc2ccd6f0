"""Reading the log."""

from sqlalchemy import Select, select

from bot.cards import log as cards
from bot.cards.card import Card
from bot.cards.paging import Page, turned
from bot.play.core import characters, members
from bot.play.core.caller import NOBODY, Press
from bot.play.core.feature import Feature, Shows
from bot.play.core.scene import Scene
from bot.store.models import Campaign, LogEntry, Member

PAGE = 10


def log(scene: Scene, name: str | None, kind: str) -> Card:
    scene.require_dm()
    return _page(scene, 1, str(characters.required(scene, name).id) if name else "", kind)


def _page(scene: Scene, number: int, character_id: str, kind: str) -> Card:
    query = entries(scene).where(LogEntry.kind == kind) if kind else entries(scene)
    query = query.where(LogEntry.cast.contains(character_id)) if character_id else query
    page = scene.page(query.order_by(LogEntry.number.desc()), number, PAGE)
    items = Page([shown(scene, entry) for entry in page.items], page.number, page.more)
    return cards.log(scene.campaign.id, items, f"{character_id}:{kind}")


def entries(scene: Scene) -> Select[LogEntry]:
    return select(LogEntry).where(LogEntry.campaign_id == scene.campaign.id)


def shown(scene: Scene, entry: LogEntry) -> cards.Entry:
    return cards.Entry(
        entry.id,
        entry.number,
        "The clock" if scene.get(Member, entry.member_id).user_id == NOBODY else scene.name_of(entry.member_id),
        entry.at,
        entry.day,
        members.spelt_out(scene, entry.summary),
        entry.dice,
        entry.undone,
        undoable=entry.touched is not None,
    )


def _turn(scene: Scene, _: Campaign, press: Press) -> Card:
    scene.require_dm()
    number, query = turned(press.arg)
    return _page(scene, number, *query.split(":"))


def _open(scene: Scene, entry: LogEntry, _: Press) -> Card:
    scene.require_dm()
    return cards.in_full(shown(scene, entry))


FEATURE = Feature(controls=(Shows(cards.LOG, Campaign, _turn, in_place=True), Shows(cards.ENTRY, LogEntry, _open)))
