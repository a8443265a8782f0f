"""The balances in the top bar."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.scenes.screen import in_bar
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, GOLD, ICE, INK, MUTED, SLATE, STEEL, Colour, bold
from game.ui.widgets import Hotspot, Look, Widget, draw_hint, split
from game.views import keys

_COLOURS = {Currency.GOLD: GOLD, Currency.DIAMONDS: ICE}


def draw_purse(canvas: Canvas, rect: FRect, currency: Currency, label: str, balance: int, ink: Colour) -> None:
    canvas.art(coin_art(currency), (rect.x + 20, rect.centery), 26)
    canvas.row(label, f"{balance:,}", FRect(rect.x + 38, rect.y, rect.w - 52, rect.h), bold(16, ink), bold(21, ink))


class Purses(Panel):
    """Both balances, which are also the switch between them."""

    def widgets(self, play: Play) -> Iterator[Widget]:
        for currency, rect in zip(_COLOURS, split(in_bar(play.stage, 340, 472), 2, 0), strict=True):
            other = currency is not play.currency
            yield Hotspot(
                currency.label,
                rect,
                partial(self._switch, play, currency) if other else None,
                id=currency,
                intent=keys.CURRENCY if other else None,
                why_not=play.table.why_not_switch(),
                paint=partial(self._draw_purse, play, currency),
                radius=19,
            )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect = in_bar(play.stage, 340, 472)
        canvas.box(rect, SLATE, 19)
        draw_hint(canvas, keys.CURRENCY, (rect.right + 18, rect.centery), MUTED)

    @staticmethod
    def _draw_purse(play: Play, currency: Currency, canvas: Canvas, rect: FRect, look: Look) -> None:
        active = currency is play.currency
        if active or look.hovered:
            canvas.box(rect, _COLOURS[currency] if active else STEEL, 19)
        balance = play.shown_balance(0) if active else play.context.profile.purses[currency].balance
        draw_purse(canvas, rect, currency, currency.label, balance, INK if active else CREAM)

    @staticmethod
    def _switch(play: Play, currency: Currency) -> None:
        play.table.switch_purse(0, play.context.profile.purses[currency])
        play.context.profile.currency = currency
        play.clear_board()
