"""The explorer's frame: three tabs over one hand."""

from collections.abc import Iterator
from functools import partial

from game.engine.parse import parse_spot
from game.engine.spot import Spot
from game.scenes.context import Context
from game.scenes.explorer.chart_tab import ChartTab
from game.scenes.explorer.hand_tab import HandTab
from game.scenes.explorer.strategies_tab import StrategiesTab
from game.scenes.screen import Screen, in_bar
from game.ui.canvas import Canvas
from game.ui.widgets import Flat, Widget, split
from game.views import keys

_ANY_HAND = "Any hand"


class Explorer(Screen):
    def __init__(self, context: Context, spot: Spot | None = None) -> None:
        super().__init__(context, "Strategy explorer")
        self.hand = HandTab(context, spot or parse_spot("As Kh Jd 8c 3s", "8d"))
        self._tabs: dict[str, HandTab | ChartTab | StrategiesTab] = {
            _ANY_HAND: self.hand,
            "Ace-King chart": ChartTab(context, self._open_hand),
            "Strategies": StrategiesTab(context),
        }
        self.focus = self._tab = _ANY_HAND
        context.whole_game(context.rules)

    def widgets(self) -> Iterator[Widget]:
        for number, (title, rect) in enumerate(zip(self._tabs, split(in_bar(self.stage, 420, 560), 3), strict=True)):
            yield Flat(
                title, rect, partial(self._open, title), intent=keys.NUMBERS[number], selected=title == self._tab
            )
        yield from self._tabs[self._tab].widgets()
        yield from super().widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._tabs[self._tab].draw(canvas)

    def _open(self, title: str) -> None:
        self.focus = self._tab = title

    def _open_hand(self, spot: Spot) -> None:
        self.hand.show(spot)
        self._open(_ANY_HAND)
