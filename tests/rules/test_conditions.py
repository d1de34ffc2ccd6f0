import pytest
from pydantic import TypeAdapter

from rules.conditions import Aftermath, Fate, Heat, Lasting, StandingPrice, Stonewall, Troubled
from rules.dice import Rolled
from rules.ruleset import Effect, Trouble
from rules.settings import Activity


@pytest.mark.parametrize(
    ("condition", "name", "sort", "about"),
    [
        (StandingPrice(Activity.SPY, Rolled("1d6 × 50", (6,), 300)), "Price to spy", "price", "spy"),
        (Troubled("the Mint", Trouble("Whispers", "", Effect.SUSPICION)), "Whispers", "suspicion", "the Mint"),
        (Stonewall("the Mint", 150), "A bribe is wanted", "stonewall", "the Mint"),
        (Stonewall("the Mint"), "Silent sources", "stonewall", "the Mint"),
        (Heat("the Mint", 3), "Heat", "heat", "the Mint"),
        (Aftermath(Fate.JAILED, "Gullport"), "Hard labor", "hard labor", "Gullport"),
    ],
)
def test_a_condition_has_a_name_and_comes_back_from_storage_as_itself(condition, name, sort, about):
    stored = TypeAdapter(Lasting)
    assert stored.validate_json(stored.dump_json(condition)) == condition
    assert (condition.name, condition.sort, condition.about) == (name, sort, about)
