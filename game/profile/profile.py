"""All that a player has done. Each hand is recorded here once, when the engine settles it; screens only read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from game.engine.bankroll import FIRST_ANTE, USUAL_START, Currency, Purse
from game.engine.events import HandRecord
from game.engine.rules import NO_SIDE_BETS, Rules, casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.language import Words
from game.learn.coach import Grade, Verdict, grade, grade_hand
from game.learn.course.progress import CourseProgress
from game.learn.course.steps import COURSE_RULES
from game.learn.ideas import Idea, idea_of
from game.learn.mastery import MASTERED, Drill, Mastery
from game.learn.spaced import DailyReview, Schedule
from game.learn.sprint import Medal, best_of
from game.profile import trophies
from game.profile.diary import Diary
from game.profile.ledger import Ledger
from game.profile.logbook import Logbook
from game.profile.mode import Mode
from game.profile.party import Party
from game.profile.tables import CLASSIC, FROM_FLAGS, HOUSE_TABLES, Listing, OwnTable, TableId
from game.profile.trophies import Trophy
from game.strategy.budget import Budget, usual_budget
from game.voyage.run import Leg

if TYPE_CHECKING:
    from game.voyage.voyage import PlayedHand

_PRACTICE_CHIPS = 1_000


def practice_purse() -> Purse:
    return Purse(Currency.CHIPS, _PRACTICE_CHIPS, _PRACTICE_CHIPS, bottomless=True)


@dataclass(frozen=True)
class RecordedHand:
    """A settled hand, its grade, and what it changed in the player's progress."""

    record: HandRecord
    grade: Grade
    hinted: bool
    newly_mastered: bool
    # Whether this hand cleared the drill "My mistakes".
    ended_drill: bool


