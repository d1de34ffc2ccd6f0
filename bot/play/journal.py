"""Reading, searching, sharing and correcting clues."""

from sqlalchemy import select

from bot.cards import journal as cards
from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.paging import Page, turned
from bot.cards.text import bold, stamp
from bot.play.core import characters, clues, post
from bot.play.core.caller import Press
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.core.refusal import Refusal, stale
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clock, Clue, Rumor
from rules.clock import written
from rules.names import fold
from rules.ruleset import Slant

PAGE = 5
MAX_FIND = 32  # The words travel in the page buttons' ids.


def journal(scene: Scene, name: str | None, find: str) -> Card:
    return _page(scene, characters.required(scene, name), 1, " ".join(find.split()))


def _turn(scene: Scene, character: Character, press: Press) -> Card:
    scene.require_control(character)
    return _page(scene, character, *turned(press.arg))


def _page(scene: Scene, character: Character, number: int, find: str) -> Card:
    matching = [Clue.searchable.contains(fold(word), autoescape=True) for word in find.split()]
    found = select(Clue).where(Clue.character_id == character.id, *matching).order_by(Clue.seq.desc())
    page = scene.page(found, number, PAGE)
    told = [clues.told(clue) for clue in page.items]
    return cards.journal(character.id, character.name, Page(told, page.number, page.more), find)


def _download(scene: Scene, character: Character, _: Press) -> Card:
    scene.require_control(character)
    every = select(*clues.TOLD).where(Clue.character_id == character.id).order_by(Clue.seq)
    return cards.download(character.name, [clues.told(each) for each in scene.session.execute(every)])


def _open(scene: Scene, clue: Clue, _: Press) -> Card:
    card = cards.clue(_holder(scene, clue).name, clues.told(clue), "learned")
    return cards.with_secrets(card, clue.id, clue.slant, clue.truth) if scene.is_dm else card


def _share_form(scene: Scene, clue: Clue, _: Press) -> Form:
    holder = _holder(scene, clue)
    names = [name for name in characters.all_names(scene) if name != holder.name]
    if not names:
        raise Refusal("There is no other character to tell yet.")
    return cards.share_form(clue.id, names)


def _share(act: Action, clue: Clue, press: Press) -> None:
    holder = _holder(act, clue)
    hearer = characters.other(act, press.pick("who") or press.text("who"), besides=holder)
    # The reply is the same either way: it must not say what the other character already knows.
    if not clues.has(act, hearer, clue.origin, clue.text):
        kept = {name: getattr(clue, name) for name in ("origin", "title", "provenance", "text", "slant", "truth")}
        clues.give(act, hearer, Clue(**kept, teller=holder.name))
    act.log(f"{holder.name} shared “{clue.title}” with {hearer.name}.")
    act.mail.reply(notices.done(f"{bold(holder.name)} shared {bold(clue.title)} with {bold(hearer.name)}."))


def _correct_form(scene: Scene, clue: Clue, _: Press) -> Form:
    scene.require_dm()
    return cards.correct_form(clues.told(clue), clue.slant, clue.truth)


def _correct(act: Action, clue: Clue, press: Press) -> None:
    act.require_dm()
    holder = _holder(act, clue)
    if press.arg != stamp(clue.text, clue.slant, clue.truth):
        raise stale()
    clue.truth = press.text("truth")
    if slant := press.pick("slant"):
        clue.slant = Slant(slant)
    # A change to the DM's own notes must not show: it would tell the player that there are some.
    if press.text("text") != clue.text:
        for each in _given_with(act, clue):
            _reword(act, act.get(Character, each.character_id), each, press.text("text"))
    act.log(f"Corrected {holder.name}'s clue “{clue.title}”.")
    act.mail.reply(_open(act, clue, press))


def _given_with(scene: Scene, clue: Clue) -> list[Clue]:
    """A clue, and those that the same tick gave to colleagues."""
    return [
        *scene.all(
            select(Clue).where(Clue.origin == clue.origin, Clue.entry_id == clue.entry_id, Clue.text == clue.text)
        )
    ]


def _reword(act: Action, holder: Character, clue: Clue, words: str) -> None:
    """The old text goes from its clock or the stock too, and from any message that the player has yet to read."""
    if clue.clock_id and clue.step:
        clock = act.get(Clock, clue.clock_id)
        if clock.ticks[clue.step - 1 :] and clock.ticks[clue.step - 1].text == clue.text:
            clock.ticks = written(clock.ticks, clue.step, words)
    if (rumor := act.session.get(Rumor, clue.origin)) and rumor.text == clue.text and not clue.teller:
        rumor.text = words
    clues.word(clue, words)
    told = clues.told(clue)
    post.rewrite_unread(act, holder.member_id, clue.entry_id, lambda card: cards.reworded(card, told))
    if holder.member_id != act.member.id:
        act.mail.tell(holder.member_id, cards.corrected(holder.name, told))


def _holder(scene: Scene, clue: Clue) -> Character:
    character = scene.get(Character, clue.character_id)
    scene.require_control(character)
    return character


FEATURE = Feature(
    controls=(
        Shows(cards.JOURNAL, Character, _turn, in_place=True),
        Shows(cards.DOWNLOAD, Character, _download),
        Shows(cards.OPEN, Clue, _open),
        Asks(cards.ASK_SHARE, Clue, _share_form),
        Does(cards.SHARE, Clue, _share),
        Asks(cards.ASK_CORRECT, Clue, _correct_form),
        Does(cards.CORRECT, Clue, _correct),
    )
)
