"""A character's own odds, from nothing but what their player knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import select

from bot.cards import odds as cards
from bot.cards.card import Card
from bot.cards.text import bold, coins
from bot.play.contract import guild, jobs, taking
from bot.play.core import characters
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Scene
from bot.play.infiltration import heat
from bot.play.search import finding
from bot.play.spy import operation as operations
from bot.play.styles import spies_by_clocks
from bot.store.models import Character, Contract, Search, SearchRound
from rules import check, infiltration, odds, spy
from rules.check import Bonus, Bonuses, Ground
from rules.dice import parse
from rules.dice.spread import spread
from rules.ruleset import CheckRule, Side
from rules.search import pool
from rules.search.hunt import Searcher
from rules.settings import Activity, Style, System
from rules.sheet import value_of
from rules.spy import Scheme

RECALLED = 30  # Rounds, in which to find each opponent's latest pool.


@dataclass(frozen=True, slots=True)
class Asked:
    activity: Activity
    about: str = ""
    edges: int = 0
    bribe: int = 0
    against: int | None = None


def of_dice(notation: str, need: int | None) -> Card:
    return cards.dice(formula := parse(notation), spread(formula), need)


def of_activity(scene: Scene, asked: Asked, name: str | None) -> Card:
    character, rules = characters.required(scene, name), scene.rules
    heading = f"{character.name}'s odds to {asked.activity}"
    if asked.activity is Activity.CONTRACT:
        return _contract(scene, character, asked.about)
    if asked.activity is Activity.SEARCH:
        return _search(scene, character, asked)
    if asked.activity is Activity.RESEARCH:
        return _by_ability(scene, character, heading, rules.research.ability)
    if asked.activity is Activity.SPY:
        return _spy(scene, character, heading, asked)
    if scene.settings.gather_style is Style.CLOCKS:
        return _by_ability(scene, character, heading, rules.rumors.ability)
    steps = asked.bribe // rules.gather.bribe_step
    bribe = (Bonus(Ground.BRIBE, "", steps),) if steps else ()
    more = f"With one more edge, or {coins(rules.gather.bribe_step, scene.settings.coin)} more in bribes"
    return _capped(heading, rules.gather.check, cards.GATHER, _edges(rules.gather.check, asked) + bribe, more)


def _spy(scene: Scene, character: Character, heading: str, asked: Asked) -> Card:
    rules = scene.rules
    if spies_by_clocks(scene, character, asked.about):
        absences = infiltration.absences(rules.infiltration, heat.of(scene, character, asked.about))
        return _by_ability(scene, character, heading, rules.infiltration.ability, absences)
    if character.sheet.classes is None and scene.settings.system is System.DND:
        raise Refusal(f"That depends on {bold(character.name)}'s classes. `/character edit` sets them.")
    operation = operations.against(scene, character, asked.about)
    scheme = operation.scheme if operation else Scheme("")
    bonuses = spy.training(rules.spy, scene.settings.system, character.sheet, scheme) + scheme.advantages
    return _capped(heading, rules.spy.check, cards.SPY, bonuses + _edges(rules.spy.check, asked), "With one more edge")


def _edges(rule: CheckRule, asked: Asked) -> Bonuses:
    return (Bonus(Ground.RULE, "further edges and relations", asked.edges * rule.edge),) if asked.edges else ()


def _capped(heading: str, rule: CheckRule, meanings: Sequence[str], bonuses: Bonuses, more: str) -> Card:
    better = odds.bands(rule, (*bonuses, Bonus(Ground.EDGE, "", rule.edge)))
    return cards.check(heading, rule, meanings, bonuses, odds.bands(rule, bonuses), (more, better))


def _by_ability(scene: Scene, character: Character, heading: str, ability: str, others: Bonuses = ()) -> Card:
    if value_of(character.sheet.abilities, ability) is None:
        raise Refusal(f"That depends on {bold(character.name)}'s {ability}. `/character edit` sets it.")
    rule = scene.rules.clock_rolls[scene.settings.clock_roll]
    bonuses = check.ability(scene.rules.abilities, character.sheet, ability) + others
    return cards.check(heading, rule, cards.GRADES, bonuses, odds.bands(rule, bonuses), None)


def _contract(scene: Scene, character: Character, target: str) -> Card:
    if target:
        guild.require_member(scene, character)
        contract, plan = taking.find(scene, character, target, ""), 0
    else:
        contract, plan = scene.get(Contract, (job := jobs.required(scene, character)).contract_id), job.modifier
    [chance] = guild.chances(scene, character, [contract], plan)
    wide = min(100, max(0, 100 - chance.total - scene.rules.contract.failure.bad_miss))
    return cards.attempt(character.name, contract.target.name, chance, Fraction(wide, 100))


def _search(scene: Scene, character: Character, asked: Asked) -> Card:
    search, me = finding.part_in(scene, finding.live(scene), asked.about, character.name)
    hunt, rule = search.hunt, scene.rules.search
    basic = pool.traits(rule, me.side, "", "")
    if lacking := [name for name in basic if value_of(character.sheet.skills, name) is None]:
        raise Refusal(f"That depends on {' and '.join(lacking)}. `/character edit` sets skills.")
    own, shown = sum(each.value for each in pool.rated(character.sheet.skills, basic)), _shown_pools(scene, search)
    guess = own if asked.against is None else asked.against

    def dice(who: Searcher, mine: int) -> int:
        return mine if who.key == me.key else shown.get(who.key, guess)

    now, more = (
        odds.search(
            rule,
            scene.settings,
            {side: [dice(who, mine) for who in hunt.side(side)] for side in Side},
            hunt.attempt,
            hunt.victories,
        )
        for mine in (own, own + 1)
    )
    pools = [
        f"{who.name}: {dice(who, own)}{'' if who.key in (me.key, *shown) else ', a guess'}"
        for side in Side
        for who in hunt.side(side)
    ]
    return cards.search(character.name, search.quarry, me.side, pools, now, more)


def _shown_pools(scene: Scene, search: Search) -> dict[str, int]:
    """Others' sheets are not the player's to read, but the dice that the channel has seen are."""
    latest = select(SearchRound.result).where(SearchRound.search_id == search.id).order_by(SearchRound.seq.desc())
    rounds = reversed(scene.all(latest.limit(RECALLED)))
    return {play.key: len(play.check.roll.faces) for each in rounds for play in each.plays if play.check}
