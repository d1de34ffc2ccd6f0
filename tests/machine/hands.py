"""Running commands, tapping controls and filling in forms on both twins, with whatever is least tried first."""

from collections import Counter
from dataclasses import dataclass

from hypothesis import note

from bot.demo.seen import Seen
from bot.demo.table import reply_to
from rules.conditions import Fate
from tests.machine import moves
from tests.support.crowd import at_once, deliver
from tests.support.storage import dump, query

# Who tries another person's buttons: somebody with no part in what they concern.
INTRUDERS = {"Ana": "Ben", "Ben": "Ana", "Dana": "Zed", "Eli": "Zed", "Zed": "Dana"}
# These show whoever taps them their own, so there is nothing to refuse.
FOR_ANYONE = ("roster:", "read:", "inbox:")
# A search is public, and its buttons act for whoever taps them.
FOR_ANYONE += ("search:", "search-roll:", "search-pass:", "search-on:", "ask-join:", "case")
# Another player may have been joined to the question, or have reminders of their own.
OF_COLLEAGUES = ("question:", "leave:", "ask-source:", "quiet:")
SHARED_VERBS = ("ask", "decide", "operation", "condition", "question", "change-clock", "ask-clock")


@dataclass(frozen=True)
class Control:
    """A button or a menu's option, as each twin has it."""

    name: str
    kind: str
    cards: tuple[Seen, ...]
    ids: tuple[str, ...]
    values: tuple[str | None, ...]


def controls(*cards):
    """Those that both twins offer. A DM's list can differ by a hidden row."""

    def offered(card):
        found = {}
        for each in card.controls:
            verb = each["custom_id"].partition(":")[0]
            for option in each.get("options") or [each]:
                holder = option.get("description", "").partition(",")[0] if verb == "condition" else ""
                found.setdefault((verb, option["label"], holder), (each["custom_id"], option.get("value")))
        return found

    first, second = map(offered, cards)
    found = []
    for key in (each for each in first if each in second):
        (verb, label, _), (ids, values) = key, zip(first[key], second[key], strict=True)
        # A decision's choices share two verbs, and the rows of some menus lead to different cards.
        choice = label if values[0] else f"{label} beside {cards[0].buttons[-2:]}"
        kind = f"{verb} {choice}" if verb in SHARED_VERBS else verb
        found.append(Control(label, kind, cards, ids, values))
    return found


