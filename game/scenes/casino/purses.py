"""The two balances. The one that is not in play is the switch to it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art import felt
from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, NIGHT, STEEL, WHITE, bold, faded
from game.ui.widgets import Action, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.banter import Moment
from game.views.corner import draw_key
from game.views.purse import draw_caption, draw_purse, purse_rect


def _other(play: Play) -> Currency:
    return Currency.DIAMONDS if play.currency is Currency.GOLD else Currency.GOLD


class Purses(Panel):
    def widgets(self, play: Play) -> Iterator[Widget]:
        other, switch = _other(play), partial(self._switch, play)
        if play.betting:
            own = purse_rect(play.stage.viewport)
            rect = FRect(own.right + 8, own.y + 6, 166, own.h - 6)
            yield Hotspot(
                other.label,
                rect,
                switch,
                intent=keys.CURRENCY,
                about=f"Switch to your {play.context.profile.purses[other].balance:,} {other.label}",
                paint=partial(self._draw_other, play),
                radius=19,
            )
        else:
            yield shortcut(keys.CURRENCY, switch, why_not=play.table.why_not_switch())

    def situation(self, play: Play) -> str:
        return f"Playing with {play.currency.label}."

    def draw_last(self, canvas: Canvas, play: Play) -> None:
        draw_purse(canvas, play.currency, play.currency.label, play.shown_balance(0), play.counting(0))

    def preparations(self, canvas: Canvas, play: Play) -> Iterator[Action]:
        yield partial(felt.table, canvas.viewport, play.layout.shape, play.venue.dress_for(_other(play)))

    @staticmethod
    def _draw_other(play: Play, canvas: Canvas, rect: FRect, look: Look) -> None:
        other = _other(play)
        canvas.box(rect, STEEL if look.hovered else faded(NIGHT, 0.9), rect.h / 2, faded(WHITE, 0.3))
        canvas.art(coin_art(other), (rect.x + 21, rect.centery), 24)
        balance = f"{play.context.profile.purses[other].balance:,}"
        canvas.text(balance, (rect.right - 38, rect.centery), bold(19), "right", rect.w - 74)
        canvas.art("icons/swap", (rect.right - 21, rect.centery), 18, CREAM)
        draw_caption(canvas, f"Switch to {other.label}", rect)
        if look.hinted:
            draw_key(canvas, keys.CURRENCY, (rect.right - 3, rect.y + 1))

    @staticmethod
    def _switch(play: Play) -> None:
        profile = play.context.profile
        profile.currency = _other(play)
        play.table.switch_purse(0, profile.purses[profile.currency])
        play.clear_board()
        play.flourishes.remark(Moment.WELCOME if play.table.why_not_refill(0) else Moment.BROKE)
        play.stage.prepare_again()
