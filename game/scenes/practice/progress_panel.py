"""The practice table's score card: streak, accuracy, mastery, and the choice of drill."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.engine.bankroll import Currency
from game.engine.words import percent
from game.learn.mastery import MASTERED, Drill
from game.learn.pays import pay_rows
from game.scenes.casino.purses import draw_purse
from game.scenes.practice.drill_picker import DrillPicker
from game.scenes.practice.sprint import SprintScene
from game.scenes.review import ReviewScene
from game.scenes.screen import in_bar
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SLATE, STEEL, body, bold, heading
from game.ui.widgets import Flat, Widget, split
from game.views import keys

_PANEL = FRect(8, 60, 260, 572)
_INNER = _PANEL.inflate(-32, -24)


def _deal_if_ready(play: Play) -> None:
    if refusal := play.why_not_deal():
        play.stage.refuse(refusal)
    else:
        play.deal()


class ProgressPanel(Panel):
    def widgets(self, play: Play) -> Iterator[Widget]:
        context, stage = play.context, play.stage
        drill = FRect(_INNER.x, _INNER.bottom - 158, _INNER.w, 40)
        label = f"Drill: {context.profile.mastery.drill.title}"
        yield Flat(
            label,
            drill,
            lambda: stage.push(DrillPicker(stage, context.profile.mastery)),
            intent=keys.DRILL,
            name="Drill",
        )
        sprint, review = split(FRect(_INNER.x, _INNER.bottom - 42, _INNER.w, 40), 2)
        yield Flat(
            "Sprint",
            sprint,
            lambda: stage.push(SprintScene(context, partial(_deal_if_ready, play))),
            intent=keys.SPRINT,
            why_not=play.why_not_betting(),
        )
        yield Flat("Review", review, lambda: stage.push(ReviewScene(context, Currency.CHIPS)), intent=keys.REVIEW)

    def draw(self, canvas: Canvas, play: Play) -> None:
        trainer, ledger = play.context.profile.mastery, play.context.profile.ledgers[Currency.CHIPS]
        purse = in_bar(play.stage, 340, 280)
        canvas.box(purse, AQUA, 19)
        draw_purse(canvas, purse, Currency.CHIPS, "Practice chips", play.shown_balance(0), INK)

        if value := play.board.seats[0].value:
            _, label, pays = next(row for row in pay_rows(play.table.rules) if value.category in row[0])
            canvas.pill(f"{label}: a Raise pays {pays}", (810, purse.centery), bold(18, GOLD), SLATE)

        canvas.panel(_PANEL)
        accuracy = percent(Fraction(ledger.right, ledger.decisions), 0) if ledger.decisions else "–"
        tiles = (
            ("Streak", f"{trainer.streak:,}", f"best {trainer.best_streak:,}"),
            ("Accuracy", accuracy, f"{ledger.right:,} of {ledger.decisions:,}"),
        )
        for rect, (label, figure, note) in zip(
            split(FRect(_INNER.x, _INNER.y + 2, _INNER.w, 98), 2), tiles, strict=True
        ):
            canvas.box(rect, SLATE, 12)
            canvas.text(label, (rect.centerx, rect.y + 17), bold(16, MUTED), "centre")
            canvas.text(figure, (rect.centerx, rect.y + 49), bold(34, GOLD), "centre", rect.w - 10)
            canvas.text(note, (rect.centerx, rect.y + 81), body(15, MUTED), "centre", rect.w - 6)
        if trainer.streak >= 3:
            canvas.art("icons/flame", (_INNER.x + 16, _INNER.y + 18), 22)

        canvas.text("Mastery", (_INNER.x, _INNER.y + 126), heading(22, AQUA))
        for number, (idea, skill) in enumerate(trainer.skills.items()):
            y, mastered = _INNER.y + 158 + number * 46, skill.level == MASTERED
            canvas.row(idea.value, "★" * mastered, FRect(_INNER.x, y - 10, _INNER.w, 20), body(17, CREAM), bold(20))
            for pip, rect in enumerate(split(FRect(_INNER.x, y + 13, _INNER.w, 8), MASTERED, 4)):
                canvas.box(rect, STEEL if pip >= skill.level else GOLD if mastered else AQUA, 4)

        words = "This drill selects your hand and the up card. It deals the hidden cards fairly."
        words = "This drill deals real shuffles." if trainer.drill is Drill.REAL else words
        canvas.paragraph(
            words, FRect(_INNER.x, _INNER.bottom - 112, _INNER.w, 64), body(15, MUTED), "centre", centred=True
        )
