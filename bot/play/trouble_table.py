"""A DM writes, edits and deletes tables of troubles."""

from sqlalchemy import Select, select

from bot.cards import trouble_table as cards
from bot.cards.card import MAX_OPTIONS, Card, Form
from bot.cards.text import bold, stamp
from bot.play.core.caller import Press
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.core.refusal import Refusal, stale
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign, Clock, TroubleTable
from rules import trouble_table
from rules.names import fold, tidy

MAX_TABLES = MAX_OPTIONS


def overview(scene: Scene) -> Card:
    scene.require_dm()
    return cards.overview(scene.campaign.id, listed(scene))


def listed(scene: Scene) -> list[tuple[int, str]]:
    rows = scene.session.execute(_tables(scene).with_only_columns(TroubleTable.id, TroubleTable.name))
    return [(table_id, name) for table_id, name in rows]


def names(scene: Scene, _: str | None) -> list[str]:
    scene.require_dm()
    return [*(name for _, name in listed(scene)), cards.USUAL]


def named(scene: Scene, name: str) -> TroubleTable | None:
    return scene.first(_tables(scene).where(TroubleTable.key == fold(name)))


def _tables(scene: Scene) -> Select[TroubleTable]:
    return select(TroubleTable).where(TroubleTable.campaign_id == scene.campaign.id).order_by(TroubleTable.key)


def _new_form(scene: Scene, campaign: Campaign, press: Press) -> Form:
    scene.require_dm()
    typed = [trouble_table.spell(scene.rules.spy.troubles)] if press.arg == cards.FROM_USUAL else []
    return cards.form(campaign.id, "", "", typed)


def _edit_form(scene: Scene, table: TroubleTable, _: Press) -> Form:
    scene.require_dm()
    return cards.form(scene.campaign.id, f"{table.id}:{stamp(table.name, table.typed)}", table.name, table.typed)


def _open(scene: Scene, table: TroubleTable, _: Press) -> Card:
    scene.require_dm()
    return cards.table(table.id, table.name, table.rows)


def _save(act: Action, _: Campaign, press: Press) -> None:
    act.require_dm()
    table_id, _sep, seen = press.arg.partition(":")
    table = act.get(TroubleTable, int(table_id)) if table_id else None
    if table and seen != stamp(table.name, table.typed):
        raise stale()
    name, typed = tidy(press.text("name"), "A table's name"), tuple(map(press.text, cards.BOXES))
    if named(act, name) not in (None, table):
        raise Refusal(f"You have a table called {bold(name)}. Edit it from `/prep table`, or pick another name.")
    if not table and len(listed(act)) >= MAX_TABLES:
        raise Refusal(f"A campaign can have {MAX_TABLES} trouble tables. Delete one from `/prep table` first.")
    rows = trouble_table.read("\n".join(typed), act.rules.spy.troubles)
    table = table or act.add(TroubleTable())
    table.name, table.key, table.rows, table.typed = name, fold(name), rows, typed
    act.log(f"Wrote the trouble table {name}.")
    act.mail.reply(_open(act, table, press))


def _delete(act: Action, table: TroubleTable, _: Press) -> None:
    act.require_dm()
    clocks = act.all(select(Clock).where(Clock.table_id == table.id))
    for clock in clocks:
        clock.table_id = None
    act.log(f"Deleted the trouble table {table.name}.")
    act.mail.reply(cards.deleted(table.name, len(clocks)))
    act.remove(table)


FEATURE = Feature(
    controls=(
        Asks(cards.NEW, Campaign, _new_form),
        Asks(cards.EDIT, TroubleTable, _edit_form),
        Shows(cards.OPEN, TroubleTable, _open),
        Does(cards.SAVE, Campaign, _save),
        Does(cards.DELETE, TroubleTable, _delete, in_place=True),
    )
)
