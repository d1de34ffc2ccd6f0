"""What comes of a failed attempt. The dice fall in this order: the row, any save, then the row's own dice."""

from dataclasses import dataclass

from rules.contract import defence
from rules.contract.defence import Assassin, Save
from rules.contract.tables import Corpse, FailureRule, Hush, Mischance, Row
from rules.contract.terms import Percentile, try_for
from rules.dice import Dice, Rolled, handful, pick, throw
from rules.schema import band
from rules.sheet import Peril

MAX_TURNS = 20  # On the table, for one who keeps failing to hide.

_PERILS = {
    Mischance.WOUND: Peril.WANDS,
    Mischance.ARREST: Peril.PETRIFICATION,
    Mischance.POISON: Peril.POISON,
    Mischance.BEATING: Peril.PETRIFICATION,
    Mischance.SCAR: Peril.PETRIFICATION,
    Mischance.DEATH: Peril.DEATH,
}


@dataclass(frozen=True, slots=True)
class Turn:
    roll: Rolled
    modifier: int
    row: Row
    hiding: Percentile | None


@dataclass(frozen=True, slots=True)
class Shamed:
    penalty: int


@dataclass(frozen=True, slots=True)
class Hurt:
    lost: int
    robbed: bool = False


@dataclass(frozen=True, slots=True)
class Seen:
    bribe: Rolled
    by_watch: bool


@dataclass(frozen=True, slots=True)
class Shunned:
    fewer: Rolled


@dataclass(frozen=True, slots=True)
class Jailed:
    weeks: Rolled


@dataclass(frozen=True, slots=True)
class Recognised:
    """Whether revenge follows is rolled apart, for the DMs alone."""


@dataclass(frozen=True, slots=True)
class Branded:
    """Robbed and scarred, or only robbed if there is a scar already."""

    anew: bool


@dataclass(frozen=True, slots=True)
class Killed:
    damage: int | None = None


type Harm = Shamed | Hurt | Seen | Shunned | Jailed | Recognised | Branded | Killed


@dataclass(frozen=True, slots=True)
class Mishap:
    turns: tuple[Turn, ...]
    saves: tuple[Save, ...]
    harm: Harm | None


@dataclass(frozen=True, slots=True)
class Reaction:
    roll: Rolled
    revenge: bool


def suffer(rule: FailureRule, who: Assassin, target_level: int, missed_by: int, dice: Dice) -> Mishap:
    turns = _turns(rule, who, rule.bad_miss_adds if missed_by > rule.bad_miss else 0, dice)
    effect = turns[-1].row.effect
    poison = band(rule.poisons, target_level) if effect is Mischance.POISON else None
    saves = [defence.save(rule.saves, who, _PERILS[effect], dice, poison)] if effect in _PERILS else []
    if saves and saves[0].made:
        return Mishap(turns, (*saves,), None)
    if effect is Mischance.SCAR and who.scarred:
        saves.append(defence.save(rule.saves, who, Peril.DEATH, dice))
        return Mishap(turns, (*saves,), Branded(anew=False) if saves[1].made else Killed())
    return Mishap(turns, (*saves,), _harm(rule, effect, who, target_level, dice))


def hush(rule: FailureRule, *, by_watch: bool) -> Hush:
    return rule.watch if by_watch else rule.witness


def reaction(rule: FailureRule, dice: Dice) -> Reaction:
    roll = handful(1, 100, dice)
    return Reaction(roll, roll.total <= rule.revenge)


def corpse(rule: FailureRule, dice: Dice) -> tuple[Rolled, Corpse]:
    return pick(rule.corpse, dice)


def _turns(rule: FailureRule, who: Assassin, modifier: int, dice: Dice) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    while len(turns) < MAX_TURNS:
        roll = throw(rule.dice, dice)
        row = band(rule.rows, roll.total + modifier)
        hiding = try_for(defence.hiding(rule.hide, who), dice) if row.effect is Mischance.HIDE else None
        turns.append(Turn(roll, modifier, row, hiding))
        if not hiding or hiding.made:
            break
    return tuple(turns)


def _harm(rule: FailureRule, effect: Mischance, who: Assassin, target_level: int, dice: Dice) -> Harm | None:  # noqa: C901
    """With any save failed."""
    harm: Harm | None
    match effect:
        case Mischance.SHAME:
            harm = Shamed(rule.shame)
        case Mischance.WOUND:
            harm = _damaged(who, who.most_hp * rule.wound // 100)
        case Mischance.WITNESS | Mischance.WATCH:
            price = hush(rule, by_watch=(by_watch := effect is Mischance.WATCH))
            harm = Seen(_with_levels(throw(price.bribe, dice), target_level, price.die_per_level, dice), by_watch)
        case Mischance.DROUGHT:
            harm = Shunned(handful(1, 100, dice))
        case Mischance.ARREST:
            harm = Jailed(_with_levels(throw(rule.jail.weeks, dice), target_level, rule.jail.die_per_level, dice))
        case Mischance.RECOGNISED:
            harm = Recognised()
        case Mischance.BEATING:
            harm = Hurt(max(0, who.hp - max(1, who.most_hp * rule.beaten_to // 100)), robbed=True)
        case Mischance.SCAR:
            harm = Branded(anew=True)
        case Mischance.DEATH:
            harm = Killed()
        case Mischance.POISON:
            damage = band(rule.poisons, target_level).damage
            harm = Killed() if damage is None else _damaged(who, damage)
        case Mischance.HIDE | Mischance.ESCAPE:
            harm = None
    return harm


def _damaged(who: Assassin, damage: int) -> Harm:
    return Hurt(damage) if damage < who.hp else Killed(damage)


def _with_levels(base: Rolled, levels: int, sides: int, dice: Dice) -> Rolled:
    if not levels:
        return base
    more = handful(levels, sides, dice)
    return Rolled(f"{base.notation} + {more.notation}", base.faces + more.faces, base.total + more.total)
