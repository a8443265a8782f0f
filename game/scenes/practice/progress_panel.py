"""The practice table's score card: streak, accuracy, mastery, and the choice of drill."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.engine.bankroll import Currency
from game.language import _, later, plater
from game.learn.drills import drill_at
from game.learn.ideas import Idea
from game.learn.mastery import MASTERED, Drill, Mastery
from game.profile.tables import CLASSIC, OASIS, Listing
from game.scenes.practice.drill_picker import DrillPicker
from game.scenes.practice.sprint import SprintScene
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SIGNBOARD
from game.scenes.table.panel import Panel
from game.strategy.whole_game import why_not_countable
from game.ui.canvas import Canvas
from game.ui.layout import Column, split
from game.ui.scene import Scene
from game.ui.theme import AQUA, GOLD, MUTED, NIGHT, STEEL, body, bold, faded
from game.ui.widgets import Flat, Widget, shortcut
from game.views import keys
from game.views.corner import CornerButton
from game.views.purse import draw_purse, purse_rect
from game.views.scores import out_of, right_of

_CARD = FRect(SIGNBOARD)
_HOT_STREAK = 3
_NO_MASTERY = later("Mastery and Sprint need a table with no further cards or choices.")
_NO_DRILLS = later("Drills need a table with one up card, no dead cards and one size of Raise.")
_SHORT_NAMES = {
    Idea.PAIR: later("Pairs"),
    Idea.WEAK: plater("hands to fold", "Folds"),
    Idea.RULE_1: later("Rule 1"),
    Idea.RULE_2: later("Rule 2"),
    Idea.RULE_3: later("Rule 3"),
}


def _deal_if_ready(controller: TableController) -> None:
    if refusal := controller.why_not_deal():
        controller.stage.refuse(refusal)
    else:
        controller.deal()


class ProgressPanel(Panel):
    def __init__(self, table: Listing, sit: Callable[[Listing], Scene]) -> None:
        self._table, self._sit = table, sit

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        if controller.betting and controller.table.rules.is_plain:
            sprint, tip = partial(self._sprint, controller), _("A minute of quick decisions")
            yield CornerButton(_("Sprint"), FRect(), sprint, intent=keys.SPRINT, icon="flame", tip=tip)

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        stage, mastery, rules = controller.stage, controller.context.profile.mastery, controller.table.rules
        if why_not := controller.why_not_betting() if rules.is_plain else str(_NO_MASTERY):
            yield shortcut(keys.SPRINT, partial(self._sprint, controller), why_not=why_not)
        if why_not_countable(rules):
            yield shortcut(keys.DRILL, partial(stage.refuse, str(_NO_DRILLS)))
        elif not controller.board.spectacle:
            own, drill = purse_rect(stage.viewport), drill_at(rules, mastery.drill)
            selects = _("It selects your hand and the up card, and deals the rest fairly")
            yield Flat(
                _("Drill: {drill}", drill=drill.title),
                FRect(own.right + 8, own.y + 4, 210, own.h - 8),
                lambda: stage.push(DrillPicker(stage, mastery, drill, partial(self._choose, controller))),
                intent=keys.DRILL,
                name=_("Drill"),
                reading=drill.title,
                tip=_("It deals real shuffles") if drill is Drill.REAL else selects,
                radius=18,
            )

    def _sprint(self, controller: TableController) -> None:
        controller.stage.push(SprintScene(controller.context, partial(_deal_if_ready, controller), self._table))

    def _choose(self, controller: TableController, drill: Drill) -> None:
        """A drill that this table cannot deal leads to one that can."""
        stage, moves = controller.stage, drill_at(controller.table.rules, drill) is not drill
        if moves and (refusal := controller.table.why_not_between_hands()):
            stage.refuse(refusal)
            return
        controller.context.profile.mastery.drill = drill
        if moves:
            stage.pop()
            stage.push(self._sit(OASIS if drill is Drill.SWAPS else CLASSIC))

    def situation(self, controller: TableController) -> str:
        profile = controller.context.profile
        ledger = profile.ledgers[Currency.CHIPS]
        if not controller.table.rules.is_plain:
            return f"{right_of(ledger.right, ledger.decisions)}."
        return _("Streak {streak:,}", streak=profile.mastery.streak) + f"; {right_of(ledger.right, ledger.decisions)}."

    def details(self, controller: TableController) -> str:
        mastery = controller.context.profile.mastery
        levels = "; ".join(
            f"{_SHORT_NAMES[idea]}, {out_of(skill.level, MASTERED)}" for idea, skill in mastery.skills.items()
        )
        return _("Best streak {best_streak:,}. Mastery: {levels}.", best_streak=mastery.best_streak, levels=levels)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        mastery, ledger = controller.context.profile.mastery, controller.context.profile.ledgers[Currency.CHIPS]
        plain = controller.table.rules.is_plain
        if controller.shown and plain:
            _draw_strip(canvas, mastery, controller.shown[0].grade.idea)
        elif plain:
            _draw_card(canvas, mastery, ledger.right, ledger.decisions)
        elif not controller.shown:
            _draw_score(canvas, ledger.right, ledger.decisions)

    def draw_last(self, canvas: Canvas, controller: TableController) -> None:
        draw_purse(canvas, Currency.CHIPS, _("Practice chips"), controller.shown_balance(0), controller.counting(0))


def _draw_score(canvas: Canvas, right: int, decisions: int) -> None:
    canvas.box(_CARD, faded(NIGHT, 0.9), 14)
    column = Column(_CARD.inflate(-24, -14))
    score = right_of(right, decisions) if decisions else _("Every choice is graded")
    canvas.text(score, column.take(26, 4).midleft, bold(16, GOLD), room=column.rest.w)
    canvas.paragraph(str(_NO_MASTERY), column.rest, body(15, MUTED))


def _draw_card(canvas: Canvas, mastery: Mastery, right: int, decisions: int) -> None:
    streak, best, levels = mastery.streak, mastery.best_streak, [skill.level for skill in mastery.skills.values()]
    canvas.box(_CARD, faded(NIGHT, 0.9), 14)
    column = Column(_CARD.inflate(-24, -14))
    top = column.take(26, 6)
    canvas.art("icons/flame", (top.x + 9, top.centery), 18, opacity=1 if streak >= _HOT_STREAK else 0.35)
    score = FRect(top.x + 24, top.y, top.w - 24, top.h)
    accuracy = right_of(right, decisions) if decisions else ""
    canvas.row(
        _("Streak {streak:,}, best {best:,}", streak=streak, best=best), accuracy, score, bold(16, GOLD), bold(16)
    )
    for idea, level, cell in zip(Idea, levels, split(column.rest, len(levels)), strict=True):
        mastered = level == MASTERED
        canvas.text(
            str(_SHORT_NAMES[idea]),
            (cell.centerx, cell.y + 10),
            bold(14, GOLD if mastered else MUTED),
            "centre",
            cell.w + 6,
        )
        _draw_pips(canvas, FRect(cell.x + 2, cell.y + 24, cell.w - 4, 11), level)


def _draw_strip(canvas: Canvas, mastery: Mastery, idea: Idea) -> None:
    """Beside the coach's verdict, only what that hand bears on."""
    strip = FRect(_CARD.topleft, (_CARD.w, 38))
    canvas.box(strip, faded(NIGHT, 0.9), 14)
    words, pips = FRect(strip.x + 12, strip.y, strip.w - 94, strip.h), FRect(strip.right - 74, strip.y + 14, 62, 11)
    canvas.row(
        _("Streak {streak:,}", streak=mastery.streak), str(_SHORT_NAMES[idea]), words, bold(16, GOLD), bold(15, MUTED)
    )
    _draw_pips(canvas, pips, mastery.skills[idea].level)


def _draw_pips(canvas: Canvas, rect: FRect, level: int) -> None:
    for pip, cell in enumerate(split(rect, MASTERED, 2)):
        canvas.box(cell, STEEL if pip >= level else GOLD if level == MASTERED else AQUA, 3)
    if level == MASTERED:
        canvas.art("icons/star", rect.center, 20)
