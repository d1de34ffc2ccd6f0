"""The DM's briefing, and the game as one player sees it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import select

from bot.cards import briefing as cards
from bot.cards import rumors
from bot.cards.card import Card
from bot.cards.contract import aftermath
from bot.cards.research import hook
from bot.cards.text import plain
from bot.play import character as sheets
from bot.play import inbox, journal, status
from bot.play.contract import jobs
from bot.play.core import characters, conditions, decisions, members
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Scene
from bot.play.core.seat import Seat
from bot.store.models import Character, Clock, Clue, Condition, Contract, Decision, Operation
from rules.conditions import RESTRAINTS, Fate, Heat, Lasting, StandingPrice, Stonewall, Troubled
from rules.names import split
from rules.ruleset import Effect, Slant

MAX_PARTY = 30
NEWEST = 12  # Of each kind, for each character.

VIEWS: dict[str, Callable[[Scene, str | None], Card]] = {
    "status": status.status,
    "journal": lambda scene, name: journal.journal(scene, name, ""),
    "sheet": sheets.show,
    "decisions": lambda scene, _: inbox.first_waiting(scene),
}

_LIES = (Slant.MISLEADING, Slant.PARTLY_FALSE, Slant.FALSE)
_HOSTILE = (Effect.SUSPICION, Effect.RIVAL, Effect.FROZEN_OUT, Fate.BARRED, Fate.FUGITIVE)
_VENGEFUL = (aftermath.revenge("").name, hook("", "").name)


def briefing(scene: Scene, typed: str) -> Card:
    scene.require_dm()
    party = [characters.required(scene, name) for name in split(typed)] or scene.all(
        characters.in_play(scene).limit(MAX_PARTY + 1)
    )
    if not 1 <= len(party) <= MAX_PARTY:
        raise Refusal(f"A briefing is for 1 to {MAX_PARTY} characters. Name them in `party`, with ; between them.")
    sections = defaultdict[str, list[str]](list)
    for character in party:
        for heading, line in _lines(scene, character):
            sections[heading].append(line)
    return cards.briefing([each.name for each in party], sections)


def view(scene: Scene, user_id: int, page: str, name: str | None) -> Card:
    """Built by the very code that answers the player. Its buttons would act as the DM, so they become words."""
    scene.require_dm()
    if not (member := members.find(scene, user_id)):
        raise Refusal("That person has done nothing in this campaign yet.")
    theirs = Scene(scene.session, Seat(scene.campaign, member), scene.caller, scene.features, scene.now)
    card = VIEWS[page](theirs, name)
    controls = ", ".join([*(each.label for each in card.buttons), *(each.prompt for each in card.menus)])
    return replace(card.inert(), footer=f"As {member.name} sees it{f', with: {controls}' if controls else ''}"[:1000])


def _lines(scene: Scene, character: Character) -> list[tuple[str, str]]:
    standing = select(Condition).where(Condition.character_id == character.id).order_by(Condition.seq.desc())
    lines = [
        (heading, cards.condition(conditions.shown(scene, each)))
        for each in scene.all(standing.limit(4 * NEWEST))
        if (heading := _heading(each.payload))
    ]
    believed = _lies_told(scene, character)
    if job := jobs.current(scene, character):
        lines.append(
            (cards.UNAVAILABLE, cards.job(character.name, scene.get(Contract, job.contract_id).target.name, job.due))
        )
    asked = scene.all(decisions.waiting(Decision.character_id == character.id).limit(NEWEST))
    return [
        *lines,
        *(
            (cards.BELIEFS, cards.belief(character.name, each.slant or "", each.text, each.truth))
            for each in believed[:NEWEST]
        ),
        *((cards.BELIEFS, f"{plain(character.name)} has older ones too, in `/journal`.") for _ in believed[NEWEST:]),
        *((cards.UNDER_WAY, line) for line in _under_way(scene, character)),
        *((cards.ON_YOU if each.for_dms else cards.ON_PLAYERS, plain(each.title)) for each in asked),
    ]


def _under_way(scene: Scene, character: Character) -> list[str]:
    begun = select(Operation, Clock).join(Clock).where(Operation.character_id == character.id, Operation.open)
    return [
        cards.under_way(character.name, clock.title, operation.progress, clock.ticks)
        for operation, clock in scene.session.execute(begun.order_by(Operation.key).limit(NEWEST))
    ]


def _lies_told(scene: Scene, character: Character) -> list[Clue]:
    """The newest, and one more. Each slant is asked for by itself, so that its index gives them in order."""
    newest = select(Clue).where(Clue.character_id == character.id).order_by(Clue.seq.desc()).limit(NEWEST + 1)
    found = (clue for slant in _LIES for clue in scene.all(newest.where(Clue.slant == slant)))
    return sorted(found, key=lambda clue: -clue.seq)[: NEWEST + 1]


def _heading(payload: Lasting) -> str | None:
    if isinstance(payload, StandingPrice) or (isinstance(payload, Heat) and not payload.level):
        return None
    if payload.sort in RESTRAINTS:
        return cards.UNAVAILABLE
    if payload.sort == Effect.BLACKMAIL or (isinstance(payload, Troubled | Stonewall) and payload.owed):
        return cards.DEBTS
    if payload.sort == Effect.COVER_BLOWN or payload.name == rumors.ENCOUNTER.name:
        return cards.ENCOUNTERS
    return (
        cards.ENEMIES
        if payload.sort in _HOSTILE or payload.name in _VENGEFUL or isinstance(payload, Heat)
        else cards.HOOKS
    )
