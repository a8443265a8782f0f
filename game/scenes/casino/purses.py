"""The two balances. The one that is not in play is the switch to it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.language import _, number
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, NIGHT, STEEL, WHITE, bold, faded
from game.ui.widgets import Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.banter import TableEvent
from game.views.corner import draw_key
from game.views.purse import draw_caption, draw_purse, purse_rect


def _other(controller: TableController) -> Currency:
    return Currency.DIAMONDS if controller.currency is Currency.GOLD else Currency.GOLD


class Purses(Panel):
    def widgets(self, controller: TableController) -> Iterator[Widget]:
        other, switch = _other(controller), partial(self._switch, controller)
        if controller.betting:
            own = purse_rect(controller.stage.viewport)
            rect = FRect(own.right + 8, own.y + 6, 166, own.h - 6)
            yield Hotspot(
                other.label,
                rect,
                switch,
                intent=keys.CURRENCY,
                about=_(
                    "Switch to your {balance:,} {currency}",
                    balance=controller.context.profile.purses[other].balance,
                    currency=other.label,
                ),
                paint=partial(self._draw_other, controller),
                radius=19,
            )
        else:
            yield shortcut(keys.CURRENCY, switch, why_not=controller.table.why_not_switch())

    def situation(self, controller: TableController) -> str:
        return _("Playing with {currency}.", currency=controller.currency.label)

    def draw_last(self, canvas: Canvas, controller: TableController) -> None:
        draw_purse(
            canvas, controller.currency, controller.currency.label, controller.shown_balance(0), controller.counting(0)
        )

    @staticmethod
    def _draw_other(controller: TableController, canvas: Canvas, rect: FRect, look: Look) -> None:
        other = _other(controller)
        canvas.box(rect, STEEL if look.hovered else faded(NIGHT, 0.9), rect.h / 2, faded(WHITE, 0.3))
        canvas.art(coin_art(other), (rect.x + 21, rect.centery), 24)
        balance = number(controller.context.profile.purses[other].balance)
        canvas.text(balance, (rect.right - 38, rect.centery), bold(19), "right", rect.w - 74)
        canvas.art("icons/swap", (rect.right - 21, rect.centery), 18, CREAM)
        draw_caption(canvas, _("Switch to {currency}", currency=other.label), rect)
        if look.hinted:
            draw_key(canvas, keys.CURRENCY, (rect.right - 3, rect.y + 1))

    @staticmethod
    def _switch(controller: TableController) -> None:
        profile = controller.context.profile
        profile.currency = _other(controller)
        controller.table.switch_purse(0, profile.purses[profile.currency])
        controller.clear_board()
        controller.flourishes.remark(TableEvent.WELCOME if controller.table.why_not_refill(0) else TableEvent.BROKE)
