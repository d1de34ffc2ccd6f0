"""The roll for an attempt, and all that it brings."""

from bot.cards import rolls, text
from bot.cards.card import Card, Field, Form, Style, TextBox, Tone, fields
from bot.cards.contract import odds
from bot.cards.decisions import Choices, prompt
from rules.check import Bonuses, worth
from rules.contract import failure
from rules.contract.defence import Save
from rules.contract.failure import Harm, Mishap, Turn
from rules.contract.reward import Coins, Gems, Haul, Item, Jewel, Loot
from rules.contract.terms import Percentile, Target
from rules.gather import MAX_METHOD


def title(name: str, target: str) -> str:
    return f"{name} strikes at {target}"


def success(
    name: str, result: Percentile, target: Target, fee: int, loot: Loot | None, xp: Bonuses, coin: str, *, kept: bool
) -> Card:
    """`kept` is whether the bot keeps the purse."""
    return Card(
        text.plain(title(name, target.name)),
        "",
        fields(
            Field("Success", odds.percentile(result)),
            Field("The fee" if kept else "The fee, to add to your own sheet", text.coins(fee, coin)),
            Field("Loot", _loot(loot, coin) if loot else ""),
            Field(f"{worth(xp):,} XP", rolls.bonuses(xp)),
        ),
        Tone.GOOD,
    )


def failed(name: str, result: Percentile, target: Target, mishap: Mishap, retry: int, coin: str) -> Card:
    """`retry` is what each failure takes off the chance."""
    again = f"While it is on `/contract board`, you can take it again, at a further {text.signed(retry)}."
    return Card(
        text.plain(title(name, target.name)),
        "",
        fields(
            Field(f"Failure, by {result.missed_by}", odds.percentile(result)),
            *map(_turn, mishap.turns),
            *map(_save, mishap.saves),
            Field("What comes of it", _harm(mishap.harm, coin)),
            Field("The contract", "" if isinstance(mishap.harm, failure.Killed | failure.Jailed) else again),
        ),
        Tone.BAD if mishap.harm else Tone.MIXED,
    )


def haul(found: Haul) -> str:
    """In plain words, for the ledger too."""
    match found:
        case Coins():
            return "coins"
        case Gems(values=values):
            return f"{text.counted(len(values), 'gem')} worth {' + '.join(f'{value:,}' for value in values)}"
        case Jewel(made_of=made_of, value=value):
            return f"jewelry of {made_of}, worth {value.total:,}"
        case Item():
            return "a map or a magic item"


def item_title(name: str, target: str) -> str:
    return f"{name} finds something on {target}"


def item_to_name(heading: str, choices: Choices) -> Card:
    ask = prompt("A map or a magic item", "Name it, and say what it is worth in XP.")
    return Card(text.plain(heading), "", (ask,), Tone.DM, (choices.ask("Write", "write", Style.MAIN),))


def item_form(choices: Choices) -> Form:
    what = TextBox("text", "What is it? The player will read this", MAX_METHOD, long=True)
    return choices.form("The find", "write", what, TextBox("xp", "Its XP, before any cut", 12, value="0"))


def _loot(loot: Loot, coin: str) -> str:
    match loot.haul:
        case None:
            return f"{odds.percentile(loot.luck)}: none."
        case Coins(roll):
            value = f"{rolls.price(roll, 0, '', coin)}, on top of the fee."
        case Gems(how_many, roll):
            value = f"{rolls.dice(how_many)}, {rolls.dice(roll)}. Add them to your own sheet."
        case Jewel(roll, _, priced):
            value = f"{rolls.dice(roll)}, {rolls.dice(priced)}. Add it to your own sheet."
        case Item():
            value = "The DM names it, and its XP comes then."
    kind = f"{', '.join(map(rolls.dice, loot.tables))}: **{text.plain(haul(loot.haul))}**"
    return text.lines(odds.percentile(loot.luck), kind, value)


def _turn(turn: Turn) -> Field:
    hid = turn.hiding
    hiding = f"Hiding: {odds.percentile(hid)}. {'Unseen.' if hid.made else 'Found.'}" if hid else None
    roll = rolls.total(turn.roll, turn.modifier) + (", for a wide miss" if turn.modifier else "")
    return Field(text.plain(turn.row.name), text.lines(roll, text.plain(turn.row.text), hiding))


def _save(save: Save) -> Field:
    needed = "A natural 1 fails." if save.roll.total == 1 else f"It takes {save.needed}."
    return Field(
        f"Save against {save.against}: {'made' if save.made else 'failed'}",
        text.lines(f"{rolls.total(save.roll, worth(save.bonuses))}. {needed}", rolls.bonuses(save.bonuses)),
    )


def _harm(harm: Harm | None, coin: str) -> str:
    match harm:
        case None | failure.Hurt(0, robbed=False):
            words = "You get away unharmed."
        case failure.Shamed(penalty):
            words = f"{text.signed(penalty)} to your attempts for a week."
        case failure.Hurt(lost, robbed):
            robbery = "You are robbed. The DM says of what." if robbed else None
            words = text.lines(f"You lose {lost} HP." if lost else None, robbery)
        case failure.Seen(bribe):
            words = f"Silence costs {rolls.price(bribe, 0, '', coin)}."
        case failure.Shunned(fewer):
            words = f"{rolls.total(fewer, 0)}% fewer contracts for a month."
        case failure.Jailed(weeks):
            words = f"Hard labor for {rolls.total(weeks, 0)} weeks."
        case failure.Recognised():
            words = "Whether they want revenge, only the DM knows."
        case failure.Branded(anew):
            words = f"You are {'scarred, and ' if anew else ''}robbed. The DM says of what."
        case failure.Killed(damage):
            words = f"{f'You lose {damage} HP. ' if damage else ''}This is your death, if the DM confirms it."
    return words
