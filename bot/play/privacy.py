"""What is held about a person, erasing it, and deleting a campaign."""

import asyncio
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Select, delete, select, update

from bot.cards import notices
from bot.cards import transfer as cards
from bot.cards.card import Form
from bot.cards.text import bold
from bot.play.core import clues
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.game import Game
from bot.play.core.post import Reply
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store import purging
from bot.store.models import (
    NO_SERVER,
    Campaign,
    Character,
    Clue,
    Condition,
    LedgerLine,
    LogEntry,
    Member,
    Notice,
    Operation,
    Relation,
)
from bot.store.work import Work
from rules.names import fold

ERASED = "A former player"


async def download(game: Game, user_id: int) -> Reply:
    def read(session: Work) -> list[dict[str, Any]]:
        return [_held(session, *each) for each in _memberships(session, user_id)]

    async with game.database.bulk:
        held = await game.database.read(read, user_id)
        data = await asyncio.to_thread(to_json, {"discord_id": str(user_id), "campaigns": held}, indent=1)
    return Reply((cards.my_data(data, len(held)),))


async def offer_erasure(game: Game, user_id: int) -> Reply:
    found = await game.database.read(lambda session: [(each.id, name) for each, name in _memberships(session, user_id)])
    return Reply((cards.confirm_erasure(found[0][0], [name for _, name in found]),))


def deletion_form(scene: Scene) -> Form:
    scene.require_dm()
    return cards.deletion_form(scene.campaign.id, scene.campaign.name)


def _memberships(session: Work, user_id: int) -> Sequence[tuple[Member, str]]:
    query = (
        select(Member, Campaign.name).join(Campaign).where(Member.user_id == user_id, Campaign.guild_id != NO_SERVER)
    )
    if not (found := [(member, name) for member, name in session.execute(query.order_by(Campaign.name))]):
        raise Refusal("Nothing is held about you.")
    return found


def _held(session: Work, member: Member, campaign: str) -> dict[str, Any]:
    """Only what their own cards show. Even the number of a log entry would say how much the DMs have done."""

    def listed(query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
        return [dict(each) for each in session.execute(query.execution_options(yield_per=1000)).mappings()]

    def of(character: Character) -> dict[str, Any]:
        tables = {
            "relations": (Relation, select(Relation.name, Relation.ticks)),
            "ledger": (LedgerLine, select(LedgerLine.day, LedgerLine.unit, LedgerLine.amount, LedgerLine.reason)),
            "journal": (Clue, select(*clues.TOLD[1:])),
            "plans": (Operation, select(Operation.scheme)),
            "conditions": (
                Condition,
                select(Condition.sort, Condition.topic, Condition.ends_on).where(~Condition.secret),
            ),
        }
        own = {name: getattr(character, name) for name in ("name", "sheet", "purse", "xp", "contract_xp", "retired")}
        return own | {
            name: listed(query.where(model.__table__.c.character_id == character.id).order_by(model.seq))
            for name, (model, query) in tables.items()
        }

    theirs = session.scalars(select(Character).where(Character.member_id == member.id).order_by(Character.key)).all()
    return {
        "campaign": campaign,
        "your_name": member.name,
        "dm": member.is_dm,
        "reminders": not member.quiet,
        "characters": [*map(of, theirs)],
        "actions": listed(
            select(LogEntry.at, LogEntry.kind).where(LogEntry.member_id == member.id).order_by(LogEntry.number)
        ),
    }


def _erase(act: Action, subject: Member, _: Press) -> None:
    if subject is not act.member:
        raise unavailable()
    quietly = {"synchronize_session": False}
    act.session.lock(*act.all(select(Member.campaign_id).where(Member.user_id == act.caller.user_id)))
    for member in act.all(select(Member).where(Member.user_id == act.caller.user_id)):
        act.session.execute(
            delete(Notice).where(Notice.member_id == member.id, Notice.channel_id.is_(None)), execution_options=quietly
        )
        if member.is_dm:  # As when a DM is removed, since they can probably still read the channel.
            theirs = update(Campaign).where(Campaign.id == member.campaign_id)
            act.session.execute(theirs.values(dm_channel_id=None, dm_channel_seal=None), execution_options=quietly)
        act.set_dm(member, is_dm=False)
        member.user_id, member.name, member.entered = -member.id, ERASED, None
    act.mail.reply(notices.done("You are erased. Using a command in a campaign makes you known there again."))


def _delete(act: Action, campaign: Campaign, press: Press) -> None:
    act.require_dm()
    if fold(press.text("name")) != fold(campaign.name):
        raise Refusal(f"That is not {bold(campaign.name)}, so nothing was deleted.")
    act.mail.reply(notices.done(f"{bold(campaign.name)} is deleted."))
    purging.condemn(act.session, campaign.id, act.now)
    act.wake_by(act.now)


FEATURE = Feature(controls=(Does(cards.ERASE, Member, _erase), Does(cards.DELETE, Campaign, _delete)))
