"""What people might type: options for each command, and answers for each box of a form."""

from rules.relations import Tier
from rules.ruleset import default_ruleset

SECRET = "{secret}"  # Each twin writes its own word here.
LIE = "{lie}"  # One twin writes [false] here, and the other nothing.

TARGETS = ["the Mint", "mint", "the *Red* Hand"]
QUESTIONS = ["Why eels?", "Who built it?", "Whence?"]
RELATIONS = ["Old Tam", "Bess"]
QUARRIES = ["the stolen seal", "the *heir*"]
STYLES = ["trackers", "clocks"]
CHARACTERS = ["Mira", "Corvin", "Ilse"]
AWKWARD = "@everyone ||hush|| `x` [a](b)"


def sometimes(rng, odds=0.3, **options):
    return {name: value for name, value in options.items() if rng.random() < odds}


def unsalted(value):
    """For those who do not know the secret."""
    return value.replace(SECRET, "").replace(LIE, "") if isinstance(value, str) else value


def _whose(rng):
    return sometimes(rng, 0.15, character=rng.choice(CHARACTERS))


def _which(rng):
    return sometimes(rng, 0.6, search=rng.choice(QUARRIES))


def _condition(rng):
    if rng.random() < 0.3:
        return sometimes(rng, character=rng.choice(CHARACTERS))
    whose = {"character": rng.choice(CHARACTERS), "target": rng.choice(TARGETS)}
    if rng.random() < 0.4:
        return whose | {"add": "Watched", "secret": True, "target": f"{rng.random():.9f} {SECRET}"}
    return whose | {"add": rng.choice(default_ruleset().spy.troubles).name}


def _settings(rng):
    flags = ("ask_first", "stray_rumors", "open_rolls", "lock_sheets")
    return sometimes(
        rng,
        actions=rng.choice([0, 0, 2]),
        bank=1,
        gather_style=rng.choice(STYLES),
        spy_style=rng.choice(STYLES),
        clock_roll=rng.choice(["d12", "2d6"]),
        system=rng.choice(["D&D", "Jorune"]),
        **{flag: rng.random() < 0.5 for flag in flags},
    )


def _ticks(rng, marks=("", "", LIE, "[wall: a key]", "[wall: friend]", "[branch: Whence?]")):
    return (
        "\n".join(rng.choice(["?", *[f"Clue {rng.random():.9f} {SECRET} {rng.choice(marks)}"] * 4]) for _ in range(2))
        + "\nThe end."
    )


def _rumor(rng):
    return f"Rumor {rng.random():.9f} {SECRET} {LIE}"


