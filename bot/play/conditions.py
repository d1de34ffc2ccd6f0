"""Listing conditions, and the DM's adding, revealing and clearing of them."""

from sqlalchemy import Select, select

from bot.cards import conditions as cards
from bot.cards import notices
from bot.cards.card import Card, Part
from bot.cards.paging import Page, turned
from bot.cards.text import bold
from bot.play.core import characters, conditions
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature, Shows
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.play.spy import operation as operations
from bot.play.spy import troubles
from bot.store.models import Campaign, Character, Condition
from rules.conditions import Troubled
from rules.names import fold, tidy
from rules.ruleset import Effect, Trouble
from rules.spy import MAX_TARGET
from rules.troubles import STORY

PAGE = 10


def listing(scene: Scene, name: str | None) -> Card:
    scene.require_dm()
    return _page(scene, characters.required(scene, name) if name else None, 1)


def standing(scene: Scene) -> list[Part]:
    """Everyone's newest, for the DM's inbox."""
    return _summary(scene, _newest(scene, None), None)


def usual_names(scene: Scene, _: str | None) -> list[str]:
    scene.require_dm()
    return [row.name for row in scene.rules.spy.troubles]


def add(
    act: Action, name: str | None, title: str | None, effect: Effect | None, target: str, text: str, *, secret: bool
) -> None:
    """A name from the usual table brings that trouble's effect and text, unless others are given."""
    act.require_dm()
    if name is None or title is None:
        raise Refusal("To add a condition, say whose it is with `character`, and name it with `add`.")
    character, title = characters.required(act, name), tidy(title, "A condition's name")
    blank = Trouble(title, "", Effect.LASTING)
    usual = next((row for row in act.rules.spy.troubles if fold(row.name) == fold(title)), blank)
    trouble = Trouble(usual.name, text.strip() or usual.text, effect or usual.effect)
    target = tidy(target, "The target", MAX_TARGET) if target else ""
    _require_workable(act, character, trouble.effect, target, secret=secret)
    if (
        not secret
        and trouble.effect is not Effect.EXPENSE
        and (same := troubles.repeated(act, character, target, trouble))
    ):
        raise Refusal(f"{bold(same[1].name)} stands already, with the same effect. Clear that first, to replace it.")
    act.mail.reply(notices.done(f"{bold(character.name)} has the condition {bold(trouble.name)}."))
    if secret:
        act.log(f"Gave {character.name} a hidden condition: {trouble.name}.")
        conditions.announce(act, character, conditions.add(act, character, Troubled(target, trouble), secret=True))
    else:
        troubles.on_request(act, character, target, trouble)


def _require_workable(scene: Scene, character: Character, effect: Effect, target: str, *, secret: bool) -> None:
    if effect in STORY:
        return
    if secret:
        raise Refusal(f"The effect **{effect}** would show in play. Only **lasting** and **hook** can be secret.")
    if not target:
        raise Refusal(f"The effect **{effect}** is about spying, so name the `target`.")
    if effect is Effect.BLACKMAIL and not operations.against(scene, character, target):
        raise Refusal(
            f"Blackmail lasts as long as an operation, and {bold(character.name)} has none on {bold(target)}."
        )


def _status(scene: Scene, character: Character) -> list[Part]:
    return _summary(scene, _newest(scene, character).where(~Condition.secret), character)


def _ending(scene: Scene, day: int) -> list[str]:
    return [cards.ending(conditions.shown(scene, each)) for each in conditions.ending_by(scene, day)]


def _summary(scene: Scene, query: Select[Condition], character: Character | None) -> list[Part]:
    newest = [conditions.shown(scene, each) for each in scene.all(query.limit(cards.MAX_LISTED + 1))]
    return cards.summary(newest, character.id if character else None, scene.campaign.id)


def _newest(scene: Scene, character: Character | None) -> Select[Condition]:
    """Those that the caller may see."""
    whose = Condition.character_id == character.id if character else Condition.campaign_id == scene.campaign.id
    return select(Condition).where(whose, *([] if scene.is_dm else [~Condition.secret])).order_by(Condition.seq.desc())


def _page(scene: Scene, character: Character | None, number: int) -> Card:
    page = scene.page(_newest(scene, character), number, PAGE)
    shown = Page([conditions.shown(scene, each) for each in page.items], page.number, page.more)
    return cards.listing(shown, character.id if character else None, scene.campaign.id, is_dm=scene.is_dm)


def _turn_all(scene: Scene, _: Campaign, press: Press) -> Card:
    scene.require_dm()
    return _page(scene, None, turned(press.arg)[0])


def _turn_own(scene: Scene, character: Character, press: Press) -> Card:
    scene.require_control(character)
    return _page(scene, character, turned(press.arg)[0])


def _open(scene: Scene, condition: Condition, _: Press) -> Card:
    scene.require_control(scene.get(Character, condition.character_id))
    if condition.secret:
        scene.require_dm()
    shown = conditions.shown(scene, condition)
    card = cards.card(shown, is_dm=scene.is_dm)
    return card.adding(*cards.ways_out([shown])) if scene.is_dm else card


def _clear(act: Action, condition: Condition, _: Press) -> None:
    act.require_dm()
    character, card = act.get(Character, condition.character_id), cards.cleared(conditions.shown(act, condition))
    act.log(f"Cleared {character.name}'s condition: {condition.payload.name}.")
    act.mail.reply(card)
    if not condition.secret:
        act.mail.tell(character.member_id, card)
    conditions.clear(act, condition)


def _reveal(act: Action, condition: Condition, press: Press) -> None:
    act.require_dm()
    if not condition.secret:
        raise unavailable()
    character, condition.secret = act.get(Character, condition.character_id), False
    act.log(f"Revealed {character.name}'s condition: {condition.payload.name}.")
    act.mail.reply(_open(act, condition, press))
    act.mail.tell(character.member_id, cards.card(conditions.shown(act, condition), is_dm=False))


FEATURE = Feature(
    controls=(
        Shows(cards.ALL, Campaign, _turn_all, in_place=True),
        Shows(cards.OF_CHARACTER, Character, _turn_own, in_place=True),
        Shows(cards.OPEN, Condition, _open),
        Does(cards.CLEAR, Condition, _clear, in_place=True),
        Does(cards.REVEAL, Condition, _reveal, in_place=True),
    ),
    status=(_status,),
    due_by=(_ending,),
)
