"""Rolling and passing. A check may wait for a rating, and then for its justification to be accepted."""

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
from bot.play.search import finding, rounds, sides
from bot.store.models import Character, Decision, Search
from rules.names import fold, tidy, whole_number
from rules.search import hunt, pool
from rules.search.hunt import Phase, Searcher
from rules.search.pool import MAX_RATING, MAX_WHY, Check
from rules.sheet import Rating, Ratings, merged, value_of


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
        return f"{rounds.CHECKING} {self.key}"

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
        if not (character := _character(act, who)):
            search.hunt = hunt.with_searcher(search.hunt, who := replace(who, ratings=merged(who.ratings, given)))
        elif not sheets.is_locked(act):  # If they have been locked meanwhile, the check goes on to ask the DM.
            sheets.rewrite(act, character, replace(character.sheet, skills=merged(character.sheet.skills, given)))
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
        _tell(act, self.place(act, decision)[1], Card(f"Refused: {plain(decision.title)}", words))


def check(act: Action, attribute: str, skill: str, why: str, quarry: str | None, name: str | None) -> None:
    search, who = finding.part_in(act, finding.live(act), quarry, name)
    _check(
        act,
        search,
        who,
        pool.traits(act.rules.search, who.side, attribute, skill),
        why,
        vouched=finding.player_of(act, who) != act.member.id,
    )


def pass_(act: Action, quarry: str | None, name: str | None) -> None:
    _play(act, *finding.part_in(act, finding.live(act), quarry, name), None)


def roll_button(act: Action, search: Search, press: Press) -> None:
    who = _tapping(act, search, press)
    _check(act, search, who, pool.traits(act.rules.search, who.side, "", ""), "")


def pass_button(act: Action, search: Search, press: Press) -> None:
    _play(act, search, _tapping(act, search, press), None)


def attributes(scene: Scene, name: str | None, quarry: str | None) -> list[str]:
    _, who = finding.part_in(scene, finding.live(scene), quarry, name)
    rule = scene.rules.search
    return _unused(who, [rule.sides[who.side].attribute, *rule.attributes])


def skills(scene: Scene, name: str | None, quarry: str | None) -> list[str]:
    _, who = finding.part_in(scene, finding.live(scene), quarry, name)
    rule = scene.rules.search
    own = [each.name for each in _ratings(scene, who) if fold(each.name) not in map(fold, rule.attributes)]
    return _unused(who, [rule.sides[who.side].skill, *own])


def _tapping(scene: Scene, search: Search, press: Press) -> Searcher:
    if not (who := finding.named(scene, search, None)):
        raise Refusal("You have nobody in this search. **Join** is on its scoreboard.")
    rounds.require_round(search, press.arg, Phase.OPEN)
    return who


def _check(
    act: Action, search: Search, who: Searcher, traits: tuple[str, str], why: str, *, vouched: bool = False
) -> None:
    """`vouched` is whether the justification has been accepted, or is a DM's own."""
    hunt.require_turn(act.rules.search, search.hunt, who, traits)
    unusual, character = pool.unusual(act.rules.search, who.side, traits), _character(act, who)
    if unusual and not fold(why):
        raise Refusal(f"Say how {' and '.join(map(bold, unusual))} would help, with the `why` option.")
    intent = (who.key, who.name, search.quarry, traits, tidy(why, "The justification", MAX_WHY) if fold(why) else "")
    _drop_intents(act, search, who)
    if lacking := tuple(name for name in traits if value_of(_ratings(act, who), name) is None):
        _ask_ratings(act, search, character, Unrated(*intent, lacking))
    elif unusual and not vouched:
        _rated(act, who, traits)
        act.log(f"{cards.check_title(who.name, traits, search.quarry)}, which waits to be accepted.")
        _tell(
            act,
            who,
            notices.done(
                f"The {who.side.other} or the DM must accept that first. Your dice then come by direct message."
            ),
        )
        sides.ask(act, Justification(*intent), search, who.side.other, character)
    else:
        _roll(act, search, who, traits, intent[-1])


def _ask_ratings(act: Action, search: Search, character: Character | None, question: Unrated) -> None:
    if character and not sheets.is_locked(act):
        decision = decisions.ask_player(act, question, act.member.id, character, search)
    elif character:
        decision = decisions.ask_dms(act, question, character, search)
        act.mail.reply(notices.done("The DM has to fill in your sheet first."))
    else:
        decision = decisions.ask_dms(act, question, None, search, in_reply=True)
    act.log(f"{decision.title}, which waits to be filled in.")


def _roll(act: Action, search: Search, who: Searcher, traits: tuple[str, str], why: str) -> None:
    rule = act.rules.search
    needed = pool.difficulty(rule, who.side, search.hunt.attempt)
    _play(act, search, who, pool.roll(rule, act.settings, _rated(act, who, traits), why, needed, act.dice))


def _play(act: Action, search: Search, who: Searcher, rolled: Check | None) -> None:
    after = hunt.played(act.rules.search, search.hunt, who, rolled, act.now)
    _drop_intents(act, search, who)
    act.cast |= {who.character_id} if who.character_id else set()
    act.log(f"{who.name} {f'scored {rolled.successes}' if rolled else 'passed'} in the search for {search.quarry}.")
    _tell(act, who, cards.own(finding.public(act, search), who, rolled))
    rounds.store(act, search, after)


def _drop_intents(act: Action, search: Search, who: Searcher) -> None:
    act.session.anchors.add(search.id)
    decisions.drop_all(act, Decision.subject_id == search.id, Decision.topic == f"{rounds.CHECKING} {who.key}")


def _tell(act: Action, who: Searcher, card: Card) -> None:
    """Only a DM ever moves an NPC."""
    act.mail.tell(member_id := finding.player_of(act, who) or act.member.id, card)
    if act.is_dm and member_id != act.member.id and not act.mail.replies:
        act.mail.reply(card)


def _character(scene: Scene, who: Searcher) -> Character | None:
    return scene.get(Character, who.character_id) if who.character_id else None


def _ratings(scene: Scene, who: Searcher) -> Ratings:
    return character.sheet.skills if (character := _character(scene, who)) else who.ratings


def _rated(scene: Scene, who: Searcher, traits: tuple[str, str]) -> Ratings:
    return pool.rated(_ratings(scene, who), traits)


def _unused(who: Searcher, names: list[str]) -> list[str]:
    return [*{fold(name): name for name in names if fold(name) not in who.used}.values()]
