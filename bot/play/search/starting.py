"""Starting a search: by invitation, through the DM with no names, by the DM's order, or as a retry."""

from dataclasses import dataclass, replace

from sqlalchemy import ColumnExpressionArgument

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.decisions import Choices
from bot.cards.search import consent as cards
from bot.cards.search import scoreboard
from bot.cards.text import bold, channel
from bot.play.core import allowance, characters, decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import Refusal
from bot.play.core.requests import require_on
from bot.play.core.scene import Action, Scene
from bot.play.search import finding, rounds
from bot.store.models import Character, Decision, Outcome, Search, Standing
from rules.errors import RuleError
from rules.names import tidy, topic
from rules.ruleset import Side
from rules.search import hunt
from rules.search.hunt import Hunt, Searcher
from rules.settings import Activity
from rules.spy import MAX_TARGET

MAX_LIVE = 20  # In a campaign.
MAX_PROPOSED = 5  # By one character.


@dataclass(frozen=True, slots=True)
class Proposal:
    quarry: str
    side: Side
    opponent: str
    interval: int
    secret: str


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
        act.log(f"{'Agreed' if press.arg == 'agree' else 'Declined'}: {decision.title}.")
        decisions.settle(act, decision, "Agreed." if press.arg == "agree" else "Declined.")
        if press.arg == "agree":
            allowance.require_able(act, character, action=False)
            if not self.named:
                _require_quietly(act, search)
            begin(act, search, hunt.joined(search.hunt, Searcher(character.name, self.side, character.id)))
        else:
            act.mail.tell_dms(notices.done(f"{bold(character.name)} declines the search for {bold(search.quarry)}."))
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
        asked = [each.name for each in _invited(scene, search)]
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
            if other in _invited(act, search):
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


def start(act: Action, proposal: Proposal, name: str | None, *, impose: bool) -> None:
    require_on(act, Activity.SEARCH)
    if impose:
        _impose(act, proposal, name)
        return
    starter = characters.required(act, name)
    allowance.require_able(act, starter, action=False)
    _require_room(act, starter, proposal.quarry)
    search = _add(act, proposal, Searcher(starter.name, proposal.side, starter.id))
    opponent = characters.named(act, proposal.opponent)
    if opponent and (opponent is starter or opponent.member_id != starter.member_id):  # Nobody agrees with themselves.
        other, search.standing = characters.other(act, proposal.opponent, besides=starter), Standing.INVITED
        act.mail.reply(
            notices.done(f"{bold(other.name)} is invited. The invitation is in {channel(search.channel_id)}.")
        )
        decisions.ask_player(
            act, Invitation(proposal.side.other, search.quarry, named=True), other.member_id, other, search
        )
        rounds.show(act, search)
    else:
        decisions.ask_dms(act, Sounding(search.quarry, proposal.opponent), starter, search)
        act.mail.reply(notices.done(cards.ASKED))
    act.log(f"{cards.proposal_title(starter.name, search.quarry)}.")


def retry(act: Action, quarry: str | None, name: str | None) -> None:
    """The same sides, with their traits back."""
    require_on(act, Activity.SEARCH)
    query = finding.newest(act, Standing.LIVE, Standing.WON)
    with act.session.glancing():
        recent = act.all((query.where(Search.key == topic(quarry)) if quarry else query).limit(50))
    latest = {each.key: each for each in reversed(recent)}.values()
    lost = [
        each
        for each in latest
        if each.hunt.winner is Side.HIDERS and (who := finding.named(act, each, name)) and who.side is Side.SEEKERS
    ]
    if not lost:
        raise Refusal("Only the seekers of a search that the hiders have won can try again.")
    last, who = finding.part_in(act, lost, quarry, name)
    if who.character_id:
        allowance.require_able(act, act.get(Character, who.character_id), action=False)
    party = [replace(each, first_round=1, used=()) for each in last.hunt.party if not each.gone and _in_play(act, each)]
    if len({each.side for each in party}) < len(Side):
        raise Refusal("One side has nobody left in play. `/search start` proposes it to somebody else.")
    first, *rest = party
    search = _add(act, Proposal(last.quarry, first.side, "", last.hunt.interval, last.secret), first)
    act.mail.reply(notices.done(f"The search starts again, in {channel(search.channel_id)}."))
    begin(act, search, replace(search.hunt, party=(first, *rest)))


