"""The DM's stock of rumors, and who has heard each."""

from collections.abc import Sequence

from sqlalchemy import Select, exists, select

from bot.cards import rumors as cards
from bot.cards.card import Card, Form
from bot.cards.paging import Page, turned
from bot.cards.text import bold, counted
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign, Character, Clue, Rumor
from rules import rumors
from rules.gather import MAX_TOPIC
from rules.names import fold, tidy, topic
from rules.rumors import MAX_STOCK, Hearsay

PAGE = 8
SUGGESTED = 200


def about(scene: Scene, target: str) -> Select[Rumor]:
    return _ever_about(scene, target).where(Rumor.stocked)


def unheard(scene: Scene, character: Character, target: str) -> Select[Rumor]:
    return about(scene, target).where(~exists().where(Clue.origin == Rumor.id, Clue.character_id == character.id))


def shown(rumor: Rumor, heard_by: Sequence[str] = ()) -> cards.Stocked:
    return cards.Stocked(rumor.id, rumor.text, rumor.false, heard_by)


def add(act: Action, target: str, given: Sequence[Hearsay]) -> tuple[list[Rumor], int]:
    """Returns their rows, and how many are new. One that is in stock already keeps its verdict, unless it is marked."""
    held = {fold(each.text): each for each in act.all(_ever_about(act, target))}
    before = sum(each.stocked for each in held.values())
    for each in given:
        if fold(each.text) not in held:
            held[fold(each.text)] = act.add(Rumor(about=target, topic=topic(target), text=each.text, stocked=False))
        rumor = held[fold(each.text)]
        rumor.false, rumor.stocked = (rumor.stocked and rumor.false) if each.false is None else each.false, True
    if (after := sum(each.stocked for each in held.values())) > MAX_STOCK:
        raise Refusal(f"The stock holds {MAX_STOCK} rumors about {bold(target)} at most. `/prep list` can delete some.")
    return [held[fold(each.text)] for each in given], after - before


def form(scene: Scene, target: str) -> Form:
    scene.require_dm()
    return cards.stock_form(scene.campaign.id, target)


def targets(scene: Scene, _: str | None) -> list[str]:
    scene.require_dm()
    return [
        *scene.all(
            select(Rumor.about)
            .where(Rumor.campaign_id == scene.campaign.id, Rumor.stocked)
            .distinct()
            .order_by(Rumor.about)
            .limit(SUGGESTED)
        )
    ]


def save(act: Action, _: Campaign, press: Press) -> None:
    act.require_dm()
    target = tidy(press.text("about"), "The target", MAX_TOPIC)
    act.log(f"Stocked {counted(add(act, target, rumors.read(press.text('rumors')))[1], 'new rumor')} about {target}.")
    _reply(act, target)


def show(scene: Scene, rumor: Rumor, press: Press) -> Card:
    """Any rumor stands for its target."""
    scene.require_dm()
    return _page(scene, rumor.about, turned(press.arg)[0])


def delete(act: Action, rumor: Rumor, _: Press) -> None:
    act.require_dm()
    act.log(f"Deleted a rumor about {rumor.about}: {rumor.text}")
    rumor.stocked = False
    _reply(act, rumor.about)


def _ever_about(scene: Scene, target: str) -> Select[Rumor]:
    return select(Rumor).where(Rumor.campaign_id == scene.campaign.id, Rumor.topic == topic(target)).order_by(Rumor.seq)


def _reply(act: Action, target: str) -> None:
    with act.session.glancing():
        act.mail.reply(_page(act, target, 1))


def _page(scene: Scene, target: str, number: int) -> Card:
    page = scene.page(about(scene, target).order_by(None).order_by(Rumor.seq.desc()), number, PAGE)
    hearings = (
        select(Clue.origin, Character.name).join(Character).where(Clue.origin.in_([each.id for each in page.items]))
    )
    heard = scene.session.execute(hearings.distinct().order_by(Character.name)).all()
    items = [shown(each, [name for origin, name in heard if origin == each.id]) for each in page.items]
    return cards.stock(target, Page(items, page.number, page.more))
