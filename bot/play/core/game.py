"""Running use cases. Each change is one transaction, happens once, and writes its own log entry."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.cards import dm as dm_cards
from bot.cards.card import Card, Form
from bot.play.core import post
from bot.play.core.caller import Caller, Press
from bot.play.core.feature import Asks, Control, Does, Features, Shows
from bot.play.core.post import Post, Reply
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.play.core.seat import Usher, here, of_subject
from bot.store.database import Database
from bot.store.models import LogEntry, Member
from bot.store.work import Work
from rules.dice import Dice

_DMS_OWN = ("dm", "prep", "campaign", "journal")  # Kinds in which a DM handles a character as the DM.


@dataclass(frozen=True, slots=True)
class Game:
    database: Database
    features: Features
    dice: Dice
    now: Callable[[], int]

    async def read[T](self, caller: Caller, query: Callable[[Scene], T], usher: Usher = here) -> T:
        return await self.database.read(lambda session: query(self._scene(session, caller, usher)), caller.party)

    async def show(self, caller: Caller, view: Callable[[Scene], Card], usher: Usher = here) -> Reply:
        def reply(scene: Scene) -> tuple[Reply, Member]:
            with _reminding(scene):
                return Reply(post.as_one_message(scene, [view(scene)]) + post.reminder(scene)), scene.member

        shown, member = await self.read(caller, reply, usher)
        if member.dormant:
            await self.database.write(lambda session: setattr(session.get_one(Member, member.id), "dormant", False))
        return shown

    async def act(self, caller: Caller, use_case: Callable[[Action], None], usher: Usher = here) -> Reply:
        def transaction(session: Work) -> Reply:
            act = self._begin(self._scene(session, caller, usher))
            with _reminding(act):
                use_case(act)
            with session.no_autoflush:
                return Post(act, _log(act)).dispatch()

        return await self.database.write(transaction, caller.party)

    async def press(self, caller: Caller, control: Control, subject_id: int, press: Press) -> Reply | Form:
        usher = of_subject(control.subject, subject_id)
        match control:
            case Shows(handler=show):
                return await self.show(caller, lambda scene: show(scene, scene.seat.subject, press), usher)
            case Asks(handler=ask):
                return await self.read(caller, lambda scene: ask(scene, scene.seat.subject, press), usher)
            case Does(handler=do):
                caller = replace(caller, command=self.features.kinds[control.verb])
                return await self.act(caller, lambda act: do(act, act.seat.subject, press), usher)

    def _scene(self, session: Work, caller: Caller, usher: Usher) -> Scene:
        return Scene(session, usher(session, caller), caller, self.features, self.now())

    def _begin(self, scene: Scene) -> Action:
        if scene.seat.repeated:
            raise Refusal("That has been done already. `/status` shows where things stand.")
        scene.session.add(scene.member)
        scene.member.dormant = False
        if scene.caller.guild_id:  # A direct message does not carry the server's nickname.
            scene.member.name = scene.caller.name
        return Action(scene, scene.seat.actions + 1, self.dice)


@contextmanager
def _reminding(scene: Scene) -> Iterator[None]:
    """A refusal brings word of undelivered messages too."""
    reminder = post.reminder(scene)
    try:
        yield
    except Refusal as refusal:
        refusal.postscript = reminder
        raise


def _labels(act: Action) -> Iterator[str]:
    if act.stood_in and act.kind not in _DMS_OWN:
        yield "[Done by the DM for the player.]"
    if act.dice.used:
        act.member.entered = None
        if act.dice.unused:
            act.mail.tell_dms(dm_cards.unused(act.dice.unused), caller_too=True)
        yield f"[Rolled at the table: {'; '.join(f'{each.notation} {list(each.faces)}' for each in act.dice.used)}.]"


def _log(act: Action) -> int | None:
    """Write the log entry, unless the action left the game as it was and has nothing to report."""
    images = act.session.images()
    if not act.summary:
        if images or act.dice.fallen:
            raise RuntimeError("An action that changes the game must say so in the log.")
        return None
    undoable = act.undoable and bool(images)
    cast = act.session.characters & act.session.anchors | {each.id for each in images if each.table == "character"}
    cast |= act.cast
    entry = act.add(
        LogEntry(
            number=act.number,
            interaction_id=act.caller.interaction_id,
            member_id=act.member.id,
            at=act.now,
            day=act.campaign.day,
            kind=act.kind,
            cast=" ".join(map(str, sorted(cast))),
            summary=" ".join([*act.summary, *_labels(act)]),
            dice=tuple(act.dice.fallen),
            undone=False,
            images=images if undoable else None,
            touched=frozenset(act.session.anchors | {image.id for image in images}) if undoable else None,
            moves_calendar=act.moves_calendar,
        )
    )
    entry.id = act.id
    return entry.id
