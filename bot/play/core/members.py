"""The people in a campaign. The log names them by id, so that erasing one row erases a name."""

import re

from sqlalchemy import select

from bot.play.core import seat
from bot.play.core.caller import NOBODY, NOBODYS_NAME
from bot.play.core.scene import Action, Scene
from bot.store.models import Member

_MENTION = re.compile("<member ([0-9]{19})>")


def find(scene: Scene, user_id: int) -> Member | None:
    return scene.first(select(Member).where(Member.campaign_id == scene.campaign.id, Member.user_id == user_id))


def enrolled(act: Action, user_id: int, name: str) -> Member:
    return find(act, user_id) or act.add(seat.newcomer(act.campaign, user_id, name))


def nobody(act: Action) -> Member:
    return enrolled(act, NOBODY, NOBODYS_NAME)


def mention(member: Member) -> str:
    return f"<member {member.id}>"


def spelt_out(scene: Scene, summary: str) -> str:
    def name(found: re.Match[str]) -> str:
        theirs = select(Member.name).where(
            Member.campaign_id == scene.campaign.id, Member.id == min(int(found[1]), 2**63 - 1)
        )
        return scene.first(theirs) or found[0]

    return _MENTION.sub(name, summary)
