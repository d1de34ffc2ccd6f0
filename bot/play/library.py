"""Finding what the DM has prepared, and importing more from a file."""

from sqlalchemy import func, select

from bot.cards import prep as cards
from bot.cards.card import MAX_OPTIONS, Card, Option
from bot.cards.text import counted
from bot.play import prep
from bot.play.clocks import questions, shelf
from bot.play.contract import settlements
from bot.play.core.scene import Action, Scene
from bot.play.rumors import stock
from bot.store.models import Clock, Rumor, Settlement
from rules.names import fold, topic
from rules.prep_file import Prep


def find(scene: Scene, words: str) -> Card:
    scene.require_dm()
    wanted, most = [topic(word) for word in words.split() if fold(word) != "the"], MAX_OPTIONS + 1
    titled = [Clock.key.contains(word, autoescape=True) for word in wanted]
    running = [
        questions.known(scene, each)
        for each in scene.all(questions.in_campaign(scene).join(Clock).where(*titled).limit(most))
    ]
    topics = (
        select(func.min(Rumor.id), func.min(Rumor.about), func.count())
        .where(
            Rumor.campaign_id == scene.campaign.id,
            Rumor.stocked,
            *(Rumor.topic.contains(word, autoescape=True) for word in wanted),
        )
        .group_by(Rumor.topic)
        .order_by(Rumor.topic)
    )
    places = settlements.every(scene).where(*(Settlement.key.contains(word, autoescape=True) for word in wanted))
    return cards.shelf(
        words,
        [Option(each.question, str(each.id), each.who) for each in running],
        [
            Option(each.title, str(each.id), counted(len(each.ticks), "tick"))
            for each in scene.all(shelf.newest(scene).where(*titled).limit(most))
        ],
        [
            Option(about, str(first), counted(count, "rumor"))
            for first, about, count in scene.session.execute(topics.limit(most))
        ],
        [Option(each.name, str(each.id), f"population {each.population:,}") for each in scene.all(places.limit(most))],
    )


def take_in(act: Action, found: Prep) -> None:
    """Importing a file again replaces its clocks, and adds only its new rumors."""
    act.require_dm()
    replaced = 0
    for title, ticks in found.clocks.items():
        earlier = prep.unused(act, title)
        replaced += bool(earlier)
        shelf.put(act, earlier, title, ticks)
    stocked = {about: stock.add(act, about, rumors)[1] for about, rumors in found.rumors.items()}
    act.log(f"Imported {counted(len(found.clocks), 'clock')} and {counted(sum(stocked.values()), 'new rumor')}.")
    act.mail.reply(cards.imported(found, replaced, stocked))
