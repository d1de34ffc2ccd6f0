"""Finding, starting and closing questions, and who works on each."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from bot.cards.card import Card
from bot.cards.clocks import Known
from bot.cards.text import bold
from bot.play.core import decisions
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Clock, Clue, Colleague, Decision, Operation
from rules.clock import Pursuit, Ticks
from rules.infiltration import tier_of
from rules.names import topic
from rules.spy import Scheme

MAX_QUESTIONS = 20  # Open, for one character. Each can need a button on one card.

SOURCE_KIND = "clock.source"  # Of the decision in walls.py, which cannot outlive its wall.


def of(character: Character, pursuit: Pursuit | None = None, target: str | None = None) -> Select[Operation]:
    query = select(Operation).join(Colleague).where(Colleague.character_id == character.id).order_by(Operation.seq)
    if pursuit:
        query = query.where(Operation.pursuit == pursuit)
    return query if target is None else query.where(Operation.key == topic(target))


def in_campaign(scene: Scene) -> Select[Operation]:
    mine = (Operation.campaign_id == scene.campaign.id, Operation.open, Operation.pursuit != Pursuit.TRACKER)
    return select(Operation).where(*mine).order_by(Operation.seq.desc())


def find(scene: Scene, character: Character, pursuit: Pursuit, scheme: Scheme) -> Operation | None:
    same = scene.all(of(character, pursuit, scheme.target))
    return next((each for each in same if topic(each.scheme.goal) == topic(scheme.goal)), None)


def clock_of(scene: Scene, operation: Operation) -> Clock:
    return scene.get(Clock, operation.clock_id)


def colleagues(scene: Scene, operation: Operation) -> Sequence[Character]:
    return scene.all(
        select(Character).join(Colleague).where(Colleague.operation_id == operation.id).order_by(Colleague.seq)
    )


def at_work(scene: Scene, operation: Operation) -> Sequence[Character]:
    """The colleagues who are in play, the caller's own first."""
    everyone = colleagues(scene, operation)
    in_play = [each for each in everyone if not each.retired] or everyone
    return sorted(in_play, key=lambda each: each.member_id != scene.member.id)


def has_answered(scene: Scene, character: Character, question: str) -> bool:
    same = (Clock.campaign_id == scene.campaign.id, Clock.key == topic(question), Clock.live)
    told = select(Clock.ticks, Clue.step).join(Clue, Clue.origin == Clock.id).where(Clue.character_id == character.id)
    return any(step == len(ticks) for ticks, step in scene.session.execute(told.where(*same)))


def own_part(scene: Scene, operation: Operation) -> Character:
    """The caller's character on a question that is open. A DM with none acts for the first."""
    working = colleagues(scene, operation)
    mine = [each for each in working if each.member_id == scene.member.id] or (working if scene.is_dm else ())
    if not mine:
        raise unavailable()
    return mine[0]


def known(scene: Scene, operation: Operation) -> Known:
    clock, spying = clock_of(scene, operation), operation.pursuit is Pursuit.INFILTRATION
    wall = next((tick.wall for tick in clock.ticks[operation.progress :][:1] if tick.met), None)
    return Known(
        operation.id,
        clock.title,
        operation.scheme.target if spying else None,
        operation.progress,
        len(clock.ticks) if clock.shown else None,
        wall,
        bool(spying and wall and tier_of(wall)),
        operation.held,
        tuple(each.name for each in colleagues(scene, operation)),
    )


def tell(act: Action, operation: Operation, card: Card) -> None:
    for character in at_work(act, operation):
        act.mail.tell(character.member_id, card)


def has_room(scene: Scene, character: Character) -> bool:
    return scene.count(of(character)) < MAX_QUESTIONS


def start(act: Action, characters: Sequence[Character], pursuit: Pursuit, scheme: Scheme, ticks: Ticks) -> Operation:
    """The goal is the question. It gets a clock of its own, so that a wall or a lie added to it touches no other."""
    clock = act.add(Clock(title=scheme.goal, key=topic(scheme.goal), ticks=ticks, surcharge=0, live=True, shown=False))
    operation = act.add(Operation.begun(characters[0].id, clock.id, pursuit, scheme))
    for character in characters:
        join(act, operation, character)
    return operation


def join(act: Action, operation: Operation, character: Character) -> None:
    if find(act, character, operation.pursuit, operation.scheme):
        raise Refusal(f"{bold(character.name)} works on that question already.")
    if not has_room(act, character):
        raise Refusal(f"{bold(character.name)} has {MAX_QUESTIONS} questions open, and must give one up first.")
    act.add(Colleague(operation_id=operation.id, character_id=character.id))


def part(act: Action, operation: Operation, characters: Sequence[Character]) -> None:
    """With nobody left, the question closes. What has been rolled for it still gets its answer."""
    for row in act.all(select(Colleague).where(Colleague.operation_id == operation.id)):
        if row.character_id in {each.id for each in characters}:
            act.remove(row)
    if not colleagues(act, operation):
        drop_sources(act, operation)
        operation.open, operation.held = False, 0


def close(act: Action, operation: Operation) -> None:
    part(act, operation, colleagues(act, operation))


def drop_sources(act: Action, operation: Operation) -> None:
    decisions.drop_all(act, Decision.subject_id == operation.id, Decision.kind == SOURCE_KIND)