def begin(act: Action, search: Search, agreed: Hunt) -> None:
    if len(finding.live(act)) >= MAX_LIVE:
        raise Refusal(f"A campaign has {MAX_LIVE} searches under way at most.")
    agreed = replace(agreed, attempt=_attempt(act, search.quarry))
    _end_talks(act, search, ~Decision.topic.startswith(rounds.JOINING))
    search.standing = Standing.LIVE
    act.log(f"The search for {search.quarry} began.")
    rounds.open_round(act, search, agreed)
    act.mail.tell_dms(scoreboard.for_dms(finding.public(act, search), search.secret), caller_too=True)


def drop(act: Action, search: Search) -> None:
    """The starter is told the same, whoever said no."""
    _end_talks(act, search)
    search.standing = Standing.DROPPED
    act.log(f"The search for {search.quarry} was dropped.")
    act.mail.tell(
        act.get(Character, search.hunt.party[0].character_id).member_id, cards.dropped(finding.public(act, search))
    )
    rounds.show(act, search)


def anyone(scene: Scene, name: str, side: Side) -> Searcher:
    """For a DM: a character, or else an NPC of that name."""
    if not (character := characters.named(scene, name)):
        return Searcher(tidy(name, "A name"), side, None)
    if character.retired:
        raise Refusal(f"{bold(character.name)} is not in play.")
    return Searcher(character.name, side, character.id)


def _impose(act: Action, proposal: Proposal, name: str | None) -> None:
    act.require_dm()
    if not name or not proposal.opponent:
        raise Refusal(
            "To impose a search, name a `character` and an `opponent`. A name that is no character's is an NPC."
        )
    search = _add(act, proposal, anyone(act, name, proposal.side))
    act.mail.reply(notices.done(f"The search is on, in {channel(search.channel_id)}."))
    begin(act, search, hunt.joined(search.hunt, anyone(act, proposal.opponent, proposal.side.other)))


def _add(act: Action, proposal: Proposal, first: Searcher) -> Search:
    quarry = tidy(proposal.quarry, "The quarry", MAX_TARGET)
    fresh = Hunt((first,), proposal.interval, _attempt(act, quarry))
    search = Search(quarry=quarry, key=topic(quarry), secret=proposal.secret.strip(), hunt=fresh, wake_at=None)
    search.channel_id, search.standing = act.caller.channel_id, Standing.ASKED
    return act.add(search)


def _attempt(scene: Scene, quarry: str) -> int:
    """Only searches that have begun count, since the others may be secret."""
    same = Search.key == topic(quarry)
    scene.first(finding.newest(scene, Standing.OFF).where(same))  # So that undo cannot revive it beside a later one.
    last = scene.first(finding.newest(scene, Standing.LIVE, Standing.WON).where(same))
    if last and last.standing is Standing.LIVE:
        raise Refusal(
            f"A search for {bold(last.quarry)} is under way. **Join** is on its scoreboard, in `/search show`."
        )
    return hunt.next_attempt(scene.rules.search, last.hunt if last else None)


def _require_quietly(scene: Scene, search: Search) -> None:
    """One who is sounded out has not been told the quarry."""
    try:
        _attempt(scene, search.quarry)
    except (Refusal, RuleError):
        raise Refusal("That search cannot start as things stand. Ask the DM.") from None


def _in_play(scene: Scene, who: Searcher) -> bool:
    return not who.character_id or not scene.get(Character, who.character_id).retired


def _require_room(scene: Scene, starter: Character, quarry: str) -> None:
    waiting = (each for each in finding.unfinished(scene) if each.standing is not Standing.LIVE)
    own = [each.key for each in waiting if each.hunt.party[0].character_id == starter.id]
    if topic(quarry) in own or len(own) >= MAX_PROPOSED:
        raise Refusal(f"{bold(starter.name)} is still waiting for an answer. `/search concede` withdraws a proposal.")


def _invited(scene: Scene, search: Search) -> list[Character]:
    asked = scene.all(decisions.waiting(Decision.subject_id == search.id, Decision.topic == rounds.INVITING))
    return [scene.get(Character, each.character_id) for each in asked]


def _end_talks(act: Action, search: Search, *where: ColumnExpressionArgument[bool]) -> None:
    """No card may say who ended them."""
    decisions.drop_all(act, Decision.subject_id == search.id, *where, outcome=Outcome.OVERTAKEN)
