"""What only the DM can settle: what a character was robbed of, and whether they are dead."""

from dataclasses import dataclass

from bot.cards import conditions as condition_cards
from bot.cards.card import Card, Field, Form, Tone
from bot.cards.contract import aftermath as cards
from bot.cards.decisions import Choices
from bot.cards.text import plain
from bot.play.contract import wounds
from bot.play.core import characters, conditions, decisions, purse, requests
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition, Decision
from rules.conditions import Aftermath, Fate
from rules.contract import failure
from rules.contract.tables import Corpse
from rules.dice import Rolled
from rules.names import whole_number
from rules.sheet import MAX_COINS


@dataclass(frozen=True)
class Robbery(Question):
    kind = "contract.robbery"

    def title(self, name: str) -> str:
        return cards.robbery_title(name)

    def topic(self) -> str:
        return purse.AT_STAKE

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.robbery(decision.title, _purse(scene, decision), Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.robbery_form(choice, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        act.mail.tell(decision.member_id, Card(plain(decision.title), _rob(act, decision, press), tone=Tone.BAD))


@dataclass(frozen=True)
class Death(Robbery):
    """Its subject is the condition that holds the character up meanwhile."""

    kind = "contract.death"

    roll: Rolled
    corpse: Corpse

    def title(self, name: str) -> str:
        return cards.death_title(name)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.death(decision.title, self.roll, self.corpse, _purse(scene, decision), Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "spare":
            act.log(f"Spared {character.name}.")
            decisions.settle(act, decision, "Spared.")
            self.unanswered(act, decision)
            return
        losses = _rob(act, decision, press)
        act.remove(act.get(Condition, decision.subject_id))
        wounds.heal(act, character)
        characters.set_in_play(character, in_play=False)
        for hook in act.features.each_retirement:
            hook(act, character)
        dead = conditions.add(act, character, Aftermath(Fate.DEAD, corpse=self.corpse))
        conditions.announce(act, character, dead, lead=losses)

    def unanswered(self, act: Action, decision: Decision) -> None:
        _return_to_life(act, act.get(Condition, decision.subject_id), "The DM has spared you.")


def threaten(act: Action, character: Character) -> None:
    requests.close_all(act, character)
    dying = conditions.add(act, character, Aftermath(Fate.DYING))
    decisions.ask_dms(act, Death(*failure.corpse(act.rules.contract.failure, act.dice)), character, dying)


def revive(act: Action, condition: Condition, press: Press) -> None:
    act.require_dm()
    character, dead = act.get(Character, condition.character_id), condition.payload
    if not isinstance(dead, Aftermath) or dead.fate is not Fate.DEAD:
        raise unavailable()
    if dead.corpse is Corpse.DESTROYED and not press.arg:
        act.mail.reply(cards.confirm_revival(condition.id, character.name))
        return
    act.log(f"Brought {character.name} back from the dead.")
    characters.set_in_play(character, in_play=True)
    act.mail.reply(_return_to_life(act, condition, "The DM has brought you back."))


def _return_to_life(act: Action, condition: Condition, words: str) -> Card:
    character = act.get(Character, condition.character_id)
    card = condition_cards.ended(conditions.shown(act, condition), words)
    act.mail.tell(character.member_id, card)
    act.remove(condition)
    wounds.leave_at(act, character, 1)
    return card


def _rob(act: Action, decision: Decision, press: Press) -> str:
    """Settles the decision, and returns the losses in words."""
    character = act.get(Character, decision.character_id)
    coins, goods = whole_number(press.text("coins"), "The coins", 0, MAX_COINS), press.text("goods")
    moved = purse.debit(act, character, coins, "Robbed")
    act.log(f"{decision.title}, and loses {coins:,} coins{f' and {goods}' if goods else ''}.")
    decisions.settle(act, decision, losses := cards.losses(coins, goods, act.settings.coin, taken=bool(moved)))
    return losses


def _purse(scene: Scene, decision: Decision) -> Field:
    return characters.means(scene, scene.get(Character, decision.character_id)).purse_field()
