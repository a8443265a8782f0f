"""The progress page: the course, the plots, each idea's standing, review and practice, and the trophies."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.words import percent
from game.language import _, later, ngettext, pgettext, stated
from game.learn.ideas import Idea
from game.profile.tables import CLASSIC
from game.profile.trophies import Trophy, on_shelf
from game.scenes.context import Context
from game.scenes.practice.table import practice_table
from game.scenes.progress import plots, shelf
from game.scenes.progress.course import course_in_words, draw_course
from game.scenes.progress.daily import DailyScene, review_day
from game.scenes.progress.remembering import status
from game.scenes.screen import Screen, in_bar
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, SLATE, body, bold, faded, heading
from game.ui.widgets import Button, Flat, Widget, choices
from game.views import keys
from game.views.parrot import draw_parrot
from game.views.scores import out_of

_BODY = FRect(20, 64, 1240, 614)
_COURSE, _ACCURACY, _COST = FRect(20, 64, 790, 134), FRect(20, 210, 790, 238), FRect(20, 460, 790, 218)
_REVIEW, _IDEAS = FRect(822, 64, 438, 196), FRect(822, 272, 438, 406)
_START, _PRACTISE = (FRect(panel.x + 20, panel.bottom - 66, panel.w - 40, 52) for panel in (_REVIEW, _IDEAS))


class Tab(Enum):
    SKILL = auto()
    TROPHIES = auto()


class Id(Enum):
    TAB = auto()


class ProgressScene(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Progress"))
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

    @property
    def _shelf(self) -> list[Trophy]:
        return on_shelf(self._profile.trophies)

    def widgets(self) -> Iterator[Widget]:
        tabs = {
            Tab.SKILL: _("Skill"),
            Tab.TROPHIES: _(
                "Trophies: {won} of {trophies}", won=len(self._profile.trophies), trophies=len(self._shelf)
            ),
        }
        yield from choices(Id.TAB, in_bar(self.stage, 430, 420), tabs, self._tab, self._show)
        if self._tab is Tab.SKILL:
            due = self._profile.schedule.due(self._profile.today())
            label, colour = (_("Start"), GOLD) if due else (_("Review anyway"), CREAM)
            yield Button(label, _START, self._start, intent=keys.CONTINUE, colour=colour, size=26)
            if weakest := self._profile.diary.weakest():
                practise, colour = partial(self._practise, weakest[0]), AQUA if due else GOLD
                label = _("Practise “{idea}”", idea=weakest[0].label)
                yield Button(label, _PRACTISE, practise, intent=keys.PRACTICE, colour=colour, size=21)
            yield from self._pager(
                len(self._profile.diary.days),
                plots.COLUMNS,
                (pgettext("days", "Earlier"), 1),
                (pgettext("days", "Later"), -1),
            )
        else:
            yield from self._pager(
                len(self._shelf),
                shelf.PLACES,
                (pgettext("trophies", "Previous"), -1),
                (pgettext("trophies", "More"), 1),
            )
        yield from super().widgets()

    def _pager(self, count: int, each: int, *turns: tuple[str, int]) -> Iterator[Widget]:
        places = split(in_bar(self.stage, 970, 290), 2)
        for (label, step), rect, intent in zip(turns, places, (keys.PAGE_UP, keys.PAGE_DOWN), strict=True):
            page = self._page + step
            why_not = None if 0 <= page * each < count else _("There is no more that way.")
            if count > each:
                yield Flat(
                    label, rect, partial(setattr, self, "_page", page), intent=intent, why_not=why_not, repeats=True
                )

    def _start(self) -> None:
        self.stage.push(DailyScene(self.context))

    def _practise(self, idea: Idea) -> None:
        self._profile.mastery.practise(idea)
        self.stage.push(practice_table(self.context, CLASSIC, way_back=later("Back")))

    def situation(self) -> str:
        profile = self._profile
        if self._tab is Tab.TROPHIES:
            won = (
                _("{trophy}, won: {task}", trophy=one.title, task=one.task)
                if one in profile.trophies
                else _("{trophy}, not yet: {task}", trophy=one.title, task=one.task)
                for one in self._shelf
            )
            return "\n".join(won)
        days = (
            _(
                "{day}: {percent} right, costing {cost} Antes per 100 hands.",
                day=plots.day_name(when, profile.today()),
                percent=percent(day.accuracy, 0),
                cost=plots.cost_words(day.cost_per_100),
            )
            for when, day in reversed(self._days)
        )
        empty = "" if self._days else _("The plots of your accuracy and the cost of mistakes are empty so far.")
        review = _("Daily review") + f". {self._invitation()}"
        return "\n".join((review, self._weak_spot(), course_in_words(profile.course), empty, *days))

    def details(self) -> str:
        lines = [status(self.context.profile_manager)]
        for idea in Idea if self._tab is Tab.SKILL else ():
            tries = self._profile.diary.recent.get(idea, [])
            score = (
                ngettext(
                    "{count} of {asked} right lately",
                    "{count} of {asked} right lately",
                    tries.count(True),
                    asked=len(tries),
                )
                if tries
                else _("no score yet")
            )
            lines.append(stated(idea.label, f"{score}, {self._review_day(idea)}"))
        return "\n".join(lines)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        profile, today = self._profile, self._profile.today()
        canvas.pill(status(self.context.profile_manager), (_BODY.centerx, 699), body(16, MUTED), faded(NIGHT, 0.9))
        if self._tab is Tab.TROPHIES:
            shelf.draw_shelf(canvas, _BODY, self._shelf[self._page * shelf.PLACES :], profile.trophies, today)
            return
        draw_course(canvas, _COURSE, profile.course)
        plots.draw_accuracy(canvas, _ACCURACY, self._days, today)
        plots.draw_cost(canvas, _COST, self._days, today)
        canvas.panel(_REVIEW, GOLD)
        draw_parrot(canvas, "happy", (_REVIEW.x + 72, _REVIEW.y + 68), 108)
        words = FRect(_REVIEW.x + 136, _REVIEW.y + 54, _REVIEW.w - 152, 72)
        canvas.text(_("Daily review"), (words.x, _REVIEW.y + 32), heading(30), room=words.w)
        canvas.paragraph(self._invitation(), words, body(18))
        self._draw_ideas(canvas)

    def _invitation(self) -> str:
        profile = self._profile
        due, soonest = len(profile.ideas_due), min(profile.schedule.days_left(idea, profile.today()) for idea in Idea)
        if due:
            return ngettext(
                "{count} idea is due. It takes about three minutes, and any day will do.",
                "{count} ideas are due. It takes about three minutes, and any day will do.",
                due,
            )
        if not soonest:
            return _("A short mix of hands shows what you know, in about three minutes.")
        if soonest == 1:
            return _("The next review is due tomorrow.")
        return ngettext("The next review is due in {count} day.", "The next review is due in {count} days.", soonest)

    def _weak_spot(self) -> str:
        diary = self._profile.diary
        match diary.weakest():
            case [idea]:
                return _("Your weakest idea is “{idea}”.", idea=idea.label)
            case []:
                return (
                    _("None of these scores has a miss.")
                    if diary.recent
                    else _("Your weakest idea will be named here.")
                )
            case ideas:
                return ngettext("{count} idea is your weakest.", "{count} ideas are equally your weakest.", len(ideas))

    def _review_day(self, idea: Idea) -> str:
        profile = self._profile
        return (
            review_day(profile.schedule.days_left(idea, profile.today()))
            if idea in profile.ideas_met
            else pgettext("an idea not yet met", "new")
        )

    def _draw_ideas(self, canvas: Canvas) -> None:
        profile, inner = self._profile, _IDEAS.inflate(-40, 0)
        weakest, due = profile.diary.weakest(), profile.ideas_due
        canvas.panel(_IDEAS)
        canvas.row(
            _("Ideas"), _("right lately"), FRect(inner.x, inner.y + 16, inner.w, 24), heading(23, AQUA), body(16, MUTED)
        )
        for number, idea in enumerate(Idea):
            row, tries = FRect(inner.x, inner.y + 50 + number * 51, inner.w, 24), profile.diary.recent.get(idea, [])
            right = tries.count(True)
            score = out_of(right, len(tries)) if tries else _("no score yet")
            name = bold(18, SALMON if idea in weakest else CREAM)
            canvas.row(idea.label, score, row, name, bold(17, CREAM if tries else MUTED))
            bar = FRect(row.x, row.bottom + 5, row.w - 140, 8)
            canvas.meter(bar, right / max(1, len(tries)), AQUA, SALMON if right < len(tries) else SLATE)
            style = body(15, GOLD if idea in due else MUTED)
            canvas.text(self._review_day(idea), (row.right, bar.centery), style, "right", 132)
        y, colour = (_PRACTISE.y - 20, SALMON) if weakest else (_PRACTISE.y + 8, MUTED)
        canvas.text(self._weak_spot(), (inner.centerx, y), bold(17, colour), "centre", inner.w)
