"""Research. Whatever the DM picks for a complication, the player is sent the same."""

from collections.abc import Sequence

from bot.cards import clock_desk, rolls, text
from bot.cards.card import Card, Form, Option, Picker, Style, TextBox, Tone
from bot.cards.character import Means
from bot.cards.clocks import Known
from bot.cards.decisions import Choices, prompt
from rules.check import Band, Check
from rules.clock import Ticks
from rules.clock_text import MAX_WALL
from rules.gather import MAX_METHOD
from rules.ruleset import Effect, RollRule, Trouble
from rules.spy import MAX_TARGET
from rules.trouble_table import MAX_TEXT

SOURCES_BOX = TextBox("sources", "Which sources do you consult?", MAX_METHOD, "The temple archive", long=True)

_MEANINGS = {Band.LOW: "a tick, and a complication", Band.MIDDLE: "a tick", Band.HIGH: "a tick here, and one elsewhere"}


def title(name: str, question: str) -> str:
    return f"{name} researches: {question}"


def rolled(name: str, question: str, sources: str, check: Check, rule: RollRule) -> Card:
    body = f"**Sources:** {text.plain(sources)}" if sources else ""
    roll = rolls.graded(rule, check, _MEANINGS[check.band])
    return Card(text.plain(title(name, question)), body, (roll,), rolls.TONES[check.band])


def spare_title(name: str) -> str:
    return f"{name} has a tick for another question"


def spare_tick(heading: str, others: Sequence[Known], choices: Choices) -> Card:
    buttons = tuple(choices.tap(each.question, str(each.id), Style.MAIN) for each in others)
    words = "Pick the question that gains it." if others else "No other is open, so propose a new one."
    propose = (choices.ask("Propose a question", "propose", Style.MAIN),)
    return Card(text.plain(heading), "", (prompt("A lucky find", words),), Tone.GOOD, buttons or propose)


def question_form(choices: Choices) -> Form:
    return choices.form("A new question", "propose", TextBox("question", "What do you want to know?", MAX_TARGET))


def complication_title(name: str, question: str) -> str:
    return f"{name} meets a complication: {question}"


def complication(heading: str, known: Known, ticks: Ticks, choices: Choices, *, false_tick: bool, wall: bool) -> Card:
    ask = prompt("Pick one", "The player is not told which.")
    return Card(text.plain(heading), "", (ask,), Tone.DM, dial=clock_desk.whole_dial(ticks, known.done)).adding(
        choices.tap("Enemies hear of it", "enemies"),
        choices.ask("A false tick", "false") if false_tick else None,
        choices.ask("A wall", "wall") if wall else None,
        choices.ask("My own", "own"),
    )


def false_form(choices: Choices) -> Form:
    box = TextBox(
        "text", "The false clue, as the player will read it", MAX_TEXT, "It goes before the last tick", long=True
    )
    return choices.form("A false tick", "false", box)


def wall_form(ticks: Ticks, steps: Sequence[int], choices: Choices) -> Form:
    options = tuple(Option(f"Tick {step}", str(step), ticks[step - 1].text or "") for step in steps)
    box = TextBox("text", "What does it take? The player will read it", MAX_WALL, "A source from inside the order")
    return choices.form("A wall", "wall", box, Picker("step", "Before which tick?", options, chosen=str(steps[0])))


def own_form(choices: Choices) -> Form:
    return choices.form(
        "Your own complication", "own", TextBox("text", "What happens? (DMs only)", MAX_TEXT, long=True)
    )


def hook(question: str, words: str) -> Trouble:
    if words:
        return Trouble("A complication", f"From research into “{question}”: {words}", Effect.HOOK)
    return Trouble("Enemies have heard", f"Word is out of the research into “{question}”.", Effect.HOOK)


def settled(question: str) -> Card:
    return Card(f"The complication: {text.plain(question)}", "The DM has settled it. You may find out how in time.")


def not_yet(question: str) -> Card:
    return Card(text.plain(question), "It is waiting for an answer. After that, `/research` rolls.", tone=Tone.MIXED)


def kept(means: Means) -> Card:
    return Card("", "Nothing is rolled, and your action is kept.", means.fields(), Tone.DONE)
