"""All that a player has done. Each hand is booked here once, when the engine settles it; screens only read."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.bankroll import FIRST_ANTE, USUAL_START, Currency, Purse
from game.engine.events import HandRecord
from game.engine.rules import casino
from game.engine.spot import Spot
from game.learn.coach import Grade, grade
from game.learn.course.progress import CourseProgress
from game.learn.mastery import MASTERED, Mastery
from game.profile.history import History, HistoryError
from game.profile.ledger import Ledger
from game.profile.mode import Mode
from game.profile.party import Party

_PRACTICE_CHIPS = 1_000


def practice_purse() -> Purse:
    return Purse(Currency.CHIPS, _PRACTICE_CHIPS, _PRACTICE_CHIPS, bottomless=True)


@dataclass(frozen=True)
class Booking:
    """A hand, and what came of booking it."""

    record: HandRecord
    grade: Grade
    hinted: bool
    newly_mastered: bool
    # Whether it was the last of the drill of mistakes.
    ended_drill: bool


class Profile:
    def __init__(self, starts: Mapping[Currency, int] = USUAL_START, history: History | None = None) -> None:
        self.starts = starts
        self.purses = {kind: Purse(kind, start, USUAL_START[kind]) for kind, start in starts.items()}
        self.purses[Currency.CHIPS] = practice_purse()
        self.ledgers = {kind: Ledger(purse.balance) for kind, purse in self.purses.items()}
        self.currency = Currency.GOLD
        # The casino table's, which practice and the explorer follow.
        self.rules = casino()
        self.mastery = Mastery()
        self.course = CourseProgress()
        self.best_sprint = 0
        self.party: Party | None = None
        # What went wrong with a file, each until the player has read it.
        self.notices: list[str] = []
        self._history = history

    def record(self, hand: HandRecord, mode: Mode, hinted: bool = False) -> Booking:
        mastery, graded = self.mastery, grade(hand.view, hand.decision)
        level, drill = mastery.skills[graded.idea].level, mastery.drill
        if mode in (Mode.TABLE, Mode.PRACTICE):
            self.ledgers[hand.currency].add(hand, graded)
        if mode is Mode.TABLE:
            mastery.remember(hand.view.spot, graded)
        elif mode is Mode.PRACTICE:
            mastery.learn(hand.view.spot, graded, hinted)
        if mode is not Mode.LESSON:
            self._write(mode, hand)
        return Booking(
            hand, graded, hinted, level < mastery.skills[graded.idea].level == MASTERED, mastery.drill is not drill
        )

    def record_answer(self, spot: Spot, graded: Grade) -> None:
        """A Sprint answer counts as a practice hand does, but for no chips."""
        self.ledgers[Currency.CHIPS].count(graded)
        self.mastery.learn(spot, graded, hinted=False)

    def record_sprint(self, score: int) -> bool:
        """Returns whether it is a new best."""
        best, self.best_sprint = self.best_sprint, max(self.best_sprint, score)
        return score > best

    def reset_balances(self) -> None:
        for kind, start in self.starts.items():
            purse = self.purses[kind]
            purse.give(start - purse.balance)
            purse.ante = min(FIRST_ANTE, start or FIRST_ANTE)

    def _write(self, mode: Mode, hand: HandRecord) -> None:
        try:
            if self._history:
                self._history.write(mode, hand)
        except HistoryError as error:
            notice = f"{error} Hands played meanwhile are missing from it."
            if notice not in self.notices:
                self.notices.append(notice)
