"""Dice: the notation, and rolling it."""

from rules.dice.formula import Formula
from rules.dice.notation import parse
from rules.dice.rolling import Dice, Roll, Rolled, handful, pick, roll, throw

__all__ = ["Dice", "Formula", "Roll", "Rolled", "handful", "parse", "pick", "roll", "throw"]
