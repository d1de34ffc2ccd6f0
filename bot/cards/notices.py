"""Cards about the conversation itself: refusals, failures, and messages that did not arrive."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import text
from bot.cards.card import Address, Button, Card, Style, Tone

READ = "read"
SHOW = "show"
NUDGE = "nudge"

FAILURE = Card(
    "That did not work",
    "Something went wrong on the bot's side. Try again in a moment, and tell whoever hosts the bot if it "
    "keeps happening.",
    tone=Tone.BAD,
)
OUTAGE = Card(
    "The bot cannot reach its records",
    "All that was done before is safe. Try again in a few minutes, after a look at `/status`, and tell whoever hosts "
    "the bot if it goes on.",
    tone=Tone.BAD,
)
STOPPING = Card("", "The bot is stopping, so that was not done. Try again in a minute.", tone=Tone.MIXED)
TOO_SLOW = Card("", "That form took too long to open. Try again.", tone=Tone.MIXED)


def refusal(reason: str, buttons: Sequence[Button] = ()) -> Card:
    return Card("", reason, tone=Tone.MIXED, buttons=tuple(buttons))


def too_fast(seconds: int) -> Card:
    return refusal(f"You are going too fast, so that was not done. Try again in {text.counted(seconds, 'second')}.")


def done(words: str) -> Card:
    return Card("", words, tone=Tone.DONE)


def typed_back(typed: Sequence[str]) -> list[Card]:
    return [Card("What you typed", "\n\n".join(map(text.plain, typed)), tone=Tone.DONE)] if typed else []


def held(count: int, campaign_id: int, *, is_dm: bool) -> Card:
    return Card(
        f"{text.counted(count, 'message')} could not be delivered",
        "Nothing is lost. If your direct messages are closed, allow them in this server's privacy settings"
        + (", or work from `/dm inbox`." if is_dm else ". Clues are in your `/journal` as well."),
        tone=Tone.MIXED,
        buttons=(Button("Read", Address(READ, campaign_id), Style.MAIN),),
    )


def not_posted(channel_id: int) -> Card:
    return done(f"The bot could not post this in {text.channel(channel_id)}. `/campaign check` can say why.")


def dm_channel_dropped(channel_id: int) -> Card:
    return Card(
        "Secrets go by direct message again",
        f"Who can read {text.channel(channel_id)} has changed, or the bot cannot post there. "
        "To use it again, confirm it with `/campaign dm action:Use a DM channel`.",
        tone=Tone.DM,
    )


def showable(card: Card, entry_id: int, arg: str) -> Card:
    return replace(card, showable=True).adding(Button("Show the table", Address(SHOW, entry_id, arg)))


def for_the_table(card: Card) -> Card:
    return Card(card.title, card.body, tuple(field for field in card.fields if not field.private), card.tone)


def nudge_button(character_id: int) -> Button:
    return Button("Nudge the DM", Address(NUDGE, character_id))


def nudge(name: str) -> Card:
    return Card(
        f"{text.plain(name)} is out of actions",
        "`/dm advance` opens the next downtime for everyone. `/dm award` can grant one character an action.",
        tone=Tone.DM,
    )


def stamped(cards: Sequence[Card], campaign: str, day: int) -> tuple[Card, ...]:
    """Name the campaign under the last card, for people who play in more than one."""
    *rest, last = cards
    footer = " · ".join(filter(None, (last.footer, campaign, f"Day {day}")))
    return (*(replace(card, footer="") for card in rest), replace(last, footer=footer))
