"""A free roll, with every die."""

from bot.cards import text
from bot.cards.card import Card, Tone
from rules.dice import Roll
from rules.dice.formula import Pool, spell, spell_pool
from rules.dice.rolling import Handful


def rolled(roll: Roll, label: str | None) -> Card:
    handfuls = iter(roll.handfuls)
    working = spell(roll.formula.root, lambda pool: f"{spell_pool(pool)} [{_faces(pool, next(handfuls))}]")
    return Card(text.plain(label or ""), f"{working} = **{result(roll)}**")


def result(roll: Roll) -> str:
    root, total = roll.formula.root, f"{roll.total:,}".replace("-", "−")
    if isinstance(root, Pool) and root.target:
        return f"{total} success{'' if roll.total == 1 else 'es'}"
    return f"{total} {roll.formula.unit}".rstrip()


def for_dms(roll: Card, roller: str, *, blind: bool) -> Card:
    who = f"{text.plain(roller)} rolled, and {'cannot see' if blind else 'sees'} the result."
    return Card(
        roll.title or ("A blind roll" if blind else "A private roll"),
        text.lines(who, roll.body),
        tone=Tone.DM,
    )


def blind(roll: Roll, label: str | None) -> Card:
    return Card(text.plain(label or ""), f"You rolled {roll.formula}. Only the DM sees how it fell.", tone=Tone.DONE)


def _faces(pool: Pool, handful: Handful) -> str:
    dropped = set(handful.dropped)

    def face(position: int, value: int) -> str:
        shown = f"{value}!" if pool.explodes and value == pool.sides else str(value)
        if position in dropped:
            return f"~~{shown}~~"
        return f"**{shown}**" if pool.target and pool.target.met_by(value) else shown

    return ", ".join(face(position, value) for position, value in enumerate(handful.faces))
