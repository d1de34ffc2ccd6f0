"""Making and updating characters from the DM's spreadsheet, all or nothing."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import select

from bot.cards import roster as cards
from bot.cards.card import Card
from bot.cards.character import edited, sheet_changes
from bot.cards.text import plain
from bot.play import custody
from bot.play.core import characters, members, purse
from bot.play.core.caller import NOBODY
from bot.play.core.feature import Feature
from bot.play.core.previews import Preview
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Member
from rules.names import fold
from rules.roster import Entry, Roster
from rules.sheet import Sheet, merged


@dataclass(frozen=True)
class Change:
    entry: Entry  # Without the player's name, which only a member's row may hold.
    member_id: int | None  # A new player.
    before: tuple[Sheet, int | None] | None  # None for a new character.

    @property
    def after(self) -> tuple[Sheet, int | None]:
        (sheet, gold), entry = self.before or (Sheet(), None), self.entry
        return replace(
            sheet,
            classes=sheet.classes if entry.classes is None else entry.classes,
            abilities=merged(sheet.abilities, entry.abilities),
            skills=merged(sheet.skills, entry.skills),
            hp=entry.hp or sheet.hp,
            race=entry.race or sheet.race,
        ), gold if entry.gold is None else entry.gold

    @property
    def edits(self) -> list[str]:
        return sheet_changes(("", *(self.before or (Sheet(), None))), ("", *self.after))


@dataclass(frozen=True)
class NewRoster(Preview):
    kind = "roster.upload"

    changes: tuple[Change, ...]
    same: int
    unclaimed: int
    ignored: tuple[str, ...]

    def title(self, name: str) -> str:
        return "An uploaded roster"

    def shown(self, scene: Scene) -> Card:
        def line(change: Change) -> str:
            edits = (
                change.edits
                if change.before
                else [re.sub(" (not given|not kept|none) →", "", each) for each in change.edits]
            )
            player = (
                [f"played by {scene.name_of(change.member_id)}"]
                if change.member_id
                else []
                if change.before
                else ["unclaimed"]
            )
            return cards.line(change.entry.name, [*player, *edits])

        new, changed = ([line(each) for each in self.changes if bool(each.before) is known] for known in (False, True))
        return cards.preview(new, changed, self.same, self.unclaimed, self.ignored)

    def apply(self, act: Action) -> None:
        for change in self.changes:
            character = characters.named(act, change.entry.name)
            if _state(character) != change.before:
                raise Refusal("A character has changed since this preview, so nothing was done. Upload the file again.")
            if not character:
                character = characters.create(act, change.entry.name, change.member_id or members.nobody(act).id)
            elif change.member_id:
                custody.give(act, character, act.get(Member, change.member_id))
            character.sheet, gold = change.after
            purse.set_to(act, character, gold)
            if change.before and change.edits:
                act.log(f"Edited {character.name}: {'; '.join(change.edits)}.")
                act.mail.tell(character.member_id, edited(character.name, change.edits))


def spellings(scene: Scene) -> tuple[dict[str, str], str]:
    """Of classes, and of the coin."""
    scene.require_dm()
    return scene.rules.class_aliases, scene.settings.coin


def propose(act: Action, roster: Roster) -> None:
    act.require_dm()
    players, every, unknown = _players(act), [], 0
    for entry in roster.entries:
        with act.session.glancing():
            character = characters.named(act, entry.name)
        matches = players.get(fold(entry.player).strip("<@!>"), set())
        member_id = next(iter(matches)) if len(matches) == 1 else None
        unknown += bool(entry.player) and not member_id
        moves = not character or character.member_id != member_id
        every.append(Change(replace(entry, player=""), member_id if moves else None, _state(character)))
    changes = tuple(each for each in every if not each.before or each.member_id or each.edits)
    if not changes:
        ignored = f" Ignored: {plain(', '.join(roster.ignored))}." if roster.ignored else ""
        raise Refusal(f"That would change nothing: every character in it is as the file has it.{ignored}")
    NewRoster(changes, len(every) - len(changes), unknown, roster.ignored).offer(act)


def _state(character: Character | None) -> tuple[Sheet, int | None] | None:
    return (character.sheet, character.purse) if character else None


def _players(scene: Scene) -> dict[str, set[int]]:
    """By name, and by Discord's id."""
    players = defaultdict[str, set[int]](set)
    for member in scene.all(select(Member).where(Member.campaign_id == scene.campaign.id, Member.user_id > NOBODY)):
        for key in filter(None, (fold(member.name), str(member.user_id))):
            players[key].add(member.id)
    return players


FEATURE = Feature(questions=(NewRoster,))
