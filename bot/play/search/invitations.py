"""Getting the other side's agreement: by name, or through the DM with no names."""

from dataclasses import dataclass

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.search import consent as cards
from bot.cards.text import bold
from bot.play.core import allowance, characters, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.play.search.outset import attempt, begin, drop
from bot.store.models import Character, Decision, Search
from rules.errors import RuleError
from rules.names import tidy
from rules.ruleset import Side
from rules.search import hunt
from rules.search.hunt import Hunt, Searcher
from rules.spy import MAX_TARGET


@dataclass(frozen=True)
class Invitation(Question):
    """Its subject is the search. In a sounding, `about` is the DM's words, and the starter is not named."""

    kind = "search.invitation"

    side: Side
    about: str
    named: bool

    def title(self, name: str) -> str:
        return cards.invitation_title(name, self.side, self.about)

    def topic(self) -> str:
        return rounds.INVITING

    def card(self, scene: Scene, decision: Decision) -> Card:
        seen = finding.public(scene, scene.get(Search, decision.subject_id))
        return cards.invitation(decision.title, seen, Choices(decision.id), named=self.named)

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        search, character = act.get(Search, decision.subject_id), act.get(Character, decision.character_id)
        act.log(f"{'Agreed' if press.arg == 'agree' else 'Refused'}: {decision.title}.")
        decisions.settle(act, decision, "Agreed." if press.arg == "agree" else "Refused.")
        if press.arg == "agree":
            allowance.require_able(act, character, action=False)
            agreed = hunt.joined(search.hunt, Searcher(character.name, self.side, character.id))
            if not self.named:
                _require_quietly(act, search, agreed)
            begin(act, search, agreed)
        else:
            act.mail.tell_dms(notices.done(f"{bold(character.name)} refuses the search for {bold(search.quarry)}."))
            self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        search = act.get(Search, decision.subject_id)
        if self.named:
            drop(act, search)
        for sounding in act.all(decisions.waiting(Decision.subject_id == search.id, Decision.kind == Sounding.kind)):
            act.mail.revise(decisions.key(sounding.id), decisions.card_of(act, sounding))


@dataclass(frozen=True)
class Sounding(Question):
    """It stays open while the DM asks around, so that the starter's /status says nothing of who is asked."""

    kind = "search.sounding"

    quarry: str
    guess: str

    def title(self, name: str) -> str:
        return cards.proposal_title(name, self.quarry)

    def card(self, scene: Scene, decision: Decision) -> Card:
        search = scene.get(Search, decision.subject_id)
        asked = [each.name for each in invited(scene, search)]
        return cards.sounding(
            decision.title, finding.public(scene, search), search.secret, self.guess, asked, Choices(decision.id)
        )

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        if choice == "npc":
            return cards.npc_form(self.guess, Choices(decision.id))
        starter = scene.get(Character, decision.character_id)
        if not (names := [name for name in characters.all_names(scene) if name != starter.name]):
            raise Refusal("There is no other character to ask.")
        return cards.sound_form(names, self.quarry, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        search, starter = act.get(Search, decision.subject_id), act.get(Character, decision.character_id)
        side = search.hunt.party[0].side.other
        if press.arg == "sound":
            other = characters.other(act, press.pick("who") or press.text("who"), besides=starter)
            if other in invited(act, search):
                raise Refusal(f"{bold(other.name)} has been asked, and has yet to answer.")
            invitation = Invitation(side, tidy(press.text("about"), "What they are told", MAX_TARGET), named=False)
            act.log(f"{decisions.ask_player(act, invitation, other.member_id, other, search).title}.")
            decisions.amend(act, decision, self)
        elif press.arg == "npc":
            decisions.settle(act, decision, "You play the other side.")
            begin(act, search, hunt.joined(search.hunt, Searcher(tidy(press.text("npc"), "A name"), side, None)))
        else:
            decisions.settle(act, decision, "Refused.")
            drop(act, search)

    def unanswered(self, act: Action, decision: Decision) -> None:
        drop(act, act.get(Search, decision.subject_id))


def invited(scene: Scene, search: Search) -> list[Character]:
    asked = scene.all(decisions.waiting(Decision.subject_id == search.id, Decision.topic == rounds.INVITING))
    return [scene.get(Character, each.character_id) for each in asked]


def _require_quietly(scene: Scene, search: Search, agreed: Hunt) -> None:
    """One who is sounded out has not been told the quarry."""
    try:
        attempt(scene, search.quarry, agreed.party)
    except Refusal, RuleError:
        raise Refusal("That search cannot start as things stand. Ask the DM.") from None
