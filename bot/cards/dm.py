"""What a DM hands out: awards and relations."""

from collections.abc import Sequence

from bot.cards import text
from bot.cards.card import Card, Style, Tone
from bot.cards.character import Means, classes
from bot.cards.decisions import Choices, prompt
from rules.dice.entered import Throw
from rules.relations import Tier
from rules.sheet import Sheet, spell


def award_parts(xp: int, gold: int, actions: int, coin: str) -> str:
    parts = ((xp, "XP"), (gold, coin), (actions, "action" if actions == 1 else "actions"))
    return ", ".join(f"{text.signed(amount)} {unit}" for amount, unit in parts if amount)


def award(name: str, parts: str, reason: str, means: Means, *, coins_elsewhere: bool) -> Card:
    note = "The purse is not kept here, so note the coins on the character's own sheet." if coins_elsewhere else None
    return Card(
        f"{text.plain(name)}: {text.plain(parts)}",
        text.lines(text.plain(reason), note),
        means.fields(),
        Tone.GOOD,
    )


def relation(name: str, who: str, tier: Tier) -> Card:
    use = None if tier is Tier.STRANGER else "Name them in `/gather` or `/spy` where they can help, or `/hire` them."
    return Card(f"{text.plain(name)} and {text.plain(who)}", text.lines(f"The relation is now: **{tier}**.", use))


def described(who: str, sheet: Sheet) -> Card:
    skills = text.plain(spell(sheet.skills)) if sheet.skills else None
    body = text.lines(classes(sheet), skills, "A spy who is at work keeps the terms that they were hired on.")
    return Card(text.plain(who), body, tone=Tone.DM)


def claim(name: str, player: str, choices: Choices) -> Card:
    buttons = (choices.tap("Approve", "approve", Style.MAIN), choices.tap("Refuse", "refuse"))
    ask = prompt("Is it theirs?", "They get its sheet and its journal.")
    return Card(f"{text.plain(player)} claims {text.plain(name)}", "", (ask,), Tone.DM, buttons)


def entered(throws: Sequence[Throw], minutes: int) -> Card:
    if not throws:
        return Card("", "The bot rolls your dice again.", tone=Tone.DONE)
    return Card(
        "Dice from the table",
        text.lines(
            text.bullets(f"{each.notation} {list(each.faces)}" for each in throws),
            f"The first thing that you do in the next {minutes} minutes which rolls such dice uses these, such as "
            "`/gather character:` or **Approve**. The bot rolls any others.",
        ),
        tone=Tone.DM,
    )


def unused(throws: Sequence[Throw]) -> Card:
    listed = text.bullets(f"{each.notation} {list(each.faces)}" for each in throws)
    advice = "Enter each roll as the card shows it, such as `2d6 4 5`. `/dm undo` takes this one back."
    return Card("These dice from the table fitted no roll", text.lines(listed, advice), tone=Tone.DM)
