"""Whole-game figures, counted in the background the first time that a screen asks."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial

from game.engine.rules import Rules
from game.learn.course.visit_figures import VisitFigures, count_visit_figures
from game.platform.jobs import Job, Jobs
from game.strategy.whole_game import WholeGame, analyse


class Figures:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._whole_games: dict[Rules, Job[WholeGame]] = {}

    def whole_game(self, rules: Rules) -> Job[WholeGame]:
        rules = replace(rules, min_ante=1, max_ante=1, dealer_always_shows=False)
        if rules not in self._whole_games:
            self._whole_games[rules] = self._jobs.start(partial(analyse, rules))
        return self._whole_games[rules]

    @cached_property
    def course_visit(self) -> Job[VisitFigures]:
        return self._jobs.start(count_visit_figures)

    def edges(self, tables: Iterable[Rules]) -> list[Fraction] | None:
        """The edge of perfect play at each table, once all are counted."""
        games = [self.whole_game(rules).result for rules in tables]
        return [game.perfect.house_edge for game in games if game] if all(games) else None
