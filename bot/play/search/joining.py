"""Joining a side, with its consent."""

from dataclasses import dataclass

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.search import consent as cards
from bot.cards.text import bold, plain
from bot.play.core import allowance, characters, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, opponents, outset, rounds, sides, starting
from bot.store.models import Character, Decision, Search, Standing
from rules.ruleset import Side
from rules.search import hunt
from rules.search.hunt import Searcher


@dataclass(frozen=True)
class Joining(Question):
    """Its subject is the search."""

    kind = "search.joining"

    who: Searcher
    quarry: str

    def title(self, name: str) -> str:
        return cards.join_title(self.who.name, self.who.side, self.quarry)

    def topic(self) -> str:
        return _topic(self.who)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.joining(decision.title, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        sides.require_on_side(act, act.get(Search, decision.subject_id), self.who.side)
        sides.settle(act, decision, "Agreed." if press.arg == "agree" else "Refused.")
        if press.arg == "agree":
            _admit(act, act.get(Search, decision.subject_id), self.who)
        else:
            self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        sides.dismiss(act, decision)
        act.log(f"Refused: {decision.title}.")
        act.mail.tell(act.get(Character, self.who.character_id).member_id, Card(f"Refused: {plain(decision.title)}"))


def form(scene: Scene, search: Search, _: Press) -> Form:
    if scene.is_dm:
        return cards.join_form(search.id, _open_sides(search), None)
    own = characters.in_play(scene).where(Character.member_id == scene.member.id)
    taken = {each.character_id for side in Side for each in search.hunt.side(side)}
    if not (names := [each.name for each in scene.all(own) if each.id not in taken]):
        raise Refusal("You have no character who is free to join. `/character create` needs only a name.")
    return cards.join_form(search.id, _open_sides(search), names)


def join(act: Action, search: Search, press: Press) -> None:
    """A DM adds anyone outright."""
    side, name = Side(press.pick("side") or ""), press.pick("who") or press.text("who")
    if side not in _open_sides(search):
        raise unavailable()
    if act.is_dm:
        act.mail.reply(notices.done(f"{bold((who := starting.anyone(act, name, side)).name)} joins the {side}."))
        _admit(act, search, who)
        return
    character = characters.required(act, name)
    allowance.require_able(act, character, action=False)
    question = Joining(Searcher(character.name, side, character.id), search.quarry)
    hunt.joined(search.hunt, question.who)
    if own := opponents.faced(act, search, side, act.member):
        raise Refusal(f"You play {bold(own.name)}, on the other side. Only a DM can put you on both.")
    outset.require_no_easier(act, search, question.who)
    if act.first(decisions.waiting(Decision.subject_id == search.id, Decision.topic == question.topic())):
        raise Refusal(f"{bold(character.name)} has asked already, and has had no answer yet.")
    act.log(f"{question.title('')}.")
    act.mail.reply(notices.done(f"The {side} are asked whether {bold(character.name)} may join."))
    sides.ask(act, question, search, side, character)


def _topic(who: Searcher) -> str:
    return f"{rounds.JOINING} {who.key}"


def _open_sides(search: Search) -> list[Side]:
    """An invitation can be joined only on the side that made it."""
    if search.standing not in (Standing.INVITED, Standing.LIVE):
        raise Refusal("That search is over.")
    return [side for side in Side if search.hunt.side(side)]


def _admit(act: Action, search: Search, who: Searcher) -> None:
    decisions.drop_all(act, Decision.subject_id == search.id, Decision.topic == _topic(who))
    rounds.store(act, search, hunt.joined(search.hunt, who))
    act.log(f"{who.name} joined the {who.side}, in the search for {search.quarry}.")
    if (member_id := finding.player_of(act, who)) and member_id != act.member.id:
        words = (
            f"{bold(who.name)} is one of the {who.side} in the search for {bold(search.quarry)}, from its next round."
        )
        act.mail.tell(member_id, notices.done(words))
