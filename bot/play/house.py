"""Downloading a campaign's ruleset, and changing it."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.cards import house as cards
from bot.cards.card import Card
from bot.play.core.feature import Feature
from bot.play.core.previews import Preview
from bot.play.core.refusal import Refusal
from bot.play.core.scene import Action, Scene
from bot.store.models import Settlement
from rules.house import changes


@dataclass(frozen=True)
class NewRules(Preview):
    kind = "house.rules"

    before: str
    after: str

    def title(self, name: str) -> str:
        return "A change to the house rules"

    def vetted(self) -> NewRules:
        return NewRules(changes.vetted(self.before), changes.vetted(self.after))

    def shown(self, scene: Scene) -> Card:
        return cards.preview(cards.changes(changes.differences(self.before, self.after)))

    def apply(self, act: Action) -> None:
        _require_workable(act, self.before, self.after)
        act.undoable = changes.ruleset(self.after).month == act.rules.month  # Boards will be kept by the new one.
        act.campaign.house = self.after
        keys = ", ".join(key for key, *_ in changes.differences(self.before, self.after))
        act.log(f"Changed the house rules: {keys[:500]}.")


def current(scene: Scene) -> str:
    scene.require_dm()
    return scene.campaign.house


def download(house: str) -> Card:
    return cards.ruleset(changes.as_toml(house), cards.changes(changes.differences("", house)))


def propose(act: Action, before: str, after: str) -> None:
    act.require_dm()
    if not changes.differences(before, after):
        raise Refusal("That would change nothing: the campaign has those rules already.")
    _require_workable(act, before, after)
    NewRules(before, after).offer(act)


def _require_workable(scene: Scene, before: str, after: str) -> None:
    if before != scene.campaign.house:
        raise Refusal("The rules have changed meanwhile. Use `/campaign rules` afresh.")
    boards = select(Settlement.id).where(Settlement.campaign_id == scene.campaign.id, Settlement.month > 0)
    if changes.ruleset(after).month != scene.rules.month and scene.count(boards):
        raise Refusal(
            f"`month` cannot change once a contract board has been rolled. Upload it as `month = {scene.rules.month}`."
        )


FEATURE = Feature(questions=(NewRules,))
