"""There is no way round the victories, so a seeker's other inquiries wait for the DM."""

from dataclasses import asdict, dataclass

from bot.cards.card import Card, Form
from bot.cards.decisions import Choices, refuse_form
from bot.cards.search import consent as cards
from bot.play.core import decisions
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.refusal import unavailable
from bot.play.core.requests import Request, turn_down
from bot.play.core.scene import Action, Scene
from bot.play.referral import refer
from bot.play.search import finding
from bot.store.models import Character, Decision
from rules.ruleset import Side
from rules.settings import Activity

INQUIRIES = (Activity.GATHER, Activity.RESEARCH, Activity.SPY, Activity.HIRE)


@dataclass(frozen=True)
class Screening(Question):
    kind = "search.screening"

    heading: str
    quarries: tuple[str, ...]
    request_kind: str
    request: str

    def title(self, name: str) -> str:
        return self.heading

    def card(self, scene: Scene, decision: Decision) -> Card:
        details = [f"{option.capitalize()}: {value}" for option, value in asdict(self._held(scene)).items() if value]
        return cards.screening(decision.title, self.quarries, details, Choices(decision.id))

    def form(self, scene: Scene, decision: Decision, choice: str) -> Form:
        return refuse_form(Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        if press.arg == "refuse":
            turn_down(act, decision, press.text("why"))
            return
        character = act.get(Character, decision.character_id)
        act.log("Approved.")
        decisions.settle(act, decision, "Approved.")
        decisions.release(act, decision)
        self._held(act).submit(act, character, gated=False)

    def _held(self, scene: Scene) -> Request:
        if not isinstance(request := decisions.decode(scene.features, self.request_kind, self.request), Request):
            raise unavailable()
        return request


def hold_back(act: Action, character: Character, request: Request) -> bool:
    if request.activity not in INQUIRIES or (act.is_dm and character.member_id != act.member.id):
        return False
    if not act.seat.searching:
        return False
    seeking = (
        each for each in finding.live(act) if character.id in (who.character_id for who in each.hunt.side(Side.SEEKERS))
    )
    if not (quarries := tuple(each.quarry for each in seeking)) or not request.costs_action(act, character):
        return False
    request.vet(act, character)
    question = Screening(request.title(character.name), quarries, request.kind, decisions.encode(request))
    words = "While you are a seeker, the DM sees first that this does not concern your quarry."
    refer(act, character, question, words)
    return True
