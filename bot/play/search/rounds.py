"""Moving a search on: storing each change, closing and opening rounds, and keeping the scoreboard true."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import notices
from bot.cards.decisions import Choices, taken_back
from bot.cards.search import consent, scoreboard
from bot.cards.search import rounds as cards
from bot.cards.text import channel
from bot.play.core import decisions, post
from bot.play.core.caller import Press
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action
from bot.play.search import finding
from bot.store.models import Decision, Image, Outcome, Search, SearchRound, Standing
from rules.search import hunt as rules
from rules.search.hunt import Hunt, Phase

CHECKING = "search check"  # How the topic of each decision on the way to a roll starts.
JOINING = "search join"
INVITING = "search invitation"


def store(act: Action, search: Search, hunt: Hunt) -> None:
    """A round in which nobody is left to act closes."""
    act.session.anchors.add(search.id)
    if closes := hunt.phase is Phase.OPEN and not hunt.waiting:
        hunt = _close(act, search, hunt)
    search.hunt, search.wake_at = hunt, rules.wake(act.rules.search, hunt)
    act.wake_by(search.wake_at)
    if hunt.phase is Phase.OVER and search.standing is Standing.LIVE:
        _finish(act, search)
    elif closes:
        _call(act, search, f"Round {hunt.round} is open")
    show(act, search)


def show(act: Action, search: Search) -> None:
    seen = finding.public(act, search)
    if search.standing in finding.BEGUN:
        act.mail.keep_posted(search.channel_id, _key(search.id), scoreboard.board(seen))
    elif search.standing is Standing.INVITED:
        for invitation in act.all(decisions.waiting(Decision.subject_id == search.id, Decision.topic == INVITING)):
            act.mail.keep_posted(search.channel_id, _key(search.id), consent.posted(seen, Choices(invitation.id)))
    else:
        gone = consent.dropped(seen) if search.standing is Standing.DROPPED else taken_back("A search")
        act.mail.revise(_key(search.id), gone)


def open_round(act: Action, search: Search, hunt: Hunt) -> None:
    store(act, search, rules.opened(hunt, act.now))
    _call(act, search, f"Round {hunt.round} is open")


def on_time(act: Action, search: Search) -> None:
    hunt = search.hunt
    if hunt.due and hunt.due > act.now:
        act.undoable = False
        act.log(f"Reminded those who have yet to act in the search for {search.quarry}.")
        search.hunt = replace(hunt, reminded=True)
        search.wake_at = hunt.due
        _call(act, search, "A reminder")
    elif hunt.phase is Phase.OPEN:
        _force(act, search)
    else:
        act.log(f"Round {hunt.round} of the search for {search.quarry} opened.")
        open_round(act, search, hunt)


def close_now(act: Action, search: Search, press: Press) -> None:
    act.require_dm()
    require_round(search, press.arg, Phase.OPEN)
    _force(act, search)
    act.mail.reply(scoreboard.for_dms(finding.public(act, search), search.secret))


def go_on(act: Action, search: Search, press: Press) -> None:
    """Either side ends a pause. Only a DM cuts an interval short."""
    finding.require_part(act, search)
    require_round(search, press.arg, Phase.PAUSED, *([Phase.RESTING] if act.is_dm else []))
    act.log(f"Opened round {search.hunt.round} of the search for {search.quarry}.")
    act.mail.reply(notices.done(f"Round {search.hunt.round} is open, in {channel(search.channel_id)}."))
    open_round(act, search, search.hunt)


def move(act: Action, search: Search, _: Press) -> None:
    act.require_dm()
    if not act.caller.guild_id or search.standing is not Standing.LIVE or search.channel_id == act.caller.channel_id:
        raise Refusal("To move a search that is under way, use `/search show` in the channel that it should go to.")
    for notice in post.with_key(act, _key(search.id)):
        notice.key = None
    act.undoable, search.channel_id = False, act.caller.channel_id
    act.log(f"Moved the search for {search.quarry}.")
    act.mail.reply(notices.done(f"It is rolled in {channel(search.channel_id)} from now on."))
    show(act, search)


def require_round(search: Search, number: str, *phases: Phase) -> None:
    if search.standing is not Standing.LIVE or number != str(search.hunt.round) or search.hunt.phase not in phases:
        raise Refusal("The search has moved on since that card. `/search show` has it as it stands.")


def after_undo(act: Action, images: Sequence[Image]) -> None:
    for image in (each for each in images if each.table == Search.__tablename__):
        if search := act.session.get(Search, image.id):
            store(act, search, rules.restored(act.rules.search, search.hunt, act.now))
        else:
            act.mail.revise(_key(image.id), taken_back("A search"))


def _force(act: Action, search: Search) -> None:
    store(act, search, _close(act, search, search.hunt))
    _call(act, search, f"Round {search.hunt.round} is open")


def _close(act: Action, search: Search, hunt: Hunt) -> Hunt:
    hunt, played = rules.closed(act.rules.search, finding.current(act, hunt), act.now)
    act.add(SearchRound(search_id=search.id, result=played))
    decisions.drop_all(
        act, Decision.subject_id == search.id, Decision.topic.startswith(CHECKING), outcome=Outcome.LAPSED
    )
    act.log(f"Round {played.number} of the search for {search.quarry} closed. {scoreboard.score(hunt)}.")
    seen = replace(finding.public(act, search), hunt=hunt)
    act.mail.post(search.channel_id, cards.result(seen, played).adding(*scoreboard.turn_buttons(seen)))
    return hunt


def _finish(act: Action, search: Search) -> None:
    search.standing = Standing.WON if search.hunt.winner else Standing.OFF
    decisions.drop_all(act, Decision.subject_id == search.id, outcome=Outcome.OVERTAKEN)
    seen = finding.public(act, search)
    act.mail.tell_dms(scoreboard.record(seen, search.secret))
    for member_id in dict.fromkeys(finding.player_of(act, each) for each in search.hunt.party):
        if member_id:
            act.mail.tell(member_id, cards.ending(seen))


def _call(act: Action, search: Search, heading: str) -> None:
    card = scoreboard.call(finding.public(act, search), heading, search.channel_id)
    for member_id in dict.fromkeys(finding.player_of(act, each) for each in search.hunt.waiting):
        if member_id:
            act.mail.tell(member_id, card)
        else:
            act.mail.tell_dms(card)


def _key(search_id: int) -> str:
    return f"search:{search_id}"
