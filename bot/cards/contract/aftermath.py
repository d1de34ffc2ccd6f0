"""The choices that a failed attempt leaves: a bribe, a robbery, a death, a way out of jail."""

from collections.abc import Sequence

from bot.cards import conditions, rolls, text
from bot.cards.card import Address, Button, Card, Field, Form, Style, TextBox, Tone, fields
from bot.cards.character import who_input
from bot.cards.contract import odds
from bot.cards.decisions import Choices, prompt
from rules.contract.failure import Reaction
from rules.contract.tables import Corpse
from rules.contract.terms import Chance, Percentile
from rules.dice import Rolled
from rules.gather import MAX_METHOD
from rules.ruleset import Effect, Trouble

ESCAPE = "escape"
ASK_PLEA = "ask-plea"
PLEA = "plea"


def bribe_title(name: str, settlement: str) -> str:
    return f"{name} must pay, or leave {settlement}"


def bribe(heading: str, owed: int, months: str, coin: str, choices: Choices) -> Card:
    ask = prompt(
        f"Silence costs {text.coins(owed, coin)}",
        f"Refuse, and you are barred for {months} months. No answer through the next downtime is a refusal.",
    )
    return Card(text.plain(heading), "", (ask,), Tone.MIXED, _pay_or_refuse(choices))


def revenge(target: str) -> Trouble:
    return Trouble("Revenge", f"{target} knows who tried, and wants revenge.", Effect.HOOK)


def reaction(name: str, target: str, rolled: Reaction) -> Card:
    """For the DMs."""
    verdict = "**revenge follows**" if rolled.revenge else "no revenge follows"
    hidden = Field("The reaction, hidden from the player", f"{rolls.dice(rolled.roll)}: {verdict}.")
    return Card(f"{text.plain(target)} has seen {text.plain(name)}", "", (hidden,), Tone.DM)


def robbery_title(name: str) -> str:
    return f"{name} is robbed"


def robbery(heading: str, purse: Field, choices: Choices) -> Card:
    ask = prompt("What were they carrying?", "All the valuables on them are taken.")
    return Card(text.plain(heading), "", fields(purse, ask), Tone.DM, (choices.ask("Write", "write", Style.MAIN),))


def robbery_form(choice: str, choices: Choices) -> Form:
    goods = TextBox("goods", "Anything else taken", MAX_METHOD, "A silver dagger", long=True, required=False)
    return choices.form("What was taken", choice, TextBox("coins", "Coins taken", 20, value="0"), goods)


def losses(coins: int, goods: str, coin: str, *, taken: bool) -> str:
    purse = f"{text.coins(coins, coin)}{'' if taken else ', to take off your own sheet'}" if coins else None
    return f"Taken: {'; '.join(filter(None, (purse, text.plain(goods)))) or 'nothing'}."


def death_title(name: str) -> str:
    return f"{name} is killed"


def death(heading: str, roll: Rolled, corpse: Corpse, purse: Field, choices: Choices) -> Card:
    body = Field("The body", f"{rolls.dice(roll)}: {conditions.CORPSES[corpse]}")
    ask = prompt("Nothing is applied yet", "Confirm asks what was taken. Spared, they live on with 1 HP.")
    buttons = (choices.ask("Confirm", "confirm", Style.DANGER), choices.tap("Spare them", "spare"))
    return Card(text.plain(heading), "", fields(body, purse, ask), Tone.DM, buttons)


def confirm_revival(condition_id: int, name: str) -> Card:
    return Card(
        f"Bring {text.plain(name)} back?",
        conditions.CORPSES[Corpse.DESTROYED],
        tone=Tone.DM,
        buttons=(Button("Confirm", Address(conditions.REVIVE, condition_id, "anyway"), Style.DANGER),),
    )


def cell(shown: conditions.Shown, used: int, tries: int, chance: Chance, price: int) -> Card:
    """The button names the tries used, so that a double tap uses one."""
    left = f"Tries left: {tries}, each at {odds.chance(chance)}." if tries else "No try is left."
    return Card(
        f"{text.plain(shown.holder)} is at hard labor",
        conditions.meaning(shown),
        (
            Field("Escape, as a fugitive", f"{left} Each week brings another."),
            Field("Release", f"Another character can buy it for {text.coins(price, shown.coin)}."),
        ),
        Tone.MIXED,
    ).adding(
        Button("Try to escape", Address(ESCAPE, shown.id, str(used)), Style.MAIN) if tries else None,
        Button("Ask for release", Address(ASK_PLEA, shown.id)),
    )


def escape(name: str, result: Percentile) -> Card:
    outcome = Field("Over the wall" if result.made else "Caught", odds.percentile(result))
    return Card(f"{text.plain(name)} tries to escape", "", (outcome,), Tone.GOOD if result.made else Tone.BAD)


def plea_form(condition_id: int, names: Sequence[str]) -> Form:
    return Form(
        "Ask for release", Address(PLEA, condition_id), (who_input("Who is asked? They learn where you are", names),)
    )


def plea_title(name: str, prisoner: str) -> str:
    return f"{name} is asked to buy {prisoner} out of jail"


def plea(heading: str, price: int, coin: str, choices: Choices) -> Card:
    ask = prompt(f"It costs {text.coins(price, coin)}", "The price falls as the sentence is served.")
    return Card(text.plain(heading), "", (ask,), Tone.MIXED, _pay_or_refuse(choices))


def _pay_or_refuse(choices: Choices) -> tuple[Button, ...]:
    return choices.tap("Pay", "pay", Style.MAIN), choices.tap("Refuse", "refuse")
