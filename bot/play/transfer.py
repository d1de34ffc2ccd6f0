"""Exporting a campaign, and making a new one from an export."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Table, insert, select
from sqlalchemy.exc import IntegrityError

from bot.cards import transfer as cards
from bot.play import campaign as campaigns
from bot.play import pace
from bot.play.core import decisions, seat
from bot.play.core.caller import Caller
from bot.play.core.game import Game
from bot.play.core.post import Reply
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.store import archive, purging
from bot.store.archive import Rows
from bot.store.models import NO_SERVER, Campaign, Pace, Standing
from bot.store.rows import new_id
from bot.store.work import Work
from rules.errors import RuleError
from rules.house import changes
from rules.names import tidy
from rules.search import hunt

ABANDONED_SECONDS = 3600  # After which an import that never finished is purged.
MAX_COUNT = 1_000_000_000  # Of days, and of actions.


async def export(game: Game, caller: Caller, most_bytes: int) -> Reply:
    def gather(scene: Scene) -> Rows:
        scene.require_dm()
        return archive.gather(scene.session, scene.campaign.id)

    await game.read(caller, Scene.require_dm)  # Before the wait for a turn.
    async with game.database.bulk:
        rows = await game.read(caller, gather)
        data = await asyncio.to_thread(lambda: archive.pack(rows, cards.spreadsheets(rows)))
    if len(data) > min(most_bytes, archive.MAX_BYTES):
        raise Refusal(
            f"The export is {len(data):,} bytes, which is more than can be sent here. The bot's host has the database."
        )
    return Reply((cards.exported(data),))


async def restore(game: Game, caller: Caller, data: bytes, name: str | None) -> Reply:
    async with game.database.bulk:
        return await _restore(game, caller, data, name)


async def _restore(game: Game, caller: Caller, data: bytes, name: str | None) -> Reply:
    """The rows go in by batches, in no server. One last action then brings the campaign into play."""
    rows = await asyncio.to_thread(_prepared, game, caller, data, name)
    campaign_id = rows["campaign"][0]["id"]
    try:
        for table in archive.TABLES.values():
            for at in range(0, len(rows[table.name]), archive.BATCH):
                await game.database.write(partial(_insert, table=table, rows=rows[table.name][at : at + archive.BATCH]))
        return await game.act(
            caller, partial(_open, characters=len(rows["character"])), partial(_usher, campaign_id=campaign_id)
        )
    except Exception as error:
        await purging.purge(game.database, campaign_id, game.now())
        if isinstance(error, IntegrityError):
            raise Refusal("That export names something twice, so nothing was imported.") from None
        raise


def _prepared(game: Game, caller: Caller, data: bytes, name: str | None) -> Rows:
    rows = archive.unpack(data)
    [campaign] = rows["campaign"]
    counts = [campaign["day"], campaign["downtime"], *(each["number"] for each in rows["log_entry"])]
    if (
        not all(abs(each) < MAX_COUNT for each in counts)
        or any(each["zone"] not in pace.zones() for each in rows["pace"])
        or rows["pace"][1:]
    ):
        raise RuleError("That export's calendar or log makes no sense.")
    for decision in rows["decision"]:
        decision["payload"] = _payload(game, decision)
    archive.renumber(rows)
    campaign.update(name=tidy(name or campaign["name"], "A campaign's name"), house=changes.vetted(campaign["house"]))
    campaign.update(guild_id=NO_SERVER, home_channel_id=caller.channel_id, purge_at=game.now() + ABANDONED_SECONDS)
    here: dict[str, dict[str, Any]] = {
        "member": {"is_dm": False, "dormant": True},
        "search": {"channel_id": caller.channel_id},
        "pace": {"date": 0},
    }
    for table, values in here.items():
        for row in rows[table]:
            row.update(values)
    for entry in rows["log_entry"]:
        entry["interaction_id"] = new_id()
    return rows


def _payload(game: Game, decision: dict[str, Any]) -> str:
    """Written afresh, so that each id in it is in plain digits."""
    try:
        question = decisions.decode(game.features, decision["kind"], decision["payload"])
    except KeyError, ValueError:
        raise RuleError("A decision in that export cannot be read.") from None
    return decisions.encode(question.vetted())


def _insert(session: Work, table: Table, rows: list[dict[str, Any]]) -> None:
    session.connection().execute(insert(table), rows)


def _usher(session: Work, caller: Caller, campaign_id: int) -> seat.Seat:
    session.get_one(Campaign, campaign_id).guild_id = caller.guild_id or NO_SERVER
    return replace(seat.of_subject(Campaign, campaign_id)(session, caller), subject=None)


def _open(act: Action, characters: int) -> None:
    act.campaign.purge_at = None
    campaigns.settle_in(act)
    act.log(f"Imported {act.campaign.name}.")
    for search in act.all(finding.newest(act, Standing.INVITED, Standing.LIVE).limit(100)):
        rounds.store(act, search, hunt.restored(act.rules.search, search.hunt, act.now))
    for each in act.all(select(Pace).where(Pace.campaign_id == act.campaign.id)):
        pace.start(act, each.zone, each)
    act.mail.reply(cards.imported(act.campaign.name, characters))
