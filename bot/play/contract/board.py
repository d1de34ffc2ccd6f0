"""Looking at a board. The first look in a month rolls it."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy import select

from bot.cards import notices
from bot.cards.card import Card, Form
from bot.cards.contract import board as cards
from bot.cards.decisions import Choices
from bot.cards.paging import Page, turned
from bot.cards.text import bold, counted
from bot.play.contract import guild, settlements, specials
from bot.play.contract.guild import GuildRequest
from bot.play.core import allowance, characters, decisions, facts
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.facts import Fact
from bot.play.core.refusal import Refusal, unavailable
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Contract, Decision, Posting, Settlement
from rules.contract import board
from rules.names import fold

PAGE = 8


@dataclass(frozen=True)
class BoardRequest(GuildRequest):
    kind = "contract.board"

    settlement: str

    def title(self, name: str) -> str:
        return cards.board_title(name)

    def vet(self, scene: Scene, character: Character | None) -> None:
        pass

    def needs(self, scene: Scene) -> list[Fact]:
        return [facts.classes(scene.rules)]

    def run(self, act: Action, character: Character) -> None:
        guild.require_member(act, character)
        if settlement := settlements.find(act, self.settlement):
            if not settlement.guild:  # The player may not know its name.
                raise Refusal(cards.no_guild(self.settlement))
            guild.require_welcome(act, character, settlement)
            act.mail.reply(_look(act, settlement, character))
            return
        decisions.drop_all(act, Decision.character_id == character.id, Decision.kind == UnknownPlace.kind)
        decision = decisions.ask_dms(act, UnknownPlace(self.settlement), character)
        act.log(f"{decision.title}, which waits for the DM.")
        act.mail.reply(notices.done("The DM has to say how big the place is. The board then comes by direct message."))


@dataclass(frozen=True)
class UnknownPlace(Question):
    kind = "contract.place"

    name: str

    def title(self, name: str) -> str:
        return cards.board_title(name)

    def card(self, scene: Scene, decision: Decision) -> Card:
        return cards.unknown_place(decision.title, self.name, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return cards.place_form(self.name, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "refuse":
            decisions.settle(act, decision, "No guild there.")
            act.mail.tell(character.member_id, notices.refusal(cards.no_guild(self.name)))
            return
        name = press.text("place")
        settlement = settlements.called(act, name) or settlements.write(act, name, press.text("population"), None)
        decisions.settle(act, decision, f"{bold(settlement.name)}, population {settlement.population:,}.")
        try:
            require_access(act, character, settlement)
        except Refusal as refusal:
            act.mail.tell(character.member_id, notices.refusal(str(refusal)))
        else:
            act.mail.tell(character.member_id, _look(act, settlement, character))


def look(act: Action, settlement: str, name: str | None) -> None:
    """A DM who names no character, and plays no assassin, sees the whole board."""
    character = characters.chosen(act, name)
    if act.is_dm and not name and not (character and guild.level(act, character)):
        act.mail.reply(_look(act, settlements.with_guild(act, settlement), None))
    else:
        BoardRequest(settlement).submit(act, character)


def turn(scene: Scene, settlement: Settlement, press: Press) -> Card:
    number, viewer = turned(press.arg)
    character = _viewer(scene, viewer, settlement)
    if settlement.month != settlements.month(scene):
        raise Refusal("A new month has begun. `/contract board` shows its board.")
    return _page(scene, settlement, character, number)


def show(scene: Scene, contract: Contract, press: Press) -> Card:
    settlement = scene.get(Settlement, contract.settlement_id)
    character = _viewer(scene, press.arg, settlement)
    if contract.id not in guild.on_board(scene, settlement, character):
        raise unavailable()
    return cards.in_full(_offers(scene, [contract], character)[0], settlement.name, press.arg, scene.settings.coin)


def require_access(scene: Scene, character: Character, settlement: Settlement) -> None:
    allowance.require_able(scene, character, action=False)
    guild.require_member(scene, character)
    guild.require_welcome(scene, character, settlement)


def places(scene: Scene, name: str | None) -> list[str]:
    character = characters.chosen(scene, name)
    return [*settlements.names(scene)] if scene.is_dm or (character and guild.level(scene, character)) else []


def _viewer(scene: Scene, viewer: str, settlement: Settlement) -> Character | None:
    if not viewer:
        scene.require_dm()
        return None
    character = scene.get(Character, int(viewer))
    scene.require_control(character)
    require_access(scene, character, settlement)
    return character


def _look(act: Action, settlement: Settlement, character: Character | None) -> Card:
    if settlement.month != settlements.month(act):
        _roll(act, settlement)
    return _page(act, settlement, character, 1)


def _roll(act: Action, settlement: Settlement) -> None:
    rule, month = act.rules.contract.board, settlements.month(act)
    specials.carry_over(act, settlement)
    levels = [board.target_level(rule, act.dice) for _ in range(board.how_many(rule, settlement.population, act.dice))]
    for number, level in enumerate(levels, settlement.targets):
        target = board.target(rule, settlement.key, number, level or 0)
        contract = Contract(settlement_id=settlement.id, month=month, key=fold(target.name), target=target)
        contract.special = level is None
        contract.state = Posting.DRAFT if contract.special else Posting.OPEN
        act.add(contract)
        if contract.special:
            decisions.ask_dms(act, specials.Draft(settlement.name), None, contract)
    settlement.month, settlement.targets = month, settlement.targets + len(levels)
    act.log(f"Rolled the board of {settlement.name}: {counted(len(levels), 'contract')}.")


def _page(scene: Scene, settlement: Settlement, character: Character | None, number: int) -> Card:
    ids = guild.on_board(scene, settlement, character)
    number = min(number, max(1, ceil(len(ids) / PAGE)))
    shown = ids[(number - 1) * PAGE :][:PAGE]
    contracts = sorted(scene.all(select(Contract).where(Contract.id.in_(shown))), key=lambda each: shown.index(each.id))
    next_board, viewer = settlement.month * scene.rules.month + 1, str(character.id) if character else ""
    heading = cards.Heading(settlement.id, settlement.name, len(ids), next_board, viewer, scene.settings.coin)
    return cards.board(heading, Page(_offers(scene, contracts, character), number, len(ids) > number * PAGE))


def _offers(scene: Scene, contracts: list[Contract], character: Character | None) -> list[cards.Offer]:
    if not character:
        return [cards.Offer(each.id, each.target) for each in contracts]
    return [
        cards.Offer(each.id, each.target, guild.fee(scene, character, each), chance)
        for each, chance in zip(contracts, guild.chances(scene, character, contracts), strict=True)
    ]
