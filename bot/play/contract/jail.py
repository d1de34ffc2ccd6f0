"""The ways out of hard labor. Nobody learns of a sentence unless the prisoner asks them for help."""

from dataclasses import dataclass, replace

from bot.cards import conditions as condition_cards
from bot.cards import notices, rolls
from bot.cards.card import Card, Form, Part
from bot.cards.contract import aftermath as cards
from bot.cards.decisions import Choices
from bot.cards.text import bold
from bot.play.contract import guild
from bot.play.core import characters, conditions, decisions, purse, table
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition, Decision
from rules.conditions import Aftermath, Fate
from rules.contract import jail, terms
from rules.contract.terms import Chance


@dataclass(frozen=True)
class Plea(Question):
    """It waits on the one who is asked. Its subject is the sentence."""

    kind = "contract.plea"

    prisoner: str

    def title(self, name: str) -> str:
        return cards.plea_title(name, self.prisoner)

    def card(self, scene: Scene, decision: Decision) -> Card:
        price = _price(scene, scene.get(Condition, decision.subject_id))
        return cards.plea(decision.title, price, scene.settings.coin, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        payer, sentence = act.get(Character, decision.character_id), act.get(Condition, decision.subject_id)
        prisoner, price = act.get(Character, sentence.character_id), _price(act, sentence)
        if press.arg == "refuse":
            decisions.settle(act, decision, "Refused.")
            act.mail.tell(
                prisoner.member_id, notices.done(f"{bold(payer.name)} will not buy {bold(prisoner.name)} out.")
            )
            return
        if payer.retired:
            raise Refusal(f"{bold(payer.name)} is out of play, and cannot pay.")
        moved = purse.debit(act, payer, price, f"The release of {prisoner.name}")
        act.log(f"{payer.name} bought {prisoner.name}'s release for {price:,}.")
        decisions.settle(act, decision, rolls.settled(price, act.settings.coin, taken=bool(moved)))
        freed = condition_cards.ended(conditions.shown(act, sentence), f"{bold(payer.name)} has bought the release.")
        act.mail.announce(prisoner.member_id, freed)
        conditions.clear(act, sentence)


def status(scene: Scene, character: Character) -> list[Part]:
    sentences = conditions.fated(scene, character, Fate.JAILED) if guild.level(scene, character) else ()
    return [*condition_cards.ways_out([conditions.shown(scene, row) for row, _ in sentences])]


def cell(scene: Scene, condition: Condition, _: Press) -> Card:
    prisoner, sentence = _prisoner(scene, condition)
    shown, price = conditions.shown(scene, condition), _price(scene, condition)
    return cards.cell(shown, sentence.amount, _tries(scene, sentence), _chance(scene, prisoner), price)


def escape(act: Action, condition: Condition, press: Press) -> None:
    prisoner, sentence = _prisoner(act, condition)
    if press.arg != str(sentence.amount) or not _tries(act, sentence):
        raise Refusal("That try has been used.", *condition_cards.ways_out([conditions.shown(act, condition)]))
    result = terms.try_for(_chance(act, prisoner), act.dice)
    act.log(f"{prisoner.name} tried to escape, and {'is a fugitive' if result.made else 'failed'}.")
    table.report(act, prisoner, cards.escape(prisoner.name, result))
    if not result.made:
        condition.payload = replace(sentence, amount=sentence.amount + 1)
        act.mail.reply(cell(act, condition, press))
        return
    conditions.clear(act, condition)
    fugitive = Aftermath(Fate.FUGITIVE, sentence.about)
    if all(each != fugitive for _, each in conditions.fated(act, prisoner, Fate.FUGITIVE)):
        conditions.announce(act, prisoner, conditions.add(act, prisoner, fugitive))


def plea_form(scene: Scene, condition: Condition, _: Press) -> Form:
    prisoner, _sentence = _prisoner(scene, condition)
    if not (names := [name for name in characters.all_names(scene) if name != prisoner.name]):
        raise Refusal("There is no other character to ask.")
    return cards.plea_form(condition.id, names)


def plead(act: Action, condition: Condition, press: Press) -> None:
    prisoner, _ = _prisoner(act, condition)
    friend = characters.other(act, press.pick("who") or press.text("who"), besides=prisoner)
    if act.first(decisions.waiting(Decision.subject_id == condition.id, Decision.character_id == friend.id)):
        raise Refusal(f"{bold(friend.name)} has been asked, and has yet to answer.")
    act.mail.reply(notices.done(f"{bold(friend.name)} is asked to buy the release."))
    act.log(f"{decisions.ask_player(act, Plea(prisoner.name), friend.member_id, friend, condition).title}.")


def _prisoner(scene: Scene, condition: Condition) -> tuple[Character, Aftermath]:
    character = scene.get(Character, condition.character_id)
    scene.require_control(character)
    if not isinstance(condition.payload, Aftermath) or condition.payload.fate is not Fate.JAILED:
        raise unavailable()
    return character, condition.payload


def _tries(scene: Scene, sentence: Aftermath) -> int:
    return jail.tries_left(scene.campaign.day - sentence.since, scene.rules.week, sentence.amount)


def _chance(scene: Scene, prisoner: Character) -> Chance:
    return jail.escape(scene.rules.contract.failure.jail, guild.level(scene, prisoner))


def _price(scene: Scene, sentence: Condition) -> int:
    return jail.release(scene.rules.contract.failure.jail, conditions.days_left(scene, sentence), scene.rules.week)
