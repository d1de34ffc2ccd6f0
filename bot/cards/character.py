"""Sheets, purses and ledgers."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards import text
from bot.cards.card import MAX_OPTIONS, Address, Button, Card, Field, Form, Option, Picker, TextBox, Tone, fields
from bot.cards.paging import Page, paged
from rules.names import MAX_NAME
from rules.relations import Tier
from rules.sheet import Ratings, Sheet, spell

EDIT = "edit-sheet"
SAVE = "save-sheet"
LEDGER = "ledger"
ROSTER = "roster"

NAME_BOX = TextBox("name", "Your character's name", MAX_NAME)
CLASSES_BOX = TextBox("classes", "Classes and levels", 200, "Thief 5, or Fighter 3/Assassin 4, or none")
HP_BOX = TextBox("hp", "Maximum hit points", 3)
ARMOR_BOX = TextBox("armor", "Armor worn on a job", 40, "Leather, or none")
MAGIC_BOX = TextBox("magic", "Bonus to saves from worn magic and armor", 3, value="0")
RACE_BOX = TextBox("race", "Race", 40, value="Human")


def ability_box(name: str) -> TextBox:
    return TextBox("score", f"{name} score", 2, "Such as 14")


def who_input(label: str, names: Sequence[str]) -> TextBox | Picker:
    """A name is typed where there are too many to pick from."""
    options = tuple(Option(name, name) for name in names)
    return (
        TextBox("who", label, MAX_NAME)
        if names[MAX_OPTIONS:]
        else Picker("who", label, options, chosen=None if names[1:] else names[0])
    )


def skills_box(untrained: Ratings) -> TextBox:
    return TextBox("skills", " and ".join(each.name for each in untrained), 200, value=spell(untrained))


@dataclass(frozen=True, slots=True)
class Means:
    """What a character has to spend. None is a purse that is kept elsewhere, or no limit on actions."""

    purse: int | None
    actions: int | None
    coin: str

    def purse_field(self) -> Field:
        """Empty for a purse that is kept elsewhere."""
        return Field(
            "Purse", "" if self.purse is None else text.coins(self.purse, self.coin), inline=True, private=True
        )

    def fields(self) -> tuple[Field, ...]:
        actions = "No limit" if self.actions is None else f"{self.actions} left"
        return fields(self.purse_field(), Field("Actions", actions, inline=True, private=True))


def sheet(
    character_id: int,
    name: str,
    player: str,
    written: Sheet,
    means: Means,
    xp: tuple[int, int],
    relations: Sequence[tuple[str, Tier]],
    *,
    retired: bool,
    editable: bool,
) -> Card:
    edit = [Button("Edit", Address(EDIT, character_id))] if editable else []
    return Card(
        text.plain(name),
        text.lines(classes(written), f"{'Out of play. ' if retired else ''}Played by {text.plain(player)}"),
        fields(
            Field("Purse", "Not kept here" if means.purse is None else "", inline=True),
            *means.fields(),
            Field("Adventure XP", f"{xp[0]:,}", inline=True),
            Field("Contract XP", f"{xp[1]:,}" if xp[1] else "", inline=True),
            Field("Abilities", spell(written.abilities) if written.abilities else ""),
            Field("Skills", text.plain(spell(written.skills)) if written.skills else ""),
            Field("For contracts", text.plain("; ".join(f"{part} {it}" for part, it in _body(written).items() if it))),
            Field("Relations", text.bullets(f"{text.plain(who)}: {tier}" for who, tier in relations)),
        ),
        buttons=(*edit, Button("Ledger", Address(LEDGER, character_id))),
    )


def sheet_form(character_id: int, name: str, written: Sheet, means: Means) -> Form:
    spelt = "" if written.classes is None else spell(written.classes, "/")
    purse = "not kept" if means.purse is None else f"{means.purse:,}"
    return Form(
        f"Edit {name}",
        Address(SAVE, character_id, text.stamp(name, written)),
        (
            TextBox("name", "Name", MAX_NAME, value=name),
            TextBox("classes", CLASSES_BOX.label, 200, CLASSES_BOX.hint, spelt, required=False),
            TextBox("abilities", "Abilities", 200, "INT 14, WIS 9", _spelt(written, "abilities"), required=False),
            TextBox("skills", "Skills", 1500, "Disguise 2, Culture 1", _spelt(written, "skills"), required=False),
            TextBox("gold", f"Purse (now {purse})", 20, "500 sets it, +50 adds, blank keeps it", required=False),
        ),
    )


def sheet_changes(before: tuple[str, Sheet, int | None], after: tuple[str, Sheet, int | None]) -> list[str]:
    def parts(name: str, written: Sheet, purse: int | None) -> dict[str, str]:
        return {
            "name": name,
            "classes": "not given" if written.classes is None else spell(written.classes, "/"),
            "abilities": spell(written.abilities),
            "skills": spell(written.skills),
            "purse": "not kept" if purse is None else f"{purse:,}",
        } | {part: value or "not given" for part, value in _body(written).items()}

    old, new = parts(*before), parts(*after)
    return [f"{part} {old[part]} → {new[part]}" for part in old if old[part] != new[part]]


def edited(name: str, changes: Sequence[str]) -> Card:
    return Card(f"Changes to {text.plain(name)}", text.bullets(map(text.plain, changes)), tone=Tone.DONE)


def introduction(name: str, player: str, written: Sheet, means: Means) -> Card:
    body = text.lines(f"Played by {text.plain(player)}", classes(written))
    return Card(f"New character: {text.plain(name)}", body, fields(means.purse_field()), Tone.DM)


def retirement(name: str, *, retired: bool) -> Card:
    if retired:
        return Card(f"{text.plain(name)} has retired", "The sheet and the journal stay readable.", tone=Tone.DONE)
    return Card(f"{text.plain(name)} is back in play", tone=Tone.DONE)


def paid(payer: str, amount: int, payee: str | None, reason: str, means: Means) -> Card:
    title = f"{text.plain(payer)} paid {text.coins(amount, means.coin)}"
    note = "Add it to your own sheet." if means.purse is None else None
    return Card(
        f"{title} to {text.plain(payee)}" if payee else title,
        text.lines(text.plain(reason), note),
        fields(means.purse_field()),
        Tone.DONE,
    )


def ledger(character_id: int, name: str, page: Page[tuple[int, int, str, str]], means: Means) -> Card:
    body = "\n".join(
        f"Day {day} · **{text.signed(amount)} {text.plain(unit)}** · {text.plain(reason)}"
        for day, amount, unit, reason in page.items
    )
    card = Card(f"{text.plain(name)}'s ledger", body or "No coins or XP have moved yet.", fields(means.purse_field()))
    return paged(card, page, LEDGER, character_id)


def roster(campaign_id: int, page: Page[tuple[str, str, bool]]) -> Card:
    body = text.bullets(
        f"{text.bold(name)}, {text.plain(player)}{' (out of play)' if retired else ''}"
        for name, player, retired in page.items
    )
    card = Card("Characters", body or "Nobody yet. `/character create` needs only a name.")
    return paged(card, page, ROSTER, campaign_id)


def classes(written: Sheet) -> str | None:
    if written.classes is None:
        return None
    return text.plain(spell(written.classes, " / ")) if written.classes else "No class"


def _body(written: Sheet) -> dict[str, str | None]:
    return {
        "HP": str(written.hp) if written.hp else None,
        "armor": None if written.armor is None else "worn" if written.armor else "none",
        "worn magic": None if written.magic is None else text.signed(written.magic),
        "race": written.race,
        "saves": _spelt(written, "saves"),
        "henchman": "yes" if written.henchman else None,
    }


def _spelt(written: Sheet, part: str) -> str:
    return spell(ratings) if (ratings := getattr(written, part)) else ""
