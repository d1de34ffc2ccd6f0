import pytest

from bot.demo.dice import LoadedDice


@pytest.fixture
def dice():
    """Scripted dice, all of which the test must roll."""
    yield (loaded := LoadedDice())
    assert not loaded.faces
