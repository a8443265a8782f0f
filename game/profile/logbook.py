"""The Voyage that is under way or was last sailed, and the records."""

from dataclasses import dataclass, field
from datetime import date

from game.voyage.chart import HANDS, STAGES, Level
from game.voyage.ending import is_valid
from game.voyage.run import Leg, Run, new_run
from game.voyage.seeds import daily_seed

DAILY_LEVEL = Level.MIDDLE
MOST_DAYS = 30
_MOST_HANDS = 2 * HANDS * STAGES


@dataclass
class LevelRecord:
    sailed: int = 0
    won: int = 0
    # The most tolls paid, and the best score.
    ports: int = 0
    score: int = 0

    @property
    def sound(self) -> bool:
        return 0 <= self.won <= self.sailed and 0 <= self.ports <= STAGES and self.score >= 0


@dataclass
class Logbook:
    run: Run | None = None
    # Whether the run's cards were new to the player. A typed seed or a second try at a day sets no record.
    counts: bool = False
    # Whether the run has beaten the best score of its level.
    new_best: bool = False
    level: Level = Level.EASY
    levels: dict[Level, LevelRecord] = field(default_factory=dict)
    days: dict[date, LevelRecord] = field(default_factory=dict)
    # Whether a toll was ever paid, after which the table needs no introduction.
    seasoned: bool = False

    @property
    def waiting(self) -> Run | None:
        return self.run if self.run and not self.run.over else None

    @property
    def sound(self) -> bool:
        tallies = (*self.levels.values(), *self.days.values())
        fits = self.run is None or (len(self.run.hands) <= _MOST_HANDS and is_valid(self.run))
        return fits and len(self.days) <= MOST_DAYS and all(tally.sound for tally in tallies)

    def start(self, seed: str, typed: bool = False) -> Run:
        return self._start(new_run(seed, self.level), counts=not typed)

    def start_daily(self, day: date) -> Run:
        return self._start(new_run(daily_seed(day), DAILY_LEVEL, day), counts=day not in self.days)

    def note_toll(self) -> None:
        """Once for each toll that is paid."""
        self.seasoned = True
        if self.run and self.counts:
            tally = self._tally(self.run)
            tally.ports = max(tally.ports, len(self.run.tolls_paid))
            if self.run.leg is Leg.WON:
                self.new_best = self.run.day is None and self.run.chips > tally.score
                tally.won, tally.score = min(tally.sailed, tally.won + 1), max(tally.score, self.run.chips)

    def _start(self, run: Run, counts: bool) -> Run:
        self.run, self.counts, self.new_best = run, counts, False
        if counts:
            self._tally(run).sailed += 1
        return run

    def _tally(self, run: Run) -> LevelRecord:
        if run.day is None:
            return self.levels.setdefault(run.level, LevelRecord())
        tally = self.days.setdefault(run.day, LevelRecord())
        self.days = dict(list(self.days.items())[-MOST_DAYS:])
        return tally
