"""The plot of many simulated bankrolls, under three betting systems."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from pygame import FRect

from game.art import charts
from game.art.charts import Series
from game.engine.words import percent, signed
from game.language import _, all_of, ngettext, number, stated
from game.learn import swings
from game.learn.course.run import LessonRun
from game.learn.course.steps import COURSE_RULES, Experiment
from game.learn.swings import Swings, System
from game.platform.jobs import Job
from game.scenes.context import Context
from game.scenes.course.activities import ANSWERS, Activity
from game.scenes.course.exhibit import FELT
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CORAL, GOLD, MUTED, SLATE, body, bold
from game.ui.widgets import Flat, Widget, choices
from game.views.progress import draw_progress
from game.views.scores import out_of

_PLOT = FRect(FELT.x + 76, FELT.y + 84, FELT.w - 104, 320)
_LIMITS = (0.0, 3.0 * swings.BANKROLL)
_DRAWN = 40
_DRAWING_SECONDS = 1.2


class Id(Enum):
    SYSTEM = auto()
    LENGTH = auto()
    AGAIN = auto()


class Experimenting(Activity):
    def __init__(self, context: Context, run: LessonRun, step: Experiment) -> None:
        super().__init__(context, run, step.text)
        self._game, self._free = step.game, run.behind
        self._hands = swings.LENGTHS[1]
        self._tried: set[System] = set()
        self._start(System.FLAT)

    def widgets(self) -> Iterator[Widget]:
        systems = {system: system.label for system in System}
        yield from choices(Id.SYSTEM, FRect(FELT.x + 20, FELT.y + 18, 470, 40), systems, self._system, self._run)
        lengths = {hands: ngettext("{count:,} hand", "{count:,} hands", hands) for hands in swings.LENGTHS}
        yield from choices(
            Id.LENGTH, FRect(FELT.right - 350, FELT.y + 18, 330, 40), lengths, self._hands, self._set_hands
        )
        yield Flat(
            _("New players"), FRect(ANSWERS.x, ANSWERS.y + 6, 200, 44), partial(self._run, self._system), id=Id.AGAIN
        )

    def _set_hands(self, hands: int) -> None:
        self._hands = hands
        self._run(self._system)

    def _run(self, system: System) -> None:
        self._job.cancel()
        self._start(system)

    def _start(self, system: System) -> None:
        rng, rules = Random(self.context.chance.lessons.random()), COURSE_RULES
        self._job: Job[Swings] = self.context.stage.jobs.start(
            partial(swings.simulate, rng, rules, self._game.perfect, system, self._hands)
        )
        self._system, self._drawn = system, 0.0
        self._tried.add(system)
        untried = [
            _("“{name}”", name=system.label) for system in System if system not in self._tried and not self._free
        ]
        self.done, self.waiting_for = (
            not untried,
            _("Try {systems} first.", systems=all_of(untried)) if untried else None,
        )

    def update(self, dt: float) -> bool:
        moving, preferences = self._drawn < 1, self.context.preferences
        if self._job.result:
            self._drawn = (
                1 if preferences.reduced_motion else min(1, self._drawn + preferences.paced(dt) / _DRAWING_SECONDS)
            )
        return moving

    @property
    def remark(self) -> str:
        result = self._job.result
        return result.in_words(COURSE_RULES, self._game.perfect.house_edge) if result else ""

    @property
    def on_felt(self) -> str:
        if (result := self._job.result) is None:
            return ""
        tiles = " ".join(stated(label, figure) for label, figure in self._tiles(result))
        return (
            _(
                "A plot of {hands:,} hands, “{system}”, from an Ante of {ante}. The average balance goes from "
                "{first:,.0f} to {last:,.0f}.",
                hands=self._hands,
                system=self._system.label,
                ante=swings.BASE_ANTE,
                first=result.average[0],
                last=result.average[-1],
            )
            + f" {tiles}"
        )

    def _tiles(self, result: Swings) -> tuple[tuple[str, str], ...]:
        edge, anted = self._game.perfect.house_edge, round(result.anted / swings.PLAYERS)
        return (
            (_("Ended ahead"), out_of(result.ahead, swings.PLAYERS)),
            (_("Went broke"), out_of(result.broke(COURSE_RULES), swings.PLAYERS)),
            (_("Anted, on average"), number(anted)),
            (_("Long run: −{percent} of it", percent=percent(edge)), signed(result.expected(edge))),
        )

    def draw(self, canvas: Canvas, arrival: float) -> None:
        canvas.panel(FELT.inflate(-12, -12))
        charts.draw_scale(canvas, _PLOT, _LIMITS, 64)
        result = self._job.result
        if result is None:
            draw_progress(canvas, _PLOT, self._job.progress, _("Playing…"))
            return
        series = [
            Series(tuple(min(value, _LIMITS[1] * 1.1) for value in path), AQUA if path[-1] > swings.BANKROLL else CORAL)
            for path in result.paths[:_DRAWN]
        ]
        with canvas.clipped(FRect(_PLOT.x - 4, _PLOT.y, (_PLOT.w + 8) * self._drawn, _PLOT.h + 4)):
            charts.draw_threads(canvas, _PLOT, series, _LIMITS)
            charts.draw_lines(canvas, _PLOT, [Series(result.average, GOLD, 4)], _LIMITS)
        caption = _(
            "Balances of {drawn} players over {hands:,} hands, from an Ante of {ante}. Green ends ahead, red "
            "behind. Gold is the average of all {players}.",
            drawn=_DRAWN,
            hands=self._hands,
            ante=swings.BASE_ANTE,
            players=swings.PLAYERS,
        )
        canvas.text(caption, (FELT.centerx, _PLOT.bottom + 24), body(16, MUTED), "centre", FELT.w - 30)
        tiles = self._tiles(result)
        for rect, (label, figure) in zip(
            split(FRect(FELT.x + 20, FELT.bottom - 104, FELT.w - 40, 84), 4, 10), tiles, strict=True
        ):
            canvas.box(rect, SLATE, 12)
            canvas.text(label, (rect.centerx, rect.y + 22), bold(16, MUTED), "centre", rect.w - 12)
            canvas.text(figure, (rect.centerx, rect.y + 56), bold(28), "centre", rect.w - 12)
