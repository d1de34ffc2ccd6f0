"""Setting a campaign up, and checking that it works."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import Address, Button, Card, Field, Style, Tone, fields
from rules.settings import Activity, Settings

SET = "set"
USE_DM_CHANNEL = "dm-channel"

TEST_MESSAGE = Card(
    "Secrets will come here",
    "You run this campaign. Hidden rolls and players' requests arrive like this one, and also wait in `/dm inbox`.",
    tone=Tone.DM,
)


@dataclass(frozen=True, slots=True)
class Survey:
    """What Discord says about a channel."""

    channel_id: int
    missing: tuple[str, ...]  # Permissions that the bot lacks there.
    readers: tuple[str, ...]  # Mentions of the roles and people who can view it.
    public: bool
    seal: str  # Changes whenever the channel's readers may have.


def founded(campaign_id: int, name: str, home: int, *, is_default: bool) -> Card:
    where = "anywhere on this server" if is_default else f"in {text.channel(home)} and its threads"
    return Card(
        f"{text.plain(name)} is ready",
        f"You are its DM. Players can `/gather` at once, {where}; `/help` teaches the game. "
        "I am sending you a direct message, to see that secrets can reach you.",
        (
            Field("Each week", "Each character has one action. `/dm advance` moves on a week, and gives another."),
            Field("Each game", "`/dm briefing` prepares it, and `/dm session` logs XP and coins."),
            Field("Settings", "`/campaign settings` has them all. These are the ones that tables change most:"),
        ),
        Tone.GOOD,
        _switches(campaign_id, Settings()),
    )


def settings(campaign_id: int, chosen: Settings) -> Card:
    actions = f"{chosen.actions} for each downtime" if chosen.actions else "no limit"
    bank = f", and up to {chosen.bank} can be banked" if chosen.actions and chosen.bank else ""
    activities = ", ".join(f"`/{activity}`" for activity in Activity if chosen.allows(activity))
    return Card(
        "Settings",
        text.lines(
            f"**Actions:** {actions}{bank}",
            f"**A downtime opens:** {'with each week of the calendar' if chosen.weekly else 'when a DM opens one'}",
            f"**Activities:** {activities or 'none'}",
            f"**Gathering rolls:** {'after a DM approves' if chosen.ask_first else 'at once'}, "
            f"{'posted for the table' if chosen.open_rolls else 'in private'}",
            f"**A failed gather:** {'may give a stray rumor' if chosen.stray_rumors else 'gives nothing'}",
            f"**Styles:** {chosen.gather_style} for gathering, {chosen.spy_style} for spying",
            f"**Research and the clocks style roll:** {chosen.clock_roll}",
            f"**Spies use the modifiers of:** {chosen.system}",
            f"**Contracts:** {'take' if chosen.adventure_first else 'need no'} recent XP from adventure, and a lesser "
            f"target cuts {'all their XP' if chosen.cut_all_xp else 'the XP for loot'}",
            f"**In searches:** ones {'cancel' if chosen.ones_cancel else 'do not cancel'}, and tens count "
            f"{'twice' if chosen.tens_twice else 'once'}",
            f"**Sheets:** kept by {'the DM' if chosen.lock_sheets else 'the players'}",
            f"**Coin:** {text.plain(chosen.coin)}",
        ),
        (Field("To change these", "Use the options of `/campaign settings`, or a button below."),),
        tone=Tone.DM,
        buttons=_switches(campaign_id, chosen),
    )


def _switches(campaign_id: int, chosen: Settings) -> tuple[Button, ...]:
    def button(label: str, setting: str, value: int) -> Button:
        return Button(label, Address(SET, campaign_id, f"{setting}:{value}"))

    return (
        button("No limit on actions", "actions", 0) if chosen.actions else button("One action each", "actions", 1),
        button("Roll at once", "ask_first", 0) if chosen.ask_first else button("Ask me first", "ask_first", 1),
        button("Unlock sheets", "lock_sheets", 0) if chosen.lock_sheets else button("Lock sheets", "lock_sheets", 1),
    )


def check(
    dms: Sequence[str],
    home: int,
    places: Sequence[int],
    is_default: bool,
    dm_channel: int | None,
    problems: Sequence[str],
    *,
    tested: bool,
) -> Card:
    played = [*map(text.channel, places), *(["wherever no other campaign is"] if is_default else [])]
    secrets = text.channel(dm_channel) if dm_channel else "Each DM, by direct message"
    test = "A test message is on its way. If it fails, your next command says so." if tested else None
    return Card(
        "Some things need mending" if problems else "The bot has the permissions that it needs",
        text.bullets(problems),
        fields(
            Field("DMs", ", ".join(map(text.plain, dms)), inline=True),
            Field("Home channel", text.channel(home), inline=True),
            Field("Played in", ", ".join(played)),
            Field("Secrets go to", text.lines(secrets, test)),
        ),
        Tone.MIXED if problems else Tone.GOOD,
    )


def channel_problem(channel_id: int, survey: Survey | None) -> str | None:
    if not survey:
        return f"{text.channel(channel_id)} is gone or archived. `/campaign channel` sets another home."
    if survey.missing:
        return f"In {text.channel(channel_id)}, the bot lacks {', '.join(f'**{name}**' for name in survey.missing)}."
    return None


def confirm_dm_channel(campaign_id: int, survey: Survey) -> Card:
    return Card(
        "Send every secret to this channel?",
        f"Whoever can read {text.channel(survey.channel_id)} will see every hidden roll, and so will anyone who is "
        "later given one of these roles. If its permissions change, I go back to direct messages.",
        (Field("It can be read by", ", ".join(survey.readers)),),
        Tone.DM,
        (
            Button(
                "Confirm",
                Address(USE_DM_CHANNEL, campaign_id, f"{survey.channel_id}:{survey.seal}"),
                Style.DANGER,
            ),
        ),
    )


def staffing(by: str, who: str, *, is_dm: bool) -> Card:
    return Card(
        "A new DM" if is_dm else "A DM steps down",
        f"{text.plain(who)} is {'now' if is_dm else 'no longer'} a DM of this campaign, by order of {text.plain(by)}.",
        tone=Tone.DM,
    )


def takeover(by: str) -> Card:
    body = f"Its DMs were away, so {text.plain(by)} used Manage Server to become a DM, and now sees its secrets."
    return Card("This campaign was taken over", body, tone=Tone.MIXED)
