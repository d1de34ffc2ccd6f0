"""Looking over a question from /status, and giving it up."""

from bot.cards import clocks as cards
from bot.cards.card import Card, Part, Tone
from bot.cards.text import plain
from bot.play.clocks import desk, questions
from bot.play.core.caller import Press
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Operation


def status(scene: Scene, character: Character) -> list[Part]:
    return cards.status([questions.known(scene, each) for each in scene.all(questions.of(character))])


def show(scene: Scene, operation: Operation, press: Press) -> Card:
    if scene.is_dm:
        return desk.card(scene, operation)
    questions.own_part(scene, operation)
    known = questions.known(scene, operation)
    return cards.confirm_leaving(known) if press.arg == cards.LEAVE else cards.in_full(known)


def leave(act: Action, operation: Operation, _: Press) -> None:
    character, known = questions.own_part(act, operation), questions.known(act, operation)
    card = cards.news(known, "Given up", f"{plain(character.name)} works on it no more.", Tone.DONE)
    act.log(f"{character.name} gave up on “{known.question}”.")
    act.mail.reply(card)
    act.mail.tell_dms(card)
    questions.tell(act, operation, card)
    questions.part(act, operation, [character])
