"""Gathering in the clocks style, and the stock of rumors that both styles draw on."""

from bot.cards import conditions
from bot.cards import rumors as cards
from bot.play.core.feature import Does, Feature, Shows
from bot.play.rumors import asking, stock
from bot.store.models import Campaign, Condition, Rumor

FEATURE = Feature(
    controls=(
        Does(cards.SAVE, Campaign, stock.save),
        Shows(cards.OPEN, Rumor, stock.show),
        Shows(cards.TURN, Rumor, stock.show, in_place=True),
        Does(cards.DELETE, Rumor, stock.delete, in_place=True),
        Does(conditions.BRIBE, Condition, asking.pay_bribe),
    ),
    questions=(asking.RumorRequest, asking.RumorsToWrite),
)
