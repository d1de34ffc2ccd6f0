"""A scheme, as the DM is asked to approve it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.cards import rolls, text
from bot.cards.card import Button, Card, Field, Style, TextBox, Tone, fields
from bot.cards.decisions import Choices, prompt
from rules.check import Bonuses
from rules.spy import MAX_GOAL, MAX_PLAN, Scheme

GOAL_BOX = TextBox("goal", "What do you want to learn or do?", MAX_GOAL, "Find out who pays the smugglers")
PLAN_BOX = TextBox("plan", "What is your plan?", MAX_PLAN, "I sign on as a night porter", long=True)

SKILL = "skill:"


@dataclass(frozen=True, slots=True)
class Briefing:
    """What the DM needs to judge a scheme."""

    scheme: Scheme
    training: Bonuses
    added: Bonuses  # Since the DM last approved this operation.
    skills: Mapping[str, str]  # Those that could count, and when they do.
    troubles: Sequence[str]  # Those that stand with this target.


def title(name: str, target: str) -> str:
    return f"{name} spies on {target}"


def aims(scheme: Scheme) -> str:
    return text.lines(f"**Goal:** {text.plain(scheme.goal)}", scheme.plan and f"**Plan:** {text.plain(scheme.plan)}")


def for_approval(
    heading: str, briefing: Briefing, asks: Sequence[Field], approve: Sequence[Button], choices: Choices
) -> Card:
    scheme = briefing.scheme
    counts = {skill: skill in scheme.skills for skill in briefing.skills}
    skills = (
        f"{skill}, {briefing.skills[skill]}: **{'counts' if on else 'not counted'}**" for skill, on in counts.items()
    )
    return Card(
        text.plain(heading),
        aims(scheme),
        fields(
            Field("Brings", rolls.bonuses(briefing.training + scheme.advantages)),
            Field("New this time", ", ".join(text.plain(bonus.reason) for bonus in briefing.added)),
            Field("Does the plan rely on a skill?", text.bullets(skills)),
            Field("Troubles with this target", ", ".join(map(text.plain, briefing.troubles))),
            *asks,
        ),
        Tone.DM,
        (
            *approve,
            *(
                choices.tap(f"{'Drop' if on else 'Count'} {skill}", f"{SKILL}{on:d}{skill}")
                for skill, on in counts.items()
            ),
            *([choices.ask("Strike", "strike")] if scheme.advantages else []),
            choices.ask("Refuse", "refuse"),
        ),
    )


def new_operation(heading: str, briefing: Briefing, set_tracker: Sequence[Button], choices: Choices) -> Card:
    ask = prompt("A new operation", "Approve it to set the tracker, and the dice fall at once.")
    return for_approval(heading, briefing, [ask], set_tracker, choices)


def change_of_plan(heading: str, briefing: Briefing, choices: Choices) -> Card:
    ask = prompt("A change of plan", "Approve the change, and the dice fall at once.")
    return for_approval(heading, briefing, [ask], [choices.tap("Approve", "approve", Style.MAIN)], choices)
