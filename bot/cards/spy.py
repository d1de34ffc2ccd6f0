"""Spying: proposals, attempts and trackers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards import journal, rolls, text
from bot.cards.card import Card, Field, Form, Option, Picker, Style, TextBox, Tone, fields
from bot.cards.character import Means
from bot.cards.decisions import Choices
from rules.check import Band, Bonuses
from rules.clock import MAX_CLUE, MAX_TICKS
from rules.dice import Rolled
from rules.ruleset import SpyRule
from rules.spy import MAX_GOAL, MAX_PLAN, Attempt, Drawn, Scheme

GOAL_BOX = TextBox("goal", "What do you want to learn or do?", MAX_GOAL, "Find out who pays the smugglers")
PLAN_BOX = TextBox("plan", "What is your plan?", MAX_PLAN, "I sign on as a night porter", long=True)

_MEANINGS = {Band.LOW: "Trouble, and no step", Band.MIDDLE: "A step, then trouble", Band.HIGH: "A step"}


@dataclass(frozen=True, slots=True)
class Progress:
    """All that a player may know of a tracker."""

    done: int
    steps: int

    def __str__(self) -> str:
        return f"{'●' * self.done}{'○' * (self.steps - self.done)} {self.done} of {self.steps}"


def title(name: str, target: str) -> str:
    return f"{name} spies on {target}"


def proposal(name: str, scheme: Scheme, training: Bonuses, added: Bonuses | None, choices: Choices) -> Card:
    """`added` is None for a new operation, and otherwise what is new since the DM last approved it."""
    is_new = added is None
    question = "Approve it to set the tracker" if is_new else "Approve the change"
    return Card(
        text.plain(title(name, scheme.target)),
        text.lines(f"**Goal:** {text.plain(scheme.goal)}", f"**Plan:** {text.plain(scheme.plan)}"),
        fields(
            Field("Brings", rolls.bonuses(training + scheme.advantages)),
            Field("New this time", ", ".join(text.plain(bonus.reason) for bonus in added or ())),
            Field("A new operation" if is_new else "A change of plan", f"{question}, and the dice fall at once."),
        ),
        Tone.DM,
        (
            (choices.ask if is_new else choices.tap)("Approve", "approve", Style.MAIN),
            *([choices.ask("Strike", "strike")] if scheme.advantages else []),
            choices.ask("Refuse", "refuse"),
        ),
    )


def tracker_form(target: str, existing: Sequence[tuple[int, str, int]], choices: Choices) -> Form:
    trackers = tuple(Option(name, str(clock_id), text.counted(steps, "step")) for clock_id, name, steps in existing)
    shapes = (Option("A clue at each step", "layers"), Option("One payoff at the end", "payoff"))
    steps_hint = f"1 to case a joint, about 7 for an inner circle; {MAX_TICKS} at most"
    clues_hint = "One line for each step, or the payoff. Leave any out, and I ask when it is reached."
    attach = Picker("existing", "Or use a tracker that you have", trackers, required=False)
    return choices.form(
        f"Tracker for {target}",
        "approve",
        TextBox("steps", "How many steps?", 2, steps_hint, required=not trackers),
        Picker("shape", "What does it give?", shapes, chosen="layers"),
        TextBox("clues", "Clues", MAX_CLUE, clues_hint, long=True, required=False),
        TextBox("surcharge", "Surcharge on each attempt", 15, "Extra coins, for high society", required=False),
        *([attach] if trackers else []),
    )


def refuse_form(choices: Choices) -> Form:
    return choices.form("Refuse", "refuse", TextBox("why", "Tell the player why", 500, long=True, required=False))


def refused(name: str, target: str, why: str, means: Means) -> Card:
    body = text.lines(text.plain(why), "The action is back, and nothing was paid.")
    return Card(f"Refused: {text.plain(title(name, target))}", body, means.fields())


def attempted(
    name: str,
    scheme: Scheme,
    attempt: Attempt,
    price: Rolled,
    surcharge: int,
    progress: Progress,
    rule: SpyRule,
    means: Means,
) -> Card:
    return Card(
        text.plain(title(name, scheme.target)),
        f"**Goal:** {text.plain(scheme.goal)}",
        fields(
            rolls.check(rule.check, attempt.check, _MEANINGS[attempt.check.band]),
            Field("Tracker", str(progress)),
            _trouble(attempt.drawn) if attempt.drawn else None,
            rolls.paid(rolls.price(price, surcharge, "surcharge", means.coin), taken=means.purse is not None),
        ),
        rolls.TONES[attempt.check.band],
    )


def for_player(attempt: Card, progress: Progress, means: Means, *, awaits_clue: bool) -> Card:
    next_step = text.lines(
        "The DM writes what this step gives. It will come by direct message." if awaits_clue else None,
        "The operation is complete."
        if progress.done == progress.steps
        else "`/spy` on the same target makes the next attempt.",
    )
    return attempt.adding(*means.fields(), Field("Next", next_step, private=True))


def for_dms(attempt: Card) -> Card:
    return replace(attempt, tone=Tone.DM)


def with_clue(attempt: Card, clue: str) -> Card:
    return attempt.adding(Field("The clue", journal.sent(clue, None)))


def account(name: str, scheme: Scheme, attempt: Attempt, cost: int, progress: Progress) -> str:
    """Plain text, for the log."""
    trouble = f" Trouble: {attempt.drawn.trouble.name}." if attempt.drawn else ""
    result = f"Scored {attempt.check.total}, for {cost:,} coins, and stands at {progress.done} of {progress.steps}."
    return f"{title(name, scheme.target)}. {result}{trouble}"


def provenance(progress: Progress) -> str:
    return f"From spying · step {progress.done} of {progress.steps}"


def step_title(name: str, target: str, progress: Progress) -> str:
    return f"{name} reaches step {progress.done} of {progress.steps} on {target}"


def step_to_write(heading: str, goal: str, progress: Progress, choices: Choices) -> Card:
    last = progress.done == progress.steps
    return Card(
        text.plain(heading),
        text.lines(f"**Goal:** {text.plain(goal)}", "What is the payoff?" if last else "What do they learn?"),
        tone=Tone.DM,
        buttons=(choices.ask("Write", "write", Style.MAIN),),
    )


def step_form(progress: Progress, written: str, choices: Choices) -> Form:
    return choices.form(f"Step {progress.done} of {progress.steps}", "write", *journal.clue_inputs("", written))


def operations(items: Sequence[tuple[str, Progress]]) -> Field:
    return Field("Spying", text.bullets(f"{text.bold(target)} {progress}" for target, progress in items))


def troubles(items: Sequence[tuple[str, str]]) -> Field:
    return Field("Troubles", text.bullets(f"{text.bold(name)}, with {text.plain(target)}" for name, target in items))


def _trouble(drawn: Drawn) -> Field:
    return Field(
        f"Trouble: {text.plain(drawn.trouble.name)}", f"{rolls.dice(drawn.roll)}: {text.plain(drawn.trouble.text)}"
    )
