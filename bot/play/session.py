"""The DM logs a game session."""

from bot.cards import session as cards
from bot.cards.card import Form
from bot.cards.dm import award_parts
from bot.play import dm
from bot.play.core import characters
from bot.play.core.caller import Press
from bot.play.core.feature import Does, Feature
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Campaign, Character
from rules.names import split, whole_number
from rules.sheet import MAX_COINS


def form(scene: Scene) -> Form:
    scene.require_dm()
    everyone = [(each.id, each.name) for each in scene.all(characters.in_play(scene))]
    if not everyone:
        raise Refusal("There are no characters yet. `/character create` needs only a name.")
    return cards.form(scene.campaign.id, scene.campaign.sessions + 1, everyone, scene.settings.coin)


def _log(act: Action, campaign: Campaign, press: Press) -> None:
    act.require_dm()
    if press.arg != str(campaign.sessions + 1):
        raise Refusal("Game sessions have been logged or undone since this form opened. `/dm log` shows which.")
    picked = [act.get(Character, int(each)) for group in press.picked.values() for each in group]
    came = dict.fromkeys([*picked, *(characters.required(act, name) for name in split(press.text("others")))])
    if not came:
        raise Refusal("Pick who came.")
    xp = whole_number(press.text("xp") or "0", "The XP", 0, MAX_COINS)
    gold = whole_number(press.text("gold") or "0", "The coins", 0, MAX_COINS)
    campaign.sessions += 1
    names, parts = [each.name for each in came], award_parts(xp, gold, 0, act.settings.coin)
    act.log(f"Game session {campaign.sessions}, with {', '.join(names)}{f': {parts} each' if parts else ''}.")
    for character in came if parts else ():
        dm.hand_out(act, character, xp, gold, 0, f"Game session {campaign.sessions}")
    due = [title for hook in act.features.each_session for title in hook(act)]
    act.mail.reply(cards.logged(campaign.sessions, names, parts, due))


FEATURE = Feature(controls=(Does(cards.SESSION, Campaign, _log),))
