import pytest

from rules.dice import entered, parse, throw
from rules.dice.rolling import Forewarned
from rules.errors import RuleError


@pytest.mark.parametrize("typed", ["2d6 4 5; d100 100", " 2D6: 4, 5 1d%=100 ", "2d6 [4 + 5]; d% [100];"])
def test_dice_from_the_table_as_people_type_them(typed):
    assert [(each.notation, each.faces) for each in entered.read(typed)] == [("2d6", (4, 5)), ("1d100", (100,))]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "then its faces"), ("4 5", "then its faces"), ("d6 1 and more", "then its faces"), ("2d6 9", "1 to 6"),
     ("2d6 4", "1 to 6"), ("d6 1 2", "1 to 6"), ("d6 0", "1 to 6"), ("d6 7", "1 to 6")],
)  # fmt: skip
def test_faces_that_the_dice_cannot_show_are_refused(typed, cause):
    with pytest.raises(RuleError, match=cause):
        entered.read(typed)


def test_dice_that_wait_for_a_roll_are_told_which_one_is_coming():
    class Waiting(Forewarned):
        def expect(self, formula):
            self.face = 4 if str(formula) == "2d6" else 1

        def randint(self, low, high):
            return self.face

    assert throw(parse("2d6"), Waiting()).faces == (4, 4)