class Profile:
    """`saved.py` lists the attributes that a profile file keeps."""

    def __init__(self, starts: Mapping[Currency, int] = USUAL_START) -> None:
        self.starts = starts
        self.purses = {kind: Purse(kind, start, USUAL_START[kind]) for kind, start in starts.items()}
        self.purses[Currency.CHIPS] = practice_purse()
        self.ledgers = {kind: Ledger(purse.balance) for kind, purse in self.purses.items()}
        self.currency = Currency.GOLD
        # The rules that Play and Practice open with: the standard game, unless flags describe another table.
        self.rules = casino()
        self.casinos: list[OwnTable] = []
        # What the planner was last asked, by the table's name.
        self.budgets: dict[str, Budget] = {}
        self._last_table: Listing | None = None
        self.mastery = Mastery()
        self.course = CourseProgress()
        self.best_sprint = 0
        self.best_medal = Medal.NONE
        self.party: Party | None = None
        self.today: Callable[[], date] = date.today
        self.hands_played = 0
        # Decisions at the casino table since the last mistake there.
        self.table_run = 0
        self.diary = Diary()
        self.schedule = Schedule()
        self.logbook = Logbook()
        self.trophies: dict[Trophy, date] = {}
        self.unannounced: list[Trophy] = []
        # Messages about the profile and history files. Each stays until the player dismisses it.
        self.notices: list[Words] = []
        # The hand at the casino table, from the deal until the player decides.
        self.undecided: SeatView | None = None
        # Called with each hand that belongs in the history, once it is recorded here.
        self.on_hand: Callable[[Mode, HandRecord | PlayedHand], None] = lambda mode, hand: None

    def record(self, hand: HandRecord, mode: Mode, hinted: bool = False) -> RecordedHand:
        mastery, graded = self.mastery, grade_hand(hand)
        level, drill = mastery.skills[graded.idea].level, mastery.drill
        if mode in (Mode.TABLE, Mode.PRACTICE):
            self.ledgers[hand.currency].add(hand, graded)
        # Mastery tracks the standard game's ideas, so hands with a swap or extra cards stay out of it.
        plain = hand.view.rules.is_plain
        if mode in (Mode.TABLE, Mode.REHEARSAL) and plain:
            mastery.remember(hand.view.spot, graded)
        elif mode is Mode.PRACTICE and plain:
            mastery.learn(hand.view.spot, graded, hinted)
        # A home round counts once.
        self.hands_played += hand.seat == 0
        if mode is Mode.TABLE:
            self._note_table_hand(hand, graded)
        elif mode is Mode.PRACTICE:
            self._note_practice(graded, drill, hinted, plain)
        elif mode is Mode.REHEARSAL:
            self._note_decision(graded, plain)
        if mode not in (Mode.LESSON, Mode.REHEARSAL):
            self.on_hand(mode, hand)
        return RecordedHand(
            hand, graded, hinted, level < mastery.skills[graded.idea].level == MASTERED, mastery.drill is not drill
        )

    def record_answer(self, spot: Spot, graded: Grade) -> None:
        """An answer in Sprint or the daily review counts as a practice hand does, but for no chips."""
        drill = self.mastery.drill
        self.ledgers[Currency.CHIPS].count(graded)
        self.mastery.learn(spot, graded, hinted=False)
        self._note_practice(graded, drill, hinted=False)

    def record_lesson_answer(self, spot: Spot, right: bool, decision: Decision | None) -> None:
        """A first answer about a hand in a lesson or a test. Choosing a card is no `decision`, and has no cost."""
        if decision:
            self.diary.add(grade(SeatView(COURSE_RULES, spot, 1, can_raise=True), decision), self.today())
        else:
            self.diary.note(idea_of(spot), right)
        if not right:
            self.mastery.note_lesson_mistake(spot)
            self.schedule.missed(idea_of(spot), self.today())

    def record_review(self, review: DailyReview) -> None:
        self.award({Trophy.CLEAN_REVIEW: not any(graded.mistake for graded in review.grades)})

    def record_sprint(self, score: int, medal: Medal = Medal.NONE) -> bool:
        """Returns whether it is a new best."""
        best, self.best_sprint = self.best_sprint, max(self.best_sprint, score)
        self.award({Trophy.SPRINT: score >= trophies.SPRINT_SCORE})
        self.best_medal = best_of(self.best_medal, medal)
        return score > best

    def record_voyage_hand(self, played: "PlayedHand") -> None:
        self.hands_played += 1
        if (run := self.logbook.run) and run.leg is Leg.RECEIPT:
            self.logbook.note_port()
            if self.logbook.counts:
                self.award(trophies.for_port(run))
        self.on_hand(Mode.VOYAGE, played)

    def award_standing(self) -> None:
        """Award the trophies that depend on overall progress, and not on one event."""
        self.award(trophies.for_course(self.course) | trophies.for_practice(self.mastery, self.schedule))

    def award(self, earned: Mapping[Trophy, bool]) -> None:
        for trophy in earned:
            if earned[trophy] and trophy not in self.trophies:
                self.trophies[trophy] = self.today()
                self.unannounced.append(trophy)

    @property
    def ideas_met(self) -> list[Idea]:
        return [idea for idea in Idea if self.diary.recent.get(idea) or idea in self.schedule.rests]

    @property
    def ideas_due(self) -> list[Idea]:
        """An idea that the player has yet to meet is not theirs to review."""
        return [idea for idea in self.ideas_met if not self.schedule.days_left(idea, self.today())]

    @property
    def has_played(self) -> bool:
        return bool(self.hands_played or self.diary.days or self.course != CourseProgress())

    @property
    def has_flag_table(self) -> bool:
        """Whether flags describe a table other than the standard one."""
        return self.rules != CLASSIC.rules

    @property
    def first_table(self) -> Listing:
        return Listing(TableId.OWN, self.rules, FROM_FLAGS) if self.has_flag_table else CLASSIC

    @property
    def tables(self) -> dict[str, Listing]:
        """By name, in the lobby's order."""
        own = (Listing(TableId.OWN, one.rules, one.name, place) for place, one in enumerate(self.casinos))
        return {listing.name: listing for listing in (*HOUSE_TABLES, *own, self.first_table)}

    def keep_casino(self, casino: OwnTable, replacing: OwnTable | None = None) -> None:
        if replacing is None:
            self.casinos.append(casino)
            return
        self.casinos[self.casinos.index(replacing)] = casino
        if replacing.name in self.budgets:
            self.budgets[casino.name] = self.budgets.pop(replacing.name)

    def remove_casino(self, casino: OwnTable) -> None:
        self.casinos.remove(casino)
        self.budgets.pop(casino.name, None)

    def budget_at(self, table: Listing) -> Budget:
        return self.budgets[table.name].fitted(table.rules) if table.name in self.budgets else usual_budget(table.rules)

    def sit_at(self, table: Listing) -> None:
        """No side bet follows the player to another table, and nor does an Ante that a higher minimum called for."""
        last, self._last_table = self._last_table, table
        if last and last != table:
            for kind in self.starts:
                purse = self.purses[kind]
                purse.side_bets = NO_SIDE_BETS
                if last.rules.min_ante > table.rules.min_ante:
                    purse.ante = FIRST_ANTE

    def ante_at(self, rules: Rules) -> int:
        """The player's next Ante, moved within a table's limits."""
        return max(rules.min_ante, min(rules.max_ante, self.purses[self.currency].ante))

    def meter_at(self, rules: Rules) -> int | None:
        """A table's jackpot as it stands, in the currency in play."""
        return self.purses[self.currency].meter(rules.jackpot) if rules.jackpot else None

    def reset_balances(self) -> None:
        for kind, start in self.starts.items():
            purse = self.purses[kind]
            purse.give(start - purse.balance)
            purse.ante = min(FIRST_ANTE, start or FIRST_ANTE)
            purse.side_bets, purse.meters = NO_SIDE_BETS, {}
            if table := self._last_table:
                purse.ante = max(table.rules.min_ante, min(table.rules.max_ante, purse.ante))

    def _note_decision(self, graded: Grade, plain: bool = True) -> None:
        today = self.today()
        self.diary.add(graded, today, plain)
        if graded.mistake and plain and not graded.rule_fails:
            self.schedule.missed(graded.idea, today)

    def _note_table_hand(self, hand: HandRecord, graded: Grade) -> None:
        self._note_decision(graded, hand.view.rules.is_plain)
        self.table_run = 0 if graded.mistake else self.table_run + (graded.verdict is not Verdict.FORCED)
        self.award(dict.fromkeys(trophies.for_hand(hand, graded), True))
        self.award({Trophy.TABLE_RUN: self.table_run >= trophies.TABLE_RUN})

    def _note_practice(self, graded: Grade, drill_before: Drill, hinted: bool, plain: bool = True) -> None:
        # A right answer after a hint says nothing of the player's accuracy.
        if graded.mistake or not hinted:
            self._note_decision(graded, plain)
        self.award({Trophy.MENDED: drill_before is Drill.MISTAKES and not self.mastery.mistakes})
        self.award_standing()
