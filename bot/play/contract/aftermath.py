"""Making the harm of a failed attempt happen."""

from dataclasses import dataclass, replace

from bot.cards import rolls
from bot.cards.card import Card
from bot.cards.contract import aftermath as cards
from bot.cards.decisions import Choices
from bot.cards.text import signed
from bot.play.contract import death, guild, wounds
from bot.play.core import conditions, decisions, purse, requests
from bot.play.core.caller import Press
from bot.play.core.decisions import Question
from bot.play.core.scene import Action, Scene
from bot.store.models import Character, Condition, Decision, Outcome, Settlement
from rules.conditions import Aftermath, Fate, Troubled
from rules.contract import failure
from rules.contract.defence import Assassin
from rules.contract.failure import Harm
from rules.contract.terms import Target
from rules.dice import throw
from rules.sheet import Rating, merged, value_of

CHARISMA = "CHA"


@dataclass(frozen=True)
class Bribe(Question):
    """Its subject is the condition that holds the character up meanwhile."""

    kind = "contract.bribe"

    settlement: str
    owed: int
    by_watch: bool

    def title(self, name: str) -> str:
        return cards.bribe_title(name, self.settlement)

    def card(self, scene: Scene, decision: Decision) -> Card:
        months = failure.hush(scene.rules.contract.failure, by_watch=self.by_watch).months
        return cards.bribe(decision.title, self.owed, str(months), scene.settings.coin, Choices(decision.id))

    def answer(self, act: Action, decision: Decision, press: Press) -> None:
        character = act.get(Character, decision.character_id)
        if press.arg == "pay":
            moved = purse.debit(act, character, self.owed, f"A bribe in {self.settlement}")
            act.log(f"Paid {self.owed:,}: {decision.title}.")
            decisions.settle(act, decision, rolls.settled(self.owed, act.settings.coin, taken=bool(moved)))
        else:
            decisions.settle(act, decision, "Refused.")
            self._bar(act, character, "The bribe was refused.")
        act.remove(act.get(Condition, decision.subject_id))

    def unanswered(self, act: Action, decision: Decision) -> None:
        act.remove(act.get(Condition, decision.subject_id))
        if decision.outcome is Outcome.LAPSED:
            self._bar(act, act.get(Character, decision.character_id), "No answer counts as a refusal.")

    def _bar(self, act: Action, character: Character, why: str) -> None:
        months = throw(failure.hush(act.rules.contract.failure, by_watch=self.by_watch).months, act.dice)
        act.log(f"{character.name} is barred from {self.settlement}, for {months.total} months.")
        barred = conditions.add(
            act, character, Aftermath(Fate.BARRED, self.settlement), days=months.total * act.rules.month
        )
        conditions.announce(act, character, barred, lead=f"{why} Months: {rolls.total(months, 0)}.")


def assassin(scene: Scene, character: Character) -> Assassin:
    scarred = bool(conditions.fated(scene, character, Fate.SCARRED))
    return Assassin(character.sheet, guild.level(scene, character), wounds.hp(scene, character), scarred)


def inflict(act: Action, character: Character, harm: Harm, target: Target, settlement: Settlement) -> None:  # noqa: C901
    match harm:
        case failure.Shamed(penalty):
            for earlier, _ in conditions.fated(act, character, Fate.SHAME):
                act.remove(earlier)
            _lasts(act, character, Aftermath(Fate.SHAME, amount=penalty), act.rules.week)
        case failure.Shunned(fewer):
            _lasts(act, character, Aftermath(Fate.DROUGHT, amount=fewer.total), act.rules.month)
        case failure.Hurt(lost):
            wounds.leave_at(act, character, wounds.hp(act, character) - lost)
        case failure.Seen(bribe, by_watch):
            _expose(act, character, Bribe(settlement.name, bribe.total, by_watch))
        case failure.Jailed(weeks):
            requests.close_all(act, character)
            sentence = Aftermath(Fate.JAILED, settlement.name, since=act.campaign.day)
            _lasts(act, character, sentence, weeks.total * act.rules.week)
        case failure.Recognised():
            _react(act, character, target)
        case failure.Branded(anew):
            if anew:
                _scar(act, character)
        case failure.Killed():
            death.threaten(act, character)
    if isinstance(harm, failure.Branded) or (isinstance(harm, failure.Hurt) and harm.robbed):
        decisions.ask_dms(act, death.Robbery(), character)


def _lasts(act: Action, character: Character, payload: Aftermath, days: int) -> None:
    conditions.announce(act, character, conditions.add(act, character, payload, days=days))


def _expose(act: Action, character: Character, bribe: Bribe) -> None:
    exposed = conditions.add(act, character, Aftermath(Fate.EXPOSED, bribe.settlement))
    decisions.ask_player(act, bribe, character.member_id, character, exposed).last_downtime = act.campaign.downtime + 1


def _react(act: Action, character: Character, target: Target) -> None:
    """The player is sent nothing either way."""
    reaction = failure.reaction(act.rules.contract.failure, act.dice)
    act.log(f"{target.name} wants {'' if reaction.revenge else 'no '}revenge.")
    act.mail.tell_dms(cards.reaction(character.name, target.name, reaction), caller_too=True)
    if reaction.revenge:
        conditions.announce(
            act, character, conditions.add(act, character, Troubled("", cards.revenge(target.name)), secret=True)
        )


def _scar(act: Action, character: Character) -> None:
    rule, sheet = act.rules.contract.failure, character.sheet
    lead = f"{signed(rule.scar_charisma)} {CHARISMA}, to take off your own sheet."
    if score := value_of(sheet.abilities, CHARISMA):
        lower = Rating(CHARISMA, max(1, score + rule.scar_charisma))
        character.sheet = replace(sheet, abilities=merged(sheet.abilities, [lower]))
        lead = f"{CHARISMA} falls from {score} to {lower.value}."
    scar = conditions.add(act, character, Aftermath(Fate.SCARRED, amount=rule.scar_disguise))
    conditions.announce(act, character, scar, lead=lead)
