"""The buttons of every decision, and the inbox that goes from one to the next."""

from sqlalchemy import Select

from bot.cards import decisions as cards
from bot.cards.card import Card, Form
from bot.cards.text import plain
from bot.play import conditions
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.requests import is_request
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign, Decision, Outcome


def inbox(scene: Scene) -> Card:
    scene.require_dm()
    return first_waiting(scene)


def first_waiting(scene: Scene) -> Card:
    return _next(scene, players=False)


def turn(scene: Scene, _: Campaign, press: Press) -> Card:
    queue, _sep, after = press.arg.partition(":")
    if queue == "players":
        scene.require_dm()
    skipped = scene.session.get(Decision, int(after))
    return _next(scene, players=queue == "players", after=skipped.seq if skipped else 0)


def ask(scene: Scene, decision: Decision, press: Press) -> Form:
    return _offering(scene, decision, press.arg).form(scene, decision, press.arg)


def decide(act: Action, decision: Decision, press: Press) -> None:
    question = _offering(act, decision, press.arg)
    act.kind, act.stood_in = (
        act.features.kinds[decision.kind],
        not decision.for_dms and decision.member_id != act.member.id,
    )
    question.answer(act, decision, press)
    if not act.summary:
        act.log(f"Answered: {decision.title}.")
    _carry_on(act, decision)


def withdraw(act: Action, decision: Decision, _: Press) -> None:
    if not is_request(act, decision) or not (act.is_dm or decision.member_id == act.member.id):
        raise unavailable()
    card = _drop(act, decision, Outcome.WITHDRAWN)
    if decision.member_id != act.member.id:
        act.mail.reply(card)


def dismiss(act: Action, decision: Decision, _: Press) -> None:
    act.require_dm()
    act.mail.reply(_drop(act, decision, Outcome.DISMISSED))
    decisions.question_of(act, decision).unanswered(act, decision)
    _carry_on(act, decision)


def waiting_on_me(scene: Scene) -> cards.Owed:
    queue = _queue(scene, players=False)
    titles = scene.all(queue.with_only_columns(Decision.title).limit(cards.MOST_COUNTED))
    return cards.Owed(scene.campaign.id, titles)


def _offering(scene: Scene, decision: Decision, choice: str) -> decisions.Question:
    """The question, if the caller may answer it and this choice still makes sense."""
    if not scene.is_dm and (decision.for_dms or decision.member_id != scene.member.id):
        raise unavailable()
    _require_open(scene, decision)
    question = decisions.question_of(scene, decision)
    if all(button.address.arg != choice for button in question.card(scene, decision).buttons):
        where = "`/dm inbox`" if scene.is_dm else "`/status`"
        raise Refusal(f"Things have changed, and that is no longer one of the choices. {where} has it as it stands.")
    return question


def _require_open(scene: Scene, decision: Decision) -> None:
    if decision.outcome in (Outcome.LAPSED, Outcome.OVERTAKEN):
        raise Refusal("The time for that has run out. `/status` shows where things stand.")
    if decision.outcome is not Outcome.OPEN:
        raise Refusal(f"That has been {decision.outcome} already, by {plain(scene.name_of(decision.closed_by))}.")


def _drop(act: Action, decision: Decision, outcome: Outcome) -> Card:
    _require_open(act, decision)
    act.log(f"{outcome.capitalize()}: {decision.title}.")
    if decision.character_id or not decision.for_dms:
        act.mail.tell(decision.member_id, cards.dropped(decision.title, outcome, action_back=bool(decision.reserved)))
    return decisions.drop(act, decision, outcome)


def _carry_on(act: Action, decision: Decision) -> None:
    """A DM who answered from the inbox is shown what is next in it."""
    tapped = act.caller.tapped
    if decision.for_dms and decision.outcome is not Outcome.OPEN and tapped and tapped.ephemeral:
        with act.session.glancing():
            act.mail.reply(_next(act, players=False, after=decision.seq))


def _queue(scene: Scene, *, players: bool) -> Select[Decision]:
    """A DM's own queue, the players' as a DM sees it, or one player's."""
    if not scene.is_dm:
        return decisions.waiting(Decision.member_id == scene.member.id, ~Decision.for_dms)
    mine = Decision.for_dms | (Decision.member_id == scene.member.id)
    return decisions.waiting(Decision.campaign_id == scene.campaign.id, ~mine if players else mine)


def _next(scene: Scene, *, players: bool, after: int = 0) -> Card:
    queue = _queue(scene, players=players)
    decision = scene.first(queue.where(Decision.seq > after)) or scene.first(queue)
    on_players = scene.count(_queue(scene, players=True)) if scene.is_dm and not (players and decision) else 0
    if not decision:
        card = cards.inbox_empty(scene.campaign.id, on_players)
        return card.adding(*conditions.standing(scene)) if scene.is_dm else card
    count = scene.count(queue, cards.MOST_COUNTED)
    skip = cards.inbox_button("Skip", scene.campaign.id, after=decision.id, players=players) if count > 1 else None
    waiting = f"{count}{'+' if count == cards.MOST_COUNTED else ''} waiting{' on players' if players else ''}"
    card = cards.in_inbox(decisions.card_of(scene, decision), decision.id, waiting, skip, is_dm=scene.is_dm)
    return card.adding(
        cards.inbox_button("Waiting on players", scene.campaign.id, players=True) if on_players else None
    )


FEATURE = Feature(
    controls=(
        Shows(cards.INBOX, Campaign, turn, in_place=True),
        Asks(cards.ASK, Decision, ask),
        Does(cards.DECIDE, Decision, decide, in_place=True),
        Does(cards.WITHDRAW, Decision, withdraw, in_place=True),
        Does(cards.DISMISS, Decision, dismiss, in_place=True),
    )
)
