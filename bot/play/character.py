"""Making characters, keeping their sheets, and paying."""

from dataclasses import replace

from sqlalchemy import select

from bot.cards import character as cards
from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.paging import Page, turned
from bot.cards.text import bold, stamp
from bot.play.core import characters, conditions, decisions, purse, relations, requests, sheets
from bot.play.core.caller import Press
from bot.play.core.feature import Asks, Does, Feature, Shows
from bot.play.core.refusal import Refusal, stale
from bot.play.core.scene import Action, Scene
from bot.play.core.sheets import Edit
from bot.store.models import Campaign, Character, Decision, LedgerLine, Member, Unit
from rules.conditions import Fate

PAGE = 15


def create(act: Action, name: str, edit: Edit) -> None:
    character = characters.create(act, name)
    sheets.apply(act, character, edit)
    characters.introduce(act, character)
    act.mail.reply(_sheet(act, character))


def show(scene: Scene, name: str | None) -> Card:
    return _sheet(scene, characters.required(scene, name))


def edit(act: Action, name: str | None, changes: Edit) -> None:
    _edit(act, characters.required(act, name), changes)


def use(act: Action, name: str) -> None:
    character = characters.required(act, name)
    if character.member_id != act.member.id:
        raise Refusal("That is somebody else's character. Name it in a command's `character` option instead.")
    if character.retired:
        raise Refusal(f"{bold(character.name)} is out of play. Only a DM can bring them back.")
    character.chosen = act.next_seq()
    act.log(f"Now plays {character.name}.")
    act.mail.reply(notices.done(f"You now play {bold(character.name)}."))


def pay(act: Action, name: str | None, amount: int, to: str | None, reason: str) -> None:
    payer = characters.required(act, name)
    payee = characters.other(act, to, besides=payer) if to else None
    if payer.purse is None:
        raise Refusal(f"{bold(payer.name)}'s purse is not kept here. `/character edit gold:` starts keeping it.")
    if act.first(decisions.waiting(Decision.character_id == payer.id, Decision.topic == purse.AT_STAKE)):
        raise Refusal(
            f"The DM has yet to say what was taken from {bold(payer.name)}, and until then the purse is shut."
        )
    why = f": {reason}" if reason else ""
    purse.debit(act, payer, amount, f"Paid to {payee.name}{why}" if payee else reason or "Spent")
    if payee:
        purse.credit(act, payee, amount, f"Paid by {payer.name}{why}")
    act.log(f"{payer.name} paid {amount:,}{f' to {payee.name}' if payee else ''}{why}.")
    for character in filter(None, (payer, payee)):
        means = characters.means(act, character)
        act.mail.tell(character.member_id, cards.paid(payer.name, amount, payee.name if payee else None, reason, means))


def retire(act: Action, name: str, *, back: bool) -> None:
    if back:
        act.require_dm()
    character = characters.required(act, name)
    if character.retired != back:
        raise Refusal(f"{bold(character.name)} is {'in play' if back else 'retired'} already.")
    if conditions.fated(act, character, Fate.DEAD):
        raise Refusal(f"{bold(character.name)} is dead. **Bring back** is on that condition, in `/dm condition`.")
    requests.close_all(act, character)
    characters.set_in_play(character, in_play=back)
    for hook in () if back else act.features.each_retirement:
        hook(act, character)
    act.log(f"{character.name} {'is back in play' if back else 'retired'}.")
    act.mail.announce(character.member_id, cards.retirement(character.name, retired=character.retired))


def roster(scene: Scene, number: int = 1) -> Card:
    """Names and players only: a class or a purse could say who spies."""
    everyone = select(Character).where(Character.campaign_id == scene.campaign.id)
    page = scene.page(everyone.order_by(Character.retired, Character.key), number, PAGE)
    players = scene.all(select(Member).where(Member.id.in_({each.member_id for each in page.items})))
    names = {player.id: player.name for player in players}
    rows = [(each.name, names[each.member_id], each.retired) for each in page.items]
    return cards.roster(scene.campaign.id, Page(rows, page.number, page.more))


def _turn_roster(scene: Scene, _: Campaign, press: Press) -> Card:
    return roster(scene, turned(press.arg)[0])


def _ledger(scene: Scene, character: Character, press: Press) -> Card:
    scene.require_control(character)
    lines = select(LedgerLine).where(LedgerLine.character_id == character.id).order_by(LedgerLine.seq.desc())
    page = scene.page(lines, turned(press.arg)[0], PAGE)
    units = {Unit.COIN: scene.settings.coin, Unit.ADVENTURE_XP: "XP", Unit.CONTRACT_XP: "contract XP"}
    rows = [(line.day, line.amount, units[line.unit], line.reason) for line in page.items]
    means = characters.means(scene, character)
    return cards.ledger(character.id, character.name, Page(rows, page.number, page.more), means)


def _sheet_form(scene: Scene, character: Character, _: Press) -> Form:
    scene.require_control(character)
    sheets.require_unlocked(scene)
    return cards.sheet_form(character.id, character.name, character.sheet, characters.means(scene, character))


def _save(act: Action, character: Character, press: Press) -> None:
    act.require_control(character)
    if press.arg != stamp(character.name, character.sheet):
        raise stale()
    changes = Edit(press.text("name"), None, press.text("abilities"), press.text("skills"), whole=True)
    _edit(
        act,
        character,
        replace(changes, classes=press.text("classes") or None, gold=press.text("gold") or None),
    )


def _edit(act: Action, character: Character, changes: Edit) -> None:
    if changed := sheets.apply(act, character, changes):
        act.mail.tell(character.member_id, cards.edited(character.name, changed))
    act.mail.reply(_sheet(act, character))


def _sheet(scene: Scene, character: Character) -> Card:
    return cards.sheet(
        character.id,
        character.name,
        scene.name_of(character.member_id),
        character.sheet,
        characters.means(scene, character),
        (character.xp, character.contract_xp),
        [(relation.name, relations.tier(scene, relation)) for relation in relations.of(scene, character)],
        retired=character.retired,
        editable=not sheets.is_locked(scene),
    )


FEATURE = Feature(
    controls=(
        Shows(cards.ROSTER, Campaign, _turn_roster, in_place=True),
        Shows(cards.LEDGER, Character, _ledger, in_place=True),
        Asks(cards.EDIT, Character, _sheet_form),
        Does(cards.SAVE, Character, _save, in_place=True),
    )
)
