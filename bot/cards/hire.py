"""Hiring a spy: the mission, the relations' answers, and the spy at work."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import character, rolls, text
from bot.cards.card import Button, Card, Field, Form, Option, Picker, Style, TextBox, Tone
from bot.cards.character import Means
from bot.cards.decisions import Choices, prompt
from bot.cards.spy import proposal
from bot.cards.spy.operation import wage
from rules.check import worth
from rules.hire import Answer, Spy
from rules.relations import Tier
from rules.ruleset import Danger, HireRule
from rules.sheet import Sheet
from rules.spy import Scheme

NOBODY = "nobody"


def title(name: str, target: str) -> str:
    return f"{name} seeks a spy for {target}"


@dataclass(frozen=True, slots=True)
class Asked:
    name: str
    tier: Tier
    sheet: Sheet
    described: bool


def mission(
    heading: str, briefing: proposal.Briefing, asked: Sequence[Asked], choices: Choices, *, double_pay: bool
) -> Card:
    people = text.bullets(
        f"{text.bold(each.name)}, {each.tier}: {character.classes(each.sheet) if each.described else 'details needed'}"
        for each in asked
    )
    to_do = "rate the danger" if all(each.described for each in asked) else "rate the danger, and say who they are"
    asks = (
        Field(f"Asks{', at double pay' if double_pay else ''}", people),
        prompt("Not rolled yet", f"Approve it to {to_do}."),
    )
    return proposal.for_approval(heading, briefing, asks, [choices.ask("Approve", "approve", Style.MAIN)], choices)


def box_for(relation_id: int, name: str, box: TextBox) -> TextBox:
    return replace(box, name=f"{box.name}:{relation_id}", label=f"{text.clip(name, 22)}: {box.label}")


def mission_form(rule: HireRule, danger: Danger, boxes: Sequence[TextBox], choices: Choices) -> Form:
    options = tuple(
        Option(each.capitalize(), each, f"{text.signed(rule.danger[each])} to be willing") for each in Danger
    )
    return choices.form(
        "The mission", "approve", Picker("danger", "How dangerous is it?", options, chosen=danger), *boxes
    )


def answers(heading: str, given: Sequence[Answer], rule: HireRule, coin: str) -> Card:
    found = any(each.willing for each in given)
    body = f"Each is willing on {rule.willing} or more." + ("" if found else " Nobody is, and the action is spent.")
    return Card(
        text.plain(heading), body, tuple(_answer(each, coin) for each in given), Tone.GOOD if found else Tone.BAD
    )


def pick(card: Card, given: Sequence[Answer], choices: Choices) -> Card:
    willing = [(number, each.spy) for number, each in enumerate(given) if each.willing]
    buttons = [choices.tap(f"Hire {spy.name}", str(number), Style.MAIN) for number, spy in willing]
    return card.adding(*buttons, choices.tap("Hire nobody", NOBODY))


def tracker_title(name: str, target: str) -> str:
    return f"{name}'s spy needs a tracker for {target}"


def needs_tracker(heading: str, scheme: Scheme, spy: Spy, set_tracker: Sequence[Button]) -> Card:
    ask = Field(f"{text.plain(spy.name)} has taken the job", "The first attempt comes with the next downtime.")
    return Card(text.plain(heading), proposal.aims(scheme), (ask,), Tone.DM, tuple(set_tracker))


def hired(name: str, spy: Spy, target: str, coin: str) -> Card:
    return Card(
        f"{text.plain(name)} hires {text.plain(spy.name)} to spy on {text.plain(target)}",
        f"From the next downtime on, the spy rolls for {wage(spy, coin)}. That takes no action. "
        "`/status` can dismiss them.",
        tone=Tone.GOOD,
    )


def paid(spy: Spy, surcharge: int, means: Means) -> Field:
    total = f"**{text.coins(spy.wage + surcharge, means.coin)}**"
    sum_ = f"{spy.wage:,} wage + {surcharge:,} surcharge = {total}" if surcharge else f"{total} in wages"
    return rolls.paid(sum_, taken=means.purse is not None)


def paused(spy: str, target: str, why: str, buttons: Sequence[Button]) -> Card:
    body = text.lines(why, "Nothing is paid. The spy tries again in the next downtime.")
    return Card(f"{text.plain(spy)} pauses on {text.plain(target)}", body, tone=Tone.MIXED, buttons=tuple(buttons))


def forecast(name: str, spy: str, target: str, cost: str, why_not: str | None) -> str:
    who = f"{text.plain(name)}'s spy {text.bold(spy)}"
    return f"{who} pauses. {why_not}" if why_not else f"{who} rolls on {text.plain(target)}, for {cost}."


def _answer(answer: Answer, coin: str) -> Field:
    spy = answer.spy
    return Field(
        f"{text.plain(spy.name)}: {'willing' if answer.willing else 'no'}",
        text.lines(
            rolls.total(answer.roll, worth(answer.bonuses)),
            rolls.bonuses(answer.bonuses),
            f"{character.classes(spy.sheet)}, at **{wage(spy, coin)}**" if answer.willing else None,
        ),
    )
