"""Ending a search early: conceding, withdrawing a proposal, and the DM's calling it off."""

from bot.cards import notices
from bot.cards.search import rounds as cards
from bot.cards.search import scoreboard
from bot.cards.text import bold
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action
from bot.play.search import finding, outset, rounds, turns
from bot.store.models import Character, Decision, Search, Standing
from rules.search import hunt
from rules.search.hunt import Phase, Searcher


def offer(act: Action, quarry: str | None, name: str | None) -> None:
    """A proposal is withdrawn at once, since that loses nothing."""
    search, who = finding.part_in(act, finding.unfinished(act), quarry, name)
    if search.standing is Standing.LIVE:
        act.mail.reply(scoreboard.confirm_conceding(finding.public(act, search), who))
    elif who.key == search.hunt.party[0].key:
        outset.drop(act, search)
    else:
        act.log(f"{who.name} left the search for {search.quarry}.")
        act.mail.reply(notices.done(f"{bold(who.name)} has left."))
        _leave(act, search, who)


def concede(act: Action, search: Search, press: Press) -> None:
    at, _, alone = press.arg.partition(":")
    who = next(iter(finding.current(act, search.hunt).party[int(at) :]), None)
    if not who or (not act.is_dm and finding.player_of(act, who) != act.member.id):
        raise unavailable()
    if search.standing is not Standing.LIVE or who.gone or bool(int(alone)) != (len(search.hunt.side(who.side)) == 1):
        raise Refusal("The search has changed since that card, so nothing was done. Use `/search concede` afresh.")
    act.log(f"{who.name} conceded the search for {search.quarry}.")
    act.mail.reply(notices.done(f"{bold(who.name)} has conceded."))
    _leave(act, search, who)


def call_off(act: Action, search: Search, _: Press) -> None:
    act.require_dm()
    if search.standing is not Standing.LIVE:
        raise Refusal("That search is over already.")
    act.log(f"Called off the search for {search.quarry}.")
    act.mail.reply(notices.done(f"The search for {bold(search.quarry)} is called off."))
    _end(act, search, hunt.ended(search.hunt, None))


def on_retirement(act: Action, character: Character) -> None:
    """The last of a side stays in, for the DM to call it off or to concede."""
    for search in finding.unfinished(act):
        if (who := search.hunt.find(str(character.id))) and not who.gone:
            if who is search.hunt.party[0] and search.standing is not Standing.LIVE:
                outset.drop(act, search)
            elif search.hunt.side(who.side)[1:]:
                _leave(act, search, who)


def _leave(act: Action, search: Search, who: Searcher) -> None:
    turns.drop_pending(act, search, who)
    if who.character_id:
        decisions.drop_all(act, Decision.subject_id == search.id, Decision.character_id == who.character_id)
    _end(act, search, hunt.conceded(search.hunt, who))


def _end(act: Action, search: Search, after: hunt.Hunt) -> None:
    rounds.store(act, search, after)
    if after.phase is Phase.OVER:
        act.mail.post(search.channel_id, cards.ending(finding.public(act, search)))
