"""Finding and making characters."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Select, bindparam, select

from bot.cards import character as cards
from bot.cards.text import bold
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.core.seat import is_active_for
from bot.store.models import Character
from rules.allowance import Allowance
from rules.names import fold, nearest, tidy
from rules.sheet import Sheet

MAX_CHARACTERS = 200  # For each player in a campaign, and for nobody.

_ACTIVE = select(Character).where(is_active_for(bindparam("member")))
_NAMED = select(Character).where(Character.campaign_id == bindparam("campaign"), Character.key == bindparam("key"))


def active(scene: Scene) -> Character | None:
    if not (character := scene.session.take_up()):
        return scene.session.scalar(_ACTIVE, {"member": scene.member.id})
    if not scene.seat.affected:
        scene.unaffected.add(character.id)
    return character


def named(scene: Scene, name: str) -> Character | None:
    return scene.session.scalar(_NAMED, {"campaign": scene.campaign.id, "key": fold(name)})


def chosen(scene: Scene, name: str | None) -> Character | None:
    """The character that a command names, if the caller may act for it; otherwise their active one."""
    if name is None:
        return active(scene)
    character = named(scene, name)
    if character and (scene.is_dm or character.member_id == scene.member.id):
        scene.require_control(character)
        return character
    whose = "There is no character" if scene.is_dm else "You have no character"
    raise Refusal(f"{whose} called {bold(name)}. {_hint(name, own_names(scene))}")


def required(scene: Scene, name: str | None) -> Character:
    if character := chosen(scene, name):
        return character
    if scene.is_dm:
        raise Refusal("Say whom you mean, with the `character` option.")
    raise Refusal("You have no character here yet. `/character create` needs only a name.")


def other(scene: Scene, name: str, besides: Character) -> Character:
    """Any other character in play, to pay or to tell something."""
    character = named(scene, name)
    if not character or character.retired:
        raise Refusal(f"No character in play is called {bold(name)}. {_hint(name, all_names(scene))}")
    if character is besides:
        raise Refusal(f"Pick somebody other than {bold(besides.name)}.")
    return character


def in_play(scene: Scene) -> Select[Character]:
    return (
        select(Character).where(Character.campaign_id == scene.campaign.id, ~Character.retired).order_by(Character.key)
    )


def all_names(scene: Scene) -> Sequence[str]:
    return scene.all(in_play(scene).with_only_columns(Character.name))


def own_names(scene: Scene) -> Sequence[str]:
    """The characters that the caller may act for."""
    whose = Character.campaign_id == scene.campaign.id if scene.is_dm else Character.member_id == scene.member.id
    return scene.all(select(Character.name).where(whose).order_by(Character.retired, Character.key))


def free_name(scene: Scene, name: str, holder: Character | None = None) -> str:
    name = tidy(name, "A name")
    if (taken := named(scene, name)) and taken is not holder:
        raise Refusal(f"This campaign already has a character called {bold(taken.name)}. Pick another name.")
    return name


def require_room(scene: Scene, member_id: int) -> None:
    if scene.count(select(Character.id).where(Character.member_id == member_id)) >= MAX_CHARACTERS:
        raise Refusal(f"One player can have {MAX_CHARACTERS} characters in a campaign. Rename an old one instead.")


def create(act: Action, name: str, member_id: int | None = None) -> Character:
    name = free_name(act, name)
    member_id = member_id or act.member.id
    require_room(act, member_id)
    act.log(f"Made the character {name}.")
    return act.add(
        Character(
            member_id=member_id,
            name=name,
            key=fold(name),
            sheet=Sheet(),
            purse=None,
            xp=0,
            contract_xp=0,
            allowance=Allowance(),
            retired=False,
            chosen=act.next_seq(),
        )
    )


def set_in_play(character: Character, *, in_play: bool) -> None:
    character.retired = not in_play
    if in_play:  # Downtimes have passed them by.
        character.allowance = Allowance(kept=character.allowance.kept)


def introduce(act: Action, character: Character) -> None:
    act.mail.tell_dms(cards.introduction(character.name, act.member.name, character.sheet, means(act, character)))


def means(scene: Scene, character: Character) -> cards.Means:
    return cards.Means(character.purse, character.allowance.left(scene.settings), scene.settings.coin)


def _hint(name: str, names: Iterable[str]) -> str:
    meant = nearest(name, names, 70)
    return f"Did you mean {bold(meant)}?" if meant else "`/character list` shows who there is."
