"""What a success brings. The dice fall in this order: the chance of loot, its kind, its value."""

from dataclasses import dataclass

from rules.check import Bonus, Bonuses, Ground, worth
from rules.contract.tables import Difficulty, Find, LootRule, Valuable, XpRule
from rules.contract.terms import Chance, Percentile, Target, try_for
from rules.dice import Dice, Rolled, handful, pick, throw
from rules.schema import band


@dataclass(frozen=True, slots=True)
class Coins:
    roll: Rolled


@dataclass(frozen=True, slots=True)
class Gems:
    how_many: Rolled
    roll: Rolled
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Jewel:
    roll: Rolled
    made_of: str
    value: Rolled


@dataclass(frozen=True, slots=True)
class Item:
    """A map or a magic item, which the DM names and values."""


type Haul = Coins | Gems | Jewel | Item


@dataclass(frozen=True, slots=True)
class Loot:
    luck: Percentile
    tables: tuple[Rolled, ...] = ()
    haul: Haul | None = None

    @property
    def value(self) -> int:
        match self.haul:
            case Coins(roll) | Jewel(value=roll):
                return roll.total
            case Gems(values=values):
                return sum(values)
            case Item() | None:
                return 0


def loot(rule: LootRule, target: Target, dice: Dice) -> Loot | None:
    """None where there is no chance of any."""
    if not (chance := rule.chance_per_level * target.level):
        return None
    if not (luck := try_for(Chance(chance), dice)).made:
        return Loot(luck)
    first, find = pick(rule.finds, dice)
    if find is not Find.VALUABLES:
        return Loot(luck, (first,), Item() if find is Find.ITEM else Coins(handful(target.level, rule.coin_die, dice)))
    second, valuable = pick(rule.valuables, dice)
    return Loot(luck, (first, second), _gems(rule, dice) if valuable is Valuable.GEMS else _jewel(rule, dice))


def xp(rule: XpRule, level: int, target: Target, fee: int, found: int, *, cut_all: bool) -> Bonuses:
    """Itemised. `found` is the value of the loot."""
    difficulty = target.special.difficulty if target.special else Difficulty.SIMPLE
    deed = rule.per_level * target.level + rule.per_level_above * (target.level - level)
    parts = {
        f"the assassination ({difficulty})": max(0, int(deed * rule.difficulty[difficulty])),
        "the fee": fee,
        "combat": band(rule.combat, target.level),
    } | ({"the loot": found} if found else {})
    earned = tuple(Bonus(Ground.RULE, reason, value) for reason, value in parts.items())
    subject = worth(earned) if cut_all else found
    lost = subject - cut(subject, level, target.level)
    why = f"{'all' if cut_all else 'the loot'} is cut to {target.level}/{level}, for a lesser target"
    return (*earned, Bonus(Ground.RULE, why, -lost)) if lost else earned


def cut(points: int, level: int, target_level: int) -> int:
    return points * target_level // level if target_level < level else points


def _gems(rule: LootRule, dice: Dice) -> Gems:
    how_many = throw(rule.gems, dice)
    roll = handful(how_many.total, 100, dice)
    return Gems(how_many, roll, tuple(band(rule.gem_values, face) for face in roll.faces))


def _jewel(rule: LootRule, dice: Dice) -> Jewel:
    roll = handful(1, 100, dice)
    piece = band(rule.jewelry, roll.total)
    return Jewel(roll, piece.made_of, throw(piece.value, dice))
