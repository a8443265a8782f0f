"""Whole-game figures, counted in the background the first time that a screen asks."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache, partial

from game.engine.rules import Rules
from game.learn.course.visit_figures import VisitFigures, count_visit_figures
from game.platform.jobs import Job, Jobs, Report
from game.strategy.whole_game import WholeGame, analyse, perfect_play

# Each counted game holds a large chart, so only the latest few are kept.
_MOST_GAMES = 8


@lru_cache(maxsize=256)
def _priced(rules: Rules, ante: int) -> tuple[Rules, int]:
    """The rules without the parts that cannot change the main bet's odds, so that similar tables share a count."""
    bare = replace(rules, min_ante=1, max_ante=1, dealer_always_shows=False, jackpot=None, five_plus_one=None)
    if rules.priced_ante(ante) == 1 and rules.largest_unharmed_ante != 0:
        return replace(bare, max_payout=None), 1
    return bare, ante


def _house_edge(rules: Rules, ante: int, progress: Report) -> Fraction:
    return perfect_play(rules, ante, progress).house_edge


class Figures:
    """The Ante matters only under a maximum payout."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._whole_game = lru_cache(_MOST_GAMES)(lambda rules, ante: jobs.start(partial(analyse, rules, ante=ante)))
        self._edges: dict[tuple[Rules, int], Job[Fraction]] = {}

    def whole_game(self, rules: Rules, ante: int = 1) -> Job[WholeGame]:
        return self._whole_game(*_priced(rules, ante))

    def edge(self, rules: Rules, ante: int = 1) -> Job[Fraction]:
        """The house edge of perfect play."""
        priced = _priced(rules, ante)
        if priced not in self._edges:
            self._edges[priced] = self._jobs.start(partial(_house_edge, *priced))
        return self._edges[priced]

    @cached_property
    def course_visit(self) -> Job[VisitFigures]:
        return self._jobs.start(count_visit_figures)

    def edges(self, tables: Iterable[tuple[Rules, int]]) -> list[Fraction] | None:
        """The edge at each table and Ante, once all are counted."""
        found = [self.edge(rules, ante).result for rules, ante in tables]
        counted = [edge for edge in found if edge is not None]
        return counted if len(counted) == len(found) else None
