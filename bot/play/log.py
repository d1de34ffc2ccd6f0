"""Reading the log."""

from sqlalchemy import Select, select

from bot.cards import log as cards
from bot.cards.card import Card
from bot.cards.paging import Page, turned
from bot.play.core.caller import Press
from bot.play.core.feature import Feature, Shows
from bot.play.core.scene import Scene
from bot.store.models import Campaign, LogEntry

PAGE = 10


def log(scene: Scene, number: int = 1) -> Card:
    scene.require_dm()
    page = scene.page(entries(scene).order_by(LogEntry.number.desc()), number, PAGE)
    return cards.log(scene.campaign.id, Page([shown(scene, entry) for entry in page.items], page.number, page.more))


def entries(scene: Scene) -> Select[LogEntry]:
    return select(LogEntry).where(LogEntry.campaign_id == scene.campaign.id)


def shown(scene: Scene, entry: LogEntry) -> cards.Entry:
    return cards.Entry(
        entry.id,
        entry.number,
        scene.name_of(entry.member_id),
        entry.at,
        entry.day,
        entry.summary,
        entry.dice,
        entry.undone,
        undoable=entry.touched is not None,
    )


def _turn(scene: Scene, _: Campaign, press: Press) -> Card:
    return log(scene, turned(press.arg)[0])


def _open(scene: Scene, entry: LogEntry, _: Press) -> Card:
    scene.require_dm()
    return cards.in_full(shown(scene, entry))


FEATURE = Feature(controls=(Shows(cards.LOG, Campaign, _turn, in_place=True), Shows(cards.ENTRY, LogEntry, _open)))
