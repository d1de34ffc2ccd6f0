"""The game in a minute."""

from bot.cards.card import Card, Field

HELP = Card(
    "Downtime in a minute",
    "Between games, your character gets an action for each downtime: usually one in a game week. "
    "Only you see the replies. What the DM tells you comes by direct message, and stays in your journal. "
    "If your DM plays the clocks style, `/gather` and `/spy` cost no coins, and roll with CHA and WIS.",
    (
        Field(
            "Hear rumors: /gather",
            "Say what about, whom you ask and how. Pay 1d6 × 25 and roll 2d6, with up to +3 for relations, "
            "bribes and edges (whatever else helps).\n"
            "**10 or more** is solid. **7–9** is real, but may be shaky. **6 or less** is nothing.",
        ),
        Field(
            "Get inside: /spy",
            "Name a target, a goal and a plan, and the DM sets a tracker. Each attempt costs 1d6 × 50.\n"
            "**10 or more** is a step. **7–9** is a step, then trouble. **6 or less** is trouble alone.",
        ),
        Field(
            "Read up: /research",
            "Name a question and your sources, and roll with INT. Each roll is a tick, and each tick a clue. "
            "A wall takes a new source, and not every book tells the truth.",
        ),
        Field(
            "Make friends, and use them: /cultivate and /hire",
            "`/cultivate` brings a person or a group closer. `/hire` asks your relations to spy for you: the one you "
            "pick rolls in each downtime at −1, for a wage, and their troubles become yours.",
        ),
        Field(
            "For assassins: /contract",
            "`board` shows the guild's targets, and `take` starts a job, which uses days and no action. You are told "
            "when the day comes to roll d100. A failure can cost coins, freedom or your life.",
        ),
        Field(
            "Hide and seek: /search",
            "Hiders and seekers roll in the channel, round by round, and the best seeker meets the worst hider. "
            "Five victories win. It costs no action.",
        ),
        Field(
            "Keep track",
            "`/status` shows what you can do, your troubles and the ways out. "
            "`/journal` holds your clues, to search and share. "
            "`/character` is your sheet: a name is enough. `/roll` rolls any dice, and `/odds` gives your chances.",
        ),
        Field(
            "For the DM",
            "`/campaign setup` starts a campaign. Requests come to you with buttons, and wait in `/dm inbox`. "
            "`/dm briefing` prepares a game, `/dm session` logs it, `/dm advance` opens the next downtime, and "
            "`/dm undo` takes a mistake back.",
        ),
    ),
    footer="Rules by Ben Laurence (Mazirian's Garden), after Robert Parker, Valinard's Tower, the Demon Idol "
    "wiki and FiranMUX.",
)
