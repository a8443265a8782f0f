"""The Voyage that is under way or was last sailed, and the records."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from game.voyage.charms import Charm
from game.voyage.chart import PORTS
from game.voyage.run import Leg, Run, new_run
from game.voyage.seeds import daily_seed
from game.voyage.ships import Level, Ship

DAILY_LEVEL, DAILY_SHIP = Level.MIDDLE, Ship.SLOOP
MOST_DAYS = 30


@dataclass
class Record:
    sailed: int = 0
    won: int = 0
    # The best score: the ports that one run passed, and that run's best hand.
    ports: int = 0
    best_hand: int = 0


@dataclass
class EarlierRecord:
    """From the Voyage of profile version 1, whose score was the purse that was left."""

    sailed: int = 0
    won: int = 0
    ports: int = 0
    score: int = 0


@dataclass
class Logbook:
    run: Run | None = None
    # Whether the run can set records and win trophies. On a typed or a known seed, the cards may be known.
    counts: bool = False
    # Whether the run has beaten an earlier best.
    new_best: bool = False
    ship: Ship = Ship.SLOOP
    level: Level = Level.EASY
    records: dict[Ship, dict[Level, Record]] = field(default_factory=dict)
    days: dict[date, Record] = field(default_factory=dict)
    seeds: list[str] = field(default_factory=list)
    met: list[Charm] = field(default_factory=list)
    # How many wins each charm was aboard for.
    won_with: dict[Charm, int] = field(default_factory=dict)
    # Whether the player has ever made a toll. Until then a run starts at the table, which teaches.
    seasoned: bool = False
    earlier: dict[Level, EarlierRecord] = field(default_factory=dict)
    earlier_days: dict[date, EarlierRecord] = field(default_factory=dict)

    @property
    def waiting(self) -> Run | None:
        return self.run if self.run and not self.run.over else None

    def record(self, ship: Ship, level: Level) -> Record:
        return self.records.get(ship, {}).get(level, Record())

    def knows(self, seed: str) -> bool:
        return seed in self.seeds or seed in map(daily_seed, self.earlier_days)

    def start(self, seed: str, typed: bool = False) -> Run:
        return self._start(new_run(seed, self.level, self.ship), typed)

    def start_daily(self, day: date) -> Run:
        return self._start(new_run(daily_seed(day), DAILY_LEVEL, DAILY_SHIP, day), typed=False)

    def meet(self, charms: Iterable[Charm]) -> None:
        self.met += (charm for charm in charms if charm not in self.met)

    def note_port(self) -> None:
        """Update the records. Call it once each time that a port's hands end."""
        assert self.run
        run, self.seasoned = self.run, self.seasoned or self.run.visit.made
        if not self.counts:
            return
        record = self._record_for(run)
        if run.score > (record.ports, record.best_hand):
            self.new_best = record.sailed > 1
            record.ports, record.best_hand = run.score
        if run.visit.made and run.stop.number == PORTS:
            record.won = min(record.sailed, record.won + 1)
            self.won_with |= {charm: self.won_with.get(charm, 0) + 1 for charm in run.charms}

    def _start(self, run: Run, typed: bool) -> Run:
        known = self.knows(run.seed)
        self.run, self.counts, self.new_best = run, not (typed or known), False
        if self.seasoned:
            run.leg = Leg.OUTFITTING
        if not known:
            self.seeds.append(run.seed)
        if self.counts:
            self._record_for(run).sailed += 1
        return run

    def _record_for(self, run: Run) -> Record:
        if run.day is None:
            return self.records.setdefault(run.ship, {}).setdefault(run.level, Record())
        record = self.days.setdefault(run.day, Record())
        self.days = dict(list(self.days.items())[-MOST_DAYS:])
        return record
