"""The parrot on the rail: exact advice a few times a run, and a few lines for a first Voyage."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import FRect

from game.engine.action import Move
from game.engine.spot import SeatView
from game.engine.words import counted
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.scenes.voyage.signboard import hand_on
from game.strategy.actions import actions_for
from game.strategy.explain_actions import action_averages, action_name, action_reason
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CREAM, INK, NIGHT, Style, body, bold, faded
from game.ui.widgets import Choice, Look, Widget, hint_width, shortcut
from game.views import keys
from game.views.corner import draw_key
from game.views.parrot import APPROVING, ASIDE, draw_perched
from game.voyage.run import Leg
from game.voyage.voyage import Voyage

_PERCH = FRect(868, 100, 108, 122)
_SPEECH = (984, 84, 284, 148)
_NO_LEARNING = "A Voyage has no Learning mode, but you can ask the parrot."
Speech = tuple[tuple[str, Style], ...]


@lru_cache(maxsize=4)
def _advice(view: SeatView) -> Speech:
    """The best action, and the best of each other kind, in chips on average."""
    valued = actions_for(view)
    kinds = {one.action.move: one.action for one in reversed(valued)}
    best, worth = valued[0].action, action_averages(valued, view.ante)
    others = (kinds[move] for move in Move if move in kinds and move is not best.move)
    return (
        (f"{action_name(view.rules, best)} averages {worth[best]}", bold(19, APPROVING)),
        (f"{action_reason(view, best)}.", body(15, INK)),
        (", ".join(f"{action_name(view.rules, one)}: {worth[one]}" for one in others), bold(15, ASIDE)),
    )


class Adviser(Panel):
    def __init__(self, voyage: Voyage) -> None:
        self._voyage = voyage

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.busy:
            return
        ask, why_not = partial(self._ask, controller), self._voyage.why_not_ask()
        if controller.board.view and not self._voyage.run.hands[-1].asked:
            left = f"{self._voyage.run.asks_left} left"
            yield Choice(
                "Ask the parrot", _PERCH, ask, intent=keys.ASK, reading=left, why_not=why_not, paint=self._draw_offer
            )
        else:
            yield shortcut(keys.ASK, ask, why_not=why_not)
        yield shortcut(keys.LEARNING, lambda: None, why_not=_NO_LEARNING)

    def _ask(self, controller: TableController) -> None:
        self._voyage.ask()
        controller.dealer.say("")

    def _speech(self, controller: TableController) -> Speech:
        if controller.busy:
            return ()
        if controller.board.view and self._voyage.run.hands[-1].asked:
            return _advice(controller.board.view)
        lesson = None if controller.context.profile.logbook.seasoned else self._lesson(controller)
        return ((lesson, body(18, INK)),) if lesson else ()

    def _lesson(self, controller: TableController) -> str | None:
        voyage, view = self._voyage, controller.board.view
        if voyage.run.leg is Leg.TOLL:
            return "Pay the toll, and the market opens. Each port asks more, so you will need charms."
        if not voyage.run.hands:
            return f"Play {voyage.hands} hands, then pay the toll of {voyage.toll:,}. One purse pays for all."
        if view and view.spot.swap:
            return "That was this hand's one swap. Now Raise or Fold."
        lessons = (
            "Raise to face the dealer, or Fold and lose the Ante. A pair is usually worth a Raise.",
            "One card from something good? Pick a card and swap it, once in each hand.",
            "A strong hand? Choose a larger Raise, under its button. A doubtful one? Keep it small.",
            f"Unsure? Ask me for the best play. I answer {counted(voyage.run.level.terms.asks, 'time')} a Voyage.",
            "Point at a charm, or move the focus to it, to read all that it does.",
        )
        number = hand_on(controller, voyage).number
        return lessons[number] if view and number < len(lessons) else None

    def situation(self, controller: TableController) -> str:
        return " ".join(f"{words.rstrip('.')}." for words, _ in self._speech(controller) if words)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        speech = self._speech(controller)
        draw_perched(canvas, "idle" if not speech else "think" if len(speech) > 1 else "happy", speech, _SPEECH)

    def _draw_offer(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        left, at = self._voyage.run.asks_left, (rect.centerx, rect.bottom - 12)
        ink, fill = (INK, AQUA) if look.hovered and left else (CREAM, faded(NIGHT, 0.94))
        canvas.pill(f"Ask: {left} left" if left else "None left", at, bold(15, ink), fill, padding=1.2)
        if look.hinted and left:
            draw_key(canvas, keys.ASK, (at[0] - 48 - hint_width(canvas, keys.ASK) / 2, at[1]))
