"""A change that a DM sees before it is made. It is a decision, so it outlives a restart and happens once."""

from abc import abstractmethod
from dataclasses import dataclass

from bot.cards.card import Card, Style
from bot.cards.decisions import Choices
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Decision


@dataclass(frozen=True)
class Preview(Question):
    @abstractmethod
    def shown(self, scene: Scene) -> Card:
        """It must read the same once the change is made."""

    @abstractmethod
    def apply(self, act: Action) -> None:
        pass

    def card(self, scene: Scene, decision: Decision) -> Card:
        choices = Choices(decision.id)
        return self.shown(scene).adding(choices.tap("Confirm", "confirm", Style.MAIN), choices.tap("Cancel", "cancel"))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        confirmed = press.arg == "confirm"
        decisions.settle(act, decision, "Applied." if confirmed else "Nothing is changed.")
        if confirmed:
            self.apply(act)

    def offer(self, act: Action) -> None:
        """It takes the place of any earlier one of its kind."""
        decisions.drop_all(act, Decision.campaign_id == act.campaign.id, Decision.for_dms, Decision.kind == self.kind)
        act.log(f"{decisions.ask_dms(act, self, None, in_reply=True).title}, which waits to be confirmed.")
