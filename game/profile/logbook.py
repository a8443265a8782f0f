"""The Voyage that is under way or was last sailed, and the records."""

from dataclasses import dataclass, field
from datetime import date

from game.voyage.chart import Level
from game.voyage.run import Leg, Run, new_run
from game.voyage.seeds import daily_seed

DAILY_LEVEL = Level.MIDDLE
MOST_DAYS = 30


@dataclass
class LevelRecord:
    sailed: int = 0
    won: int = 0
    # The most tolls paid, and the best score.
    ports: int = 0
    score: int = 0


@dataclass
class Logbook:
    run: Run | None = None
    # Whether the run can set records. With a typed seed, or on a second try at a daily, the cards may be known.
    counts: bool = False
    # Whether the run has beaten the best score of its level.
    new_best: bool = False
    level: Level = Level.EASY
    levels: dict[Level, LevelRecord] = field(default_factory=dict)
    days: dict[date, LevelRecord] = field(default_factory=dict)
    # Whether the player has ever paid a toll. Until then the parrot explains the table.
    seasoned: bool = False

    @property
    def waiting(self) -> Run | None:
        return self.run if self.run and not self.run.over else None

    def start(self, seed: str, typed: bool = False) -> Run:
        return self._start(new_run(seed, self.level), counts=not typed)

    def start_daily(self, day: date) -> Run:
        return self._start(new_run(daily_seed(day), DAILY_LEVEL, day), counts=day not in self.days)

    def note_toll(self) -> None:
        """Update the records. Call it once for each toll that is paid."""
        self.seasoned = True
        if self.run and self.counts:
            record = self._record_for(self.run)
            record.ports = max(record.ports, len(self.run.tolls_paid))
            if self.run.leg is Leg.WON:
                self.new_best = self.run.day is None and self.run.chips > record.score
                record.won, record.score = min(record.sailed, record.won + 1), max(record.score, self.run.chips)

    def _start(self, run: Run, counts: bool) -> Run:
        self.run, self.counts, self.new_best = run, counts, False
        if counts:
            self._record_for(run).sailed += 1
        return run

    def _record_for(self, run: Run) -> LevelRecord:
        if run.day is None:
            return self.levels.setdefault(run.level, LevelRecord())
        record = self.days.setdefault(run.day, LevelRecord())
        self.days = dict(list(self.days.items())[-MOST_DAYS:])
        return record
