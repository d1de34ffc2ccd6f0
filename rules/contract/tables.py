"""The shape of the ruleset's part on contracts. A table keyed by numbers is read with `band`."""

from enum import StrEnum
from fractions import Fraction

from pydantic import PositiveInt

from rules.schema import Notation, Rule
from rules.sheet import Peril


class Difficulty(StrEnum):
    SIMPLE = "simple"
    DIFFICULT = "difficult"
    EXTRAORDINARY = "extraordinary"


class Find(StrEnum):
    COINS = "coins"
    VALUABLES = "valuables"
    ITEM = "item"


class Valuable(StrEnum):
    GEMS = "gems"
    JEWELRY = "jewelry"


class Corpse(StrEnum):
    RECOVERED = "recovered"
    TAKEN = "taken"
    DESTROYED = "destroyed"


class Mischance(StrEnum):
    """What a row of the failure table does."""

    SHAME = "shame"
    WOUND = "wound"
    WITNESS = "witness"
    WATCH = "watch"
    DROUGHT = "drought"
    HIDE = "hide"
    ESCAPE = "escape"
    ARREST = "arrest"
    POISON = "poison"
    RECOGNISED = "recognised"
    BEATING = "beating"
    SCAR = "scar"
    DEATH = "death"


class Grid(Rule):
    """A row for each assassin level, and a column for each band of target levels. 0 is a dash."""

    columns: tuple[int, ...]
    rows: dict[int, tuple[int, ...]]


class BoardRule(Rule):
    people_per_die: PositiveInt
    die: PositiveInt
    hamlet: int
    hamlet_die: PositiveInt
    level: Notation
    special: int
    carry_over: int
    given_names: tuple[str, ...]
    surnames: tuple[str, ...]
    stations: dict[int, tuple[str, ...]]


class XpRule(Rule):
    per_level: int
    per_level_above: int
    difficulty: dict[Difficulty, Fraction]
    combat: dict[int, int]


class Jewelry(Rule):
    value: Notation
    made_of: str


class LootRule(Rule):
    chance_per_level: int
    finds: tuple[Find, ...]
    coin_die: PositiveInt
    valuables: tuple[Valuable, ...]
    gems: Notation
    gem_values: dict[int, int]
    jewelry: dict[int, Jewelry]


class Row(Rule):
    name: str
    text: str
    effect: Mischance


class Hush(Rule):
    """The price of having been seen."""

    bribe: Notation
    die_per_level: PositiveInt
    months: Notation


class Poison(Rule):
    name: str
    save: int
    damage: int | None = None  # None is death.


class SaveRule(Rule):
    needed: dict[Peril, dict[int, int]]
    dexterity: dict[int, int]
    unarmored: int


class HideRule(Rule):
    skill: str
    chance: dict[int, int]
    race: dict[str, int]
    dexterity: dict[int, int]


class JailRule(Rule):
    weeks: Notation
    die_per_level: PositiveInt
    escape_per_level: int
    release_per_week: int


class FailureRule(Rule):
    dice: Notation
    bad_miss: int
    bad_miss_adds: int
    rows: dict[int, Row]
    shame: int
    wound: int
    beaten_to: int
    scar_charisma: int
    scar_disguise: int
    revenge: int
    corpse: tuple[Corpse, ...]
    witness: Hush
    watch: Hush
    jail: JailRule
    poisons: dict[int, Poison]
    saves: SaveRule
    hide: HideRule


class ContractRule(Rule):
    assassin: str
    top_level: PositiveInt
    xp_per_level: int
    retry: int
    time_die: PositiveInt
    day_from: int
    chance: Grid
    fee: Grid
    board: BoardRule
    xp: XpRule
    loot: LootRule
    failure: FailureRule
