"""The progress page: the plots, each idea's standing, the way into the daily review, and the trophies."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.words import counted, percent
from game.learn.ideas import Idea
from game.profile.trophies import Trophy
from game.scenes.context import Context
from game.scenes.progress import plots, shelf
from game.scenes.progress.daily import DailyScene, return_words
from game.scenes.progress.remembering import status
from game.scenes.screen import Screen, in_bar
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, SLATE, body, bold, faded, heading
from game.ui.widgets import Button, Flat, Widget, choices
from game.views import keys
from game.views.parrot import draw_parrot

_BODY = FRect(20, 64, 1240, 614)
_ACCURACY, _COST = FRect(20, 64, 790, 301), FRect(20, 377, 790, 301)
_REVIEW, _IDEAS = FRect(822, 64, 438, 222), FRect(822, 298, 438, 380)


class Tab(Enum):
    SKILL = auto()
    TROPHIES = auto()


class Id(Enum):
    TAB = auto()


class ProgressScene(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Progress")
        self._profile = context.profile
        self._show(Tab.SKILL)
        self.focus = keys.CONTINUE

    def _show(self, tab: Tab) -> None:
        # Days are paged back from the latest, and trophies on from the first.
        self._tab, self._page = tab, 0

    @property
    def _days(self) -> plots.Days:
        latest_first = sorted(self._profile.diary.days.items(), reverse=True)
        return latest_first[self._page * plots.COLUMNS :][: plots.COLUMNS][::-1]

    def widgets(self) -> Iterator[Widget]:
        tabs = {Tab.SKILL: "Skill", Tab.TROPHIES: f"Trophies: {len(self._profile.trophies)} of {len(Trophy)}"}
        yield from choices(Id.TAB, in_bar(self.stage, 430, 420), tabs, self._tab, self._show)
        if self._tab is Tab.SKILL:
            due = self._profile.schedule.due(self._profile.today())
            start = FRect(_REVIEW.x + 20, _REVIEW.bottom - 72, _REVIEW.w - 40, 56)
            label, colour = ("Start", GOLD) if due else ("Review anyway", CREAM)
            yield Button(label, start, self._start, intent=keys.CONTINUE, colour=colour, size=26)
            yield from self._pager(len(self._profile.diary.days), plots.COLUMNS, ("Earlier", 1), ("Later", -1))
        else:
            yield from self._pager(len(Trophy), shelf.PLACES, ("Previous", -1), ("More", 1))
        yield from super().widgets()

    def _pager(self, count: int, each: int, *turns: tuple[str, int]) -> Iterator[Widget]:
        places = split(in_bar(self.stage, 970, 290), 2)
        for (label, step), rect, intent in zip(turns, places, (keys.PAGE_UP, keys.PAGE_DOWN), strict=True):
            page = self._page + step
            why_not = None if 0 <= page * each < count else "There is no more that way."
            if count > each:
                yield Flat(
                    label, rect, partial(setattr, self, "_page", page), intent=intent, why_not=why_not, repeats=True
                )

    def _start(self) -> None:
        self.stage.push(DailyScene(self.context))

    def situation(self) -> str:
        profile = self._profile
        if self._tab is Tab.TROPHIES:
            won = (f"{one.title}, {'won' if one in profile.trophies else 'not yet'}: {one.task}" for one in Trophy)
            return "\n".join(won)
        days = (
            f"{plots.day_name(when, profile.today())}: {percent(day.accuracy, 0)} right, "
            f"costing {plots.cost_words(day.cost_per_100)} Antes per 100 hands."
            for when, day in reversed(self._days)
        )
        empty = "" if self._days else "Your first hand starts the plots of your accuracy and the cost of mistakes."
        return "\n".join((f"Daily review. {self._invitation()}", self._weak_spot(), empty, *days))

    def details(self) -> str:
        profile, lines = self._profile, [status(self.context.profile_manager)]
        for idea in Idea if self._tab is Tab.SKILL else ():
            tries, left = profile.diary.recent.get(idea, []), profile.schedule.days_left(idea, profile.today())
            score = f"{tries.count(True)} of {len(tries)} right lately" if tries else "not met yet"
            lines.append(f"{idea.value}: {score}, review {return_words(left)}.")
        return "\n".join(lines)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        profile, today = self._profile, self._profile.today()
        canvas.pill(status(self.context.profile_manager), (_BODY.centerx, 699), body(16, MUTED), faded(NIGHT, 0.9))
        if self._tab is Tab.TROPHIES:
            shelf.draw_shelf(canvas, _BODY, list(Trophy)[self._page * shelf.PLACES :], profile.trophies, today)
            return
        plots.draw_accuracy(canvas, _ACCURACY, self._days, today)
        plots.draw_cost(canvas, _COST, self._days, today)
        canvas.panel(_REVIEW, GOLD)
        draw_parrot(canvas, "happy", (_REVIEW.x + 76, _REVIEW.y + 76), 120)
        words = FRect(_REVIEW.x + 148, _REVIEW.y + 60, _REVIEW.w - 164, 80)
        canvas.text("Daily review", (words.x, _REVIEW.y + 36), heading(30))
        canvas.paragraph(self._invitation(), words, body(18))
        self._draw_ideas(canvas)

    def _invitation(self) -> str:
        schedule, today = self._profile.schedule, self._profile.today()
        if due := schedule.due(today):
            return f"{counted(len(due), 'idea')} to refresh, in about three minutes. Any day will do."
        soonest = min(schedule.days_left(idea, today) for idea in Idea)
        return f"Every idea is fresh. The next one comes back {return_words(soonest)}."

    def _weak_spot(self) -> str:
        diary = self._profile.diary
        if idea := diary.weakest():
            return f"Your weakest idea is “{idea.value}”."
        return "No weak idea: you have missed none lately." if diary.recent else "Your weakest idea will be named here."

    def _draw_ideas(self, canvas: Canvas) -> None:
        profile, inner = self._profile, _IDEAS.inflate(-40, 0)
        weakest = profile.diary.weakest()
        canvas.panel(_IDEAS)
        canvas.row(
            "Ideas", "right lately", FRect(inner.x, inner.y + 16, inner.w, 24), heading(23, AQUA), body(16, MUTED)
        )
        for number, idea in enumerate(Idea):
            row, tries = FRect(inner.x, inner.y + 54 + number * 56, inner.w, 24), profile.diary.recent.get(idea, [])
            right = tries.count(True)
            score = f"{right} of {len(tries)}" if tries else "not met yet"
            name = bold(18, SALMON if idea is weakest else CREAM)
            canvas.row(idea.value, score, row, name, bold(17, CREAM if tries else MUTED))
            bar = FRect(row.x, row.bottom + 7, row.w - 140, 8)
            canvas.meter(bar, right / max(1, len(tries)), AQUA, SALMON if right < len(tries) else SLATE)
            left = profile.schedule.days_left(idea, profile.today())
            canvas.text(
                f"review {return_words(left)}", (row.right, bar.centery), body(15, MUTED if left else GOLD), "right"
            )
        style = bold(18, SALMON if weakest else MUTED)
        canvas.text(self._weak_spot(), (inner.centerx, inner.bottom - 26), style, "centre", inner.w)
