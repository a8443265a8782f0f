"""Whole-game figures, counted in the background the first time that a screen asks."""

from collections.abc import Callable, Iterable, MutableMapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from cachetools import LRUCache

from game.engine.rules import Rules
from game.learn.course.visit_figures import VisitFigures, count_visit_figures
from game.platform.jobs import Job, Jobs, Report
from game.strategy.whole_game import WholeGame, analyse, is_slow, perfect_play

T = TypeVar("T")
Priced = tuple[Rules, int]
# Each counted game holds a large chart, so only the latest few are kept.
_MOST_GAMES = 8


@lru_cache(maxsize=256)
def _priced(rules: Rules, ante: int) -> Priced:
    """The rules without the parts that cannot change the main bet's odds, so that similar tables share a count."""
    bare = replace(rules, min_ante=1, max_ante=1, dealer_always_shows=False, jackpot=None, five_plus_one=None, unit=1)
    return bare if rules.cap_cuts(ante) else replace(bare, max_payout=None), rules.priced_ante(ante)


def _whole_game(rules: Rules, ante: int, progress: Report) -> WholeGame:
    return analyse(rules, progress, ante)


def _house_edge(rules: Rules, ante: int, progress: Report) -> Fraction:
    return perfect_play(rules, ante, progress).house_edge


class Figures:
    """The Ante matters only under a maximum payout, or where it rounds a swap's fee."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._games = LRUCache[Priced, Job[WholeGame]](_MOST_GAMES)
        self._edges: dict[Priced, Job[Fraction]] = {}
        self._slow: Job[Any] | None = None

    def whole_game(self, rules: Rules, ante: int = 1) -> Job[WholeGame]:
        return self._job(self._games, _whole_game, _priced(rules, ante))

    def edge(self, rules: Rules, ante: int = 1) -> Job[Fraction]:
        """The house edge of perfect play."""
        return self._job(self._edges, _house_edge, _priced(rules, ante))

    def stop_slow_count(self) -> None:
        """A new table with a swap would keep the one worker for many seconds. Asked for again, it goes on."""
        if self._slow and self._slow.result is None:
            self._slow.cancel()
        self._slow = None

    def _job(
        self, jobs: MutableMapping[Priced, Job[T]], count: Callable[[Rules, int, Report], T], priced: Priced
    ) -> Job[T]:
        if priced not in jobs or jobs[priced].cancelled:
            self.stop_slow_count()
            jobs[priced] = self._jobs.start(partial(count, *priced))
            self._slow = jobs[priced] if is_slow(*priced) else None
        return jobs[priced]

    @cached_property
    def course_visit(self) -> Job[VisitFigures]:
        return self._jobs.start(count_visit_figures)

    def edges(self, tables: Iterable[Priced]) -> list[Fraction] | None:
        """The edge at each table and Ante, once all are counted."""
        found = [self.edge(rules, ante).result for rules, ante in tables]
        counted = [edge for edge in found if edge is not None]
        return counted if len(counted) == len(found) else None