class Hands:
    def __init__(self, twins, played, tried):
        self.twins, self.played = twins, played
        self.tried = Counter(tried)

    def least_tried(self, rng, options, key=str):
        return min(options, key=lambda option: self.tried[key(option)] + 2 * rng.random())

    async def run(self, rng, who, command, options, *, annex=False):
        """Returns each twin's reply, once any form has been filled in."""
        note(f"{who}{' in the annex' if annex else ''}: /{command} {options}")
        self._count(f"/{command}")

        def start(twin):
            typed = {name: twin.typed(value) for name, value in options.items()}
            if "file" in typed:
                typed["file"] = ("notes.md", typed["file"].encode())
            return twin.table.people[who].start(command, twin.table.annex if annex else None, **typed)

        return await self._finish(rng, who, await self._checked(rng, who, start))

    async def suggest(self, rng, who, command, option):
        self._count(f"/{command} {option}")
        filled = moves.sometimes(rng, character=rng.choice(moves.CHARACTERS))
        takes = {each.name for each in self.registered()[command].parameters} - {option}
        filled = {name: value for name, value in filled.items() if name in takes}
        await self.twins.do(rng, lambda twin: twin.table.people[who].suggest(command, option, **filled))

    async def tap(self, rng, who, control, *, careless=True):
        note(f"{who}: {control.name}")
        self.tried[control.kind] += 1
        self.played.add(control.ids[0].partition(":")[0])
        results = await self._checked(rng, who, lambda twin: self._press(twin, who, control))
        return await self._finish(rng, who, results, careless=careless)

    async def intrude(self, rng, who, control):
        """Somebody else sends the same tap, and the same form. Nothing changes, and they are told nothing."""
        if control.ids[0].startswith(FOR_ANYONE) and ":players" not in control.ids[0]:
            return
        intruder, before = rng.choice([INTRUDERS[who], "Sam"]), dump(self.twins.first.table)
        if control.ids[0].startswith(OF_COLLEAGUES):
            intruder = "Sam"
        if _waits_on(self.twins.first, intruder, control):  # A DM can see, and answer, what waits on a player.
            return
        note(f"{intruder}, on {who}'s card: {control.name}")
        await self.twins.do(rng, lambda twin: _forged(twin, intruder, self._press(twin, who, control)))
        if control.ids[0].startswith(("ask", "edit-", "new-")):
            forms = await self.twins.do(rng, lambda twin: self._press(twin, who, control))
            if all(form.modal for form in forms):
                submit = self._submitting(rng, who, forms, careless=False, salted=False)
                await self.twins.do(rng, lambda twin: _forged(twin, intruder, submit(twin)))
        assert dump(self.twins.first.table) == before

    def on_screen(self, who):
        """The controls of a person's latest replies and direct messages, as they now stand."""
        if who in self.twins.unchanged:
            return self.twins.unchanged[who]
        found = self.twins.unchanged[who] = []
        for cards in zip(*(twin.screens[who][-6:] for twin in self.twins.both), strict=True):
            found += controls(*(Seen(Seen.of(card.message.message).payload, card.message) for card in cards))
        for cards in zip(*(twin.table.people[who].mail[-6:] for twin in self.twins.both), strict=True):
            found += controls(*cards)
        return found

    def registered(self):
        tree = self.twins.first.table.bot.tree
        return {each.qualified_name: each for each in tree.walk_commands() if hasattr(each, "parameters")}

    def _count(self, name):
        self.tried[name] += 1
        self.played.add(name)

    def _press(self, twin, who, control):
        at = self.twins.both.index(twin)
        return twin.table.people[who].press(control.cards[at], control.ids[at], control.values[at], control.name)

    async def _finish(self, rng, who, results, *, careless=True):
        if results[0].modal:
            self.played.add(results[0].modal["custom_id"].partition(":")[0])
            submit = self._submitting(rng, who, results, careless=careless, salted=who != "Zed")
            results = await self._checked(rng, who, submit)
        return [reply_to(result) for result in results]

    def _submitting(self, rng, who, forms, *, careless, salted):
        answers = [{}, {}]
        inputs = [
            {
                each["component"]["custom_id"].partition(":")[0] + each["label"]: each["component"]
                for each in form.modal["components"]
            }
            for form in forms
        ]
        for boxes in ([twin[name] for twin in inputs] for name in inputs[0] if name in inputs[1]):
            first, second = ([option["label"] for option in box.get("options", ())] for box in boxes)
            options = [each for each in first if each in second] or [None] * bool(first)
            if not options:
                value = moves.answer(boxes[0], rng, careless=careless)
                values = [value if salted else moves.unsalted(value)] * 2
            elif boxes[0]["custom_id"] == "slant":  # A secret.
                values = rng.sample(options, 2)
            else:
                values = [rng.choice(options) if boxes[0]["required"] or rng.random() < 0.5 else None] * 2
            for twin, box, value, given in zip(self.twins.both, boxes, values, answers, strict=True):
                given[box["custom_id"]] = twin.typed(value)
        note(f"{who}: {answers[0]}")

        def submit(twin):
            at = self.twins.both.index(twin)
            return twin.table.people[who].send(forms[at], **answers[at])

        return submit

    async def _checked(self, rng, who, move):
        """One who is no DM changes nobody else's character, except by a gift of coins or a clue, or a ransom."""
        first = self.twins.first
        is_dm = who == "Zed" or who in first.dms()
        shared = _shared(first, who)
        before = None if is_dm else _others(first, who, shared)
        results = await self.twins.do(rng, move)
        if before:
            after = _others(first, who, shared)
            assert after.pop("purse") >= before.pop("purse")
            assert after.pop("clue") >= before.pop("clue")
            assert after.pop("sentence") <= before.pop("sentence")
            assert after == before, {name: (rows, after[name]) for name, rows in before.items() if rows != after[name]}
        return results


async def _forged(twin, intruder, sending):
    table = twin.table
    async with at_once(table, times=0) as held:
        await sending
    [payload], user = held, table.people[intruder].member
    (payload.get("member") or payload)["user"] |= {"id": str(user.id), "username": intruder, "global_name": intruder}
    await deliver(table, payload, to=intruder)
    assert ["not available" in each.seen for each in table.sent] == [True], table.sent


def _waits_on(twin, who, control):
    theirs = (
        "SELECT decision.id FROM decision JOIN member ON member.id = member_id WHERE member.name = ? AND NOT for_dms"
    )
    return any(f":{each}:" in control.ids[0] for (each,) in query(twin.table, theirs, who))


def _shared(twin, who):
    """The questions that a person works on, which they can change whoever began them."""
    part = "colleague JOIN character ON character.id = character_id JOIN member ON member.id = member_id"
    return ", ".join(
        str(each) for (each,) in query(twin.table, f"SELECT operation_id FROM {part} WHERE member.name = ?", who)
    )


def _others(twin, who, shared):
    theirs = f"SELECT character.id FROM character JOIN member ON member.id = member_id WHERE member.name != '{who}'"
    rows = {
        name: set(query(twin.table, f'SELECT * FROM "{name}" WHERE character_id IN ({theirs})'))
        for name in ("relation", "condition", "clue")
    }
    rows["sentence"] = {row for row in rows["condition"] if Fate.JAILED in row}
    rows["condition"] -= rows["sentence"]
    operations = f"FROM operation WHERE character_id IN ({theirs}) AND id NOT IN ({shared or 0})"
    sheets = f"FROM character WHERE id IN ({theirs})"
    return rows | {
        "character": set(query(twin.table, f"SELECT id, name, sheet, xp, allowance, retired {sheets}")),
        "purse": query(twin.table, f"SELECT coalesce(sum(purse), 0) {sheets}"),
        "campaign": set(query(twin.table, "SELECT * FROM campaign")),
        "operation": set(query(twin.table, f"SELECT * {operations}")),
        "clock": set(query(twin.table, f"SELECT * FROM clock WHERE NOT live OR id IN (SELECT clock_id {operations})")),
    }