FOR_PLAYERS = {
    "gather": lambda rng: (
        {"about": rng.choice(["eels", AWKWARD])}
        | sometimes(rng, 0.8, source="cooks", how="Asking")
        | sometimes(rng, relations="Old Tam", edges="a hat; a dog", bribe=250)
        | _whose(rng)
    ),
    "spy": lambda rng: (
        {"target": rng.choice(TARGETS)}
        | sometimes(rng, goal="The dies", plan="The roof", edges=rng.choice(["a key", AWKWARD]))
        | _whose(rng)
    ),
    "hire": lambda rng: (
        {"target": rng.choice([*TARGETS, "the docks", "the Duke"]), "goal": "The dies"}
        | {"who": rng.choice([*RELATIONS, "Old Tam; Bess"])}
        | sometimes(rng, double_pay=True, contacts="a clerk")
        | _whose(rng)
    ),
    "cultivate": lambda rng: {"who": rng.choice([*RELATIONS, "Ivo"]), "how": "Gifts"} | _whose(rng),
    "research": lambda rng: {"question": rng.choice(QUESTIONS)} | sometimes(rng, 0.5, sources="Maps") | _whose(rng),
    "contract board": lambda rng: sometimes(rng, 0.1, settlement="Eelby") | _whose(rng),
    "contract take": lambda rng: {"contract": "The Duke"} | sometimes(rng, 0.6, plan="The chimney"),
    "contract attempt": _whose,
    "contract abandon": _whose,
    "search start": lambda rng: (
        {"quarry": rng.choice(QUARRIES), "side": rng.choice(["seekers", "hiders"])}
        | sometimes(rng, 0.6, opponent=rng.choice(CHARACTERS))
        | sometimes(rng, interval=3600)
    ),
    "search check": lambda rng: _which(rng) | rng.choice([{}, {"skill": rng.choice(["Hide", "Law"]), "why": AWKWARD}]),
    "search pass": _which,
    "search show": _which,
    "search retry": _which,
    "search concede": _which,
    "odds": lambda rng: rng.choice(
        [{"dice": "4d6kh3"}, *({"of": each} for each in ("gather", "spy", "research", "contract", "search"))]
    ),
    "mydata": lambda _: {},
    "reminders": lambda rng: {"on": rng.random() < 0.5},
    "character claim": lambda _: {"character": "Pell"},
    "status": _whose,
    "journal": lambda rng: sometimes(rng, find="clue") | _whose(rng),
    "roll": lambda rng: {"dice": rng.choice(["d20", "2d6+"]), "to": rng.choice(["table", "me", "dm", "blind"])},
    "help": lambda _: {},
    "character create": lambda rng: {"name": rng.choice(["Wren", AWKWARD])} | sometimes(rng, 0.6, gold=3000),
    "character show": _whose,
    "character edit": lambda rng: {"gold": rng.choice(["+2000", "+2000", "40", "none"])} | _whose(rng),
    "character use": lambda rng: {"character": rng.choice(CHARACTERS)},
    "character pay": lambda rng: {"amount": 30} | sometimes(rng, 0.7, to=rng.choice(CHARACTERS)) | _whose(rng),
    "character list": lambda _: {},
    "character retire": lambda rng: {"character": rng.choice(["Wren", "Ilse"])} | sometimes(rng, back=True),
}
FOR_DMS = {
    "campaign setup": lambda _: {"name": "Another"},
    "campaign settings": _settings,
    "campaign dm": lambda rng: rng.choice(
        [
            {"action": rng.choice(["Add", "Add", "Remove"]), "user": lambda table: table.people["Eli"].member},
            {"action": "Use a DM channel", "channel": lambda table: table.den},
            {"action": rng.choice(["Use direct messages", "Take over"])},
        ]
    ),
    "campaign channel": lambda rng: {"action": rng.choice(["Play here too", "Make it the home channel"])},
    "campaign check": lambda _: {},
    "dm inbox": lambda _: {},
    "dm advance": lambda rng: sometimes(rng, 0.6, days=rng.choice([1, 14, 28])),
    "dm award": lambda rng: {"character": rng.choice(CHARACTERS), "gold": rng.choice([3000, -100]), "actions": 1},
    "dm relation": lambda rng: {
        "character": rng.choice(CHARACTERS),
        "who": rng.choice(RELATIONS),
        "tier": rng.choice(list(Tier)).value,
    },
    "dm session": lambda _: {},
    "dm condition": _condition,
    "dm log": lambda rng: sometimes(rng, kind="spy", character="Mira"),
    "dm briefing": lambda rng: sometimes(rng, party="Mira; Corvin"),
    "dm view": lambda rng: {
        "player": lambda table: table.people["Ana"].member,
        "page": rng.choice(["status", "journal"]),
    },
    "dm dice": lambda rng: sometimes(rng, 0.7, rolled="2d6 6 6"),
    "dm away": lambda rng: {"character": rng.choice(CHARACTERS), "days": 1},
    "dm hand": lambda _: {"character": "Pell", "to": lambda table: table.people["Eli"].member},
    "campaign calendar": lambda rng: {"real_time": rng.random() < 0.5, "time_zone": "UTC"},
    "campaign rules": lambda rng: sometimes(rng, 0.7, file=f"spy.blackmail = {rng.randint(1, 99)}"),
    "campaign roster": lambda rng: {"file": f"Name,Gold\nPell,{rng.randint(1, 999)}"},
    "campaign export": lambda _: {},
    "campaign import": lambda _: {"file": "Not a zip."},
    "campaign delete": lambda _: {},
    "dm undo": lambda rng: sometimes(rng, action=str(rng.randint(20, 60))),
    "prep clock": lambda rng: sometimes(rng, 0.7, title=rng.choice(TARGETS)),
    "prep rumor": lambda rng: sometimes(rng, about="eels"),
    "prep list": lambda rng: sometimes(rng, find="eels"),
    "prep import": lambda rng: {"file": f"# Whence?\n{_ticks(rng)} [wall]\n# Rumors: eels\n{_rumor(rng)}"},
    "prep settlement": lambda rng: {"name": "Gullport", "population": rng.choice(["400", "20,000"])},
    "prep contract": lambda _: {},
    "prep table": lambda _: {},
}
COMMANDS = FOR_PLAYERS | FOR_DMS

_BOXES = {
    "name": lambda rng: rng.choice(["Wren", "Pell", "Odo", "Burglary"]),
    "title": lambda rng: rng.choice(TARGETS),
    "classes": lambda rng: rng.choice(["Thief 3", "none", "Assassin 1"]),
    "abilities": lambda _: "CHA 14",
    "skills": lambda _: "Disguise 2",
    "score": lambda _: "9",
    "gold": lambda _: "2000",
    "rating": lambda _: "2",
    "who": lambda _: "The Fox",
    "hp": lambda _: "12",
    "armor": lambda _: "Leather",
    "magic": lambda _: "0",
    "race": lambda _: "Elf",
    "place": lambda _: "Gullport",
    "population": lambda _: "9000",
    "target": lambda rng: f"Lord {rng.randint(1, 999_999)}",
    "level": lambda _: "8",
    "fee": lambda _: "900",
    "modifier": lambda _: "+5",
    "coins": lambda _: "0",
    "xp": lambda _: "100",
    "steps": lambda rng: rng.choice("346"),
    "surcharge": lambda _: "25",
    "clues": lambda rng: _ticks(rng, [""]),
    "ticks": _ticks,
    "clocks": lambda rng: f"# Who pays {rng.randint(1, 99)}?\n{_ticks(rng)}",
    "rumors": _rumor,
    "about": lambda _: "eels",
    "question": lambda rng: f"Why {rng.randint(1, 9999)}?",
    "truth": lambda _: f"The truth {SECRET}",
    "rows": lambda _: "Dogs [quandary]\nA maid [rival]\nA clerk [blackmail]\nA lamp [expense]",
    "more": lambda _: "A bell [cover blown]",
}


def answer(box, rng, *, careless):
    """Boxes that are named after a row, such as classes:123, go by the first part."""
    if careless and rng.random() < 0.08:
        return rng.choice([AWKWARD, "*" * box["max_length"], "0"])[: box["max_length"]]
    kind = box["custom_id"].partition(":")[0]
    if careless and kind == "target" and rng.random() < 0.5:
        return "The Duke"  # Who may be on the board already.
    if not box.get("required", True) and kind != "steps" and rng.random() < 0.25:
        return ""
    return _BOXES.get(kind, lambda _: f"Words for a clue {rng.random()}")(rng)
