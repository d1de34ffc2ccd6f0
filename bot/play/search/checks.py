"""A check, which may wait for a rating, and then for its justification to be accepted."""

from dataclasses import dataclass, replace

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices, fill_in
from bot.cards.search import rounds as cards
from bot.cards.text import bold, plain
from bot.play.core import decisions, sheets
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, sides, traits, turns
from bot.store.models import Decision, Search
from rules.names import fold, tidy, whole_number
from rules.search import hunt, pool
from rules.search.hunt import Searcher
from rules.search.pool import MAX_RATING, MAX_WHY
from rules.sheet import Rating, value_of


@dataclass(frozen=True)
class Intent(Question):
    """A check that is yet to roll. Its subject is the search, and it closes with its round."""

    key: str
    name: str
    quarry: str
    traits: tuple[str, str]
    why: str

    def title(self, name: str) -> str:
        return cards.check_title(self.name, self.traits, self.quarry)

    def topic(self) -> str:
        return turns.topic(self.key)

    def place(self, scene: Scene, decision: Decision) -> tuple[Search, Searcher]:
        search = scene.get(Search, decision.subject_id)
        return search, finding.searcher(scene, search, self.key)


@dataclass(frozen=True)
class Unrated(Intent):
    kind = "search.ratings"

    lacking: tuple[str, ...]

    def card(self, scene: Scene, decision: Decision) -> Card:
        locked = decision.for_dms and bool(decision.character_id)
        card = fill_in(decision.title, [*map(plain, self.lacking)], Choices(decision.id), for_dms=locked)
        return replace(card, buttons=card.buttons[:1])

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.ratings_form(self.lacking, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        search, who = self.place(act, decision)
        typed = (press.text(f"rating:{at}") for at in range(len(self.lacking)))
        given = [
            Rating(name, whole_number(each, name, 0, MAX_RATING))
            for name, each in zip(self.lacking, typed, strict=True)
        ]
        closed = decisions.close(act, decision, "")
        if decision.for_dms:
            act.mail.reply(closed)
        traits.rate(act, search, who, given)
        who = finding.searcher(act, search, self.key)
        _check(act, search, who, self.traits, self.why, vouched=not who.character_id)


@dataclass(frozen=True)
class Justification(Intent):
    kind = "search.justification"

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.justification(decision.title, self.why, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        search, who = self.place(act, decision)
        sides.require_on_side(act, search, who.side.other)
        sides.settle(act, decision, "Agreed." if press.arg == "agree" else "Refused.")
        if press.arg == "agree":
            _check(act, search, who, self.traits, self.why, vouched=True)
        else:
            self.unanswered(act, decision)

    def unanswered(self, act: Action, decision: Decision) -> None:
        sides.dismiss(act, decision)
        act.log(f"Refused: {decision.title}.")
        words = "Nothing is used up. `/search check` tries again, while the round is open."
        turns.tell(act, self.place(act, decision)[1], Card(f"Refused: {plain(decision.title)}", words))


def check(act: Action, attribute: str, skill: str, why: str, quarry: str | None, name: str | None) -> None:
    search, who = finding.part_in(act, finding.live(act), quarry, name)
    pair = pool.traits(act.rules.search, who.side, attribute, skill)
    _check(act, search, who, pair, why, vouched=finding.player_of(act, who) != act.member.id)


def roll_button(act: Action, search: Search, press: Press) -> None:
    who = turns.tapping(act, search, press)
    _check(act, search, who, pool.traits(act.rules.search, who.side, "", ""), "")


def _check(
    act: Action, search: Search, who: Searcher, pair: tuple[str, str], why: str, *, vouched: bool = False
) -> None:
    """`vouched` is whether the justification has been accepted, or is a DM's own."""
    rule = act.rules.search
    hunt.require_turn(rule, search.hunt, who, pair)
    why = tidy(why, "The justification", MAX_WHY) if fold(why) else ""
    if (unusual := pool.unusual(rule, who.side, pair)) and not why:
        raise Refusal(f"Say how {' and '.join(map(bold, unusual))} would help, with the `why` option.")
    turns.drop_pending(act, search, who)
    intent, known = (who.key, who.name, search.quarry, pair, why), traits.ratings(act, who)
    if lacking := tuple(name for name in pair if value_of(known, name) is None):
        _ask_ratings(act, search, who, Unrated(*intent, lacking))
        return
    rated = pool.rated(known, pair)  # A rating that cannot roll is refused before anyone is asked.
    if unusual and not vouched:
        _ask_other_side(act, search, who, Justification(*intent))
    else:
        needed = pool.difficulty(rule, who.side, search.hunt.attempt)
        turns.take(act, search, who, pool.roll(rule, act.settings, rated, why, needed, act.dice))


def _ask_ratings(act: Action, search: Search, who: Searcher, question: Unrated) -> None:
    if not (character := finding.character_of(act, who)):
        decision = decisions.ask_dms(act, question, None, search, in_reply=True)
    elif sheets.is_locked(act):
        decision = decisions.ask_dms(act, question, character, search)
        act.mail.reply(notices.done("The DM has to fill in your sheet first."))
    else:
        decision = decisions.ask_player(act, question, act.member.id, character, search)
    act.log(f"{decision.title}, which waits to be filled in.")


def _ask_other_side(act: Action, search: Search, who: Searcher, question: Justification) -> None:
    act.log(f"{question.title(who.name)}, which waits to be accepted.")
    words = f"The {who.side.other} or the DM must agree to that first. Your dice then come by direct message."
    turns.tell(act, who, notices.done(words))
    sides.ask(act, question, search, who.side.other, finding.character_of(act, who))
