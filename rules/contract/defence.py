"""What an assassin rolls to get out of trouble: saving throws, and Hide in Shadows."""

from dataclasses import dataclass

from rules.check import Bonuses, worth
from rules.contract.tables import HideRule, Poison, SaveRule
from rules.contract.terms import Chance, itemised
from rules.dice import Dice, Rolled, handful
from rules.names import fold
from rules.schema import band
from rules.sheet import Peril, Sheet, value_of

DEXTERITY = "DEX"


@dataclass(frozen=True, slots=True)
class Assassin:
    sheet: Sheet
    level: int
    hp: int  # As things stand.
    scarred: bool = False

    @property
    def most_hp(self) -> int:
        return self.sheet.hp or self.hp

    @property
    def dexterity(self) -> int:
        return value_of(self.sheet.abilities, DEXTERITY) or 10


@dataclass(frozen=True, slots=True)
class Save:
    against: Peril
    roll: Rolled
    bonuses: Bonuses
    needed: int

    @property
    def made(self) -> bool:
        return self.roll.total > 1 and self.roll.total + worth(self.bonuses) >= self.needed


def save(rule: SaveRule, who: Assassin, against: Peril, dice: Dice, poison: Poison | None = None) -> Save:
    """Against a poison, only its own modifier counts."""
    parts = {
        f"{DEXTERITY} {who.dexterity}": band(rule.dexterity, who.dexterity),
        "worn magic": who.sheet.magic or 0,
        "no armor": 0 if who.sheet.armor else rule.unarmored,
    }
    needed = value_of(who.sheet.saves, against) or band(rule.needed[against], who.level)
    return Save(against, handful(1, 20, dice), itemised({poison.name: poison.save} if poison else parts), needed)


def hiding(rule: HideRule, who: Assassin) -> Chance:
    """A figure among the sheet's skills is the whole chance."""
    if (own := value_of(who.sheet.skills, rule.skill)) is not None:
        return Chance(own)
    typed = _letters(who.sheet.race or "")
    race = max((each for each in rule.race if typed.endswith(_letters(each))), key=len, default="")
    parts = {race: rule.race.get(race, 0), f"{DEXTERITY} {who.dexterity}": band(rule.dexterity, who.dexterity)}
    return Chance(band(rule.chance, who.level), itemised(parts))


def _letters(race: str) -> str:
    return fold(race).replace("-", "")
