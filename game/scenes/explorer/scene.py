"""The explorer's frame: three tabs over one hand."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from game.engine.bankroll import FIRST_ANTE
from game.engine.cards import faces
from game.engine.parse import parse_spot
from game.engine.rules import Rules
from game.engine.spot import SeatView, Spot
from game.learn.coach import answer
from game.profile.tables import OwnTable
from game.scenes.context import Context
from game.scenes.explorer.chart_tab import ChartTab
from game.scenes.explorer.hand_tab import HandTab
from game.scenes.explorer.strategies_tab import StrategiesTab
from game.scenes.screen import Screen, in_bar
from game.scenes.stake import ante_button
from game.strategy.advice import cap_note
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.layout import split, stack
from game.ui.theme import MUTED, body
from game.ui.widgets import Flat, Widget
from game.views import keys


class Tab(Enum):
    HAND = auto()
    CHART = auto()
    STRATEGIES = auto()


_TITLES = {Tab.HAND: "Any hand", Tab.CHART: "Ace-King chart", Tab.STRATEGIES: "Strategies"}
_TABLE = body(15, MUTED)


class Explorer(Screen):
    def __init__(
        self, context: Context, spot: Spot | None = None, rules: Rules | None = None, ante: int | None = None
    ) -> None:
        """A hand that was played opens under the rules, and at the Ante, that it was played by."""
        super().__init__(context, "Strategy explorer")
        self._rules = rules = rules or context.profile.rules
        self._price(spot or parse_spot("As Kh Jd 8c 3s", "8d"), ante or context.profile.ante_at(rules))
        self._open(Tab.HAND)

    def _price(self, spot: Spot, ante: int) -> None:
        context, rules = self.context, self._rules
        self._ante = ante
        self.hand = HandTab(context, rules, spot, ante)
        self._tabs: dict[Tab, HandTab | ChartTab | StrategiesTab] = {
            Tab.HAND: self.hand,
            Tab.CHART: ChartTab(context, rules, ante, self._open_hand),
            Tab.STRATEGIES: StrategiesTab(context, rules, FIRST_ANTE if rules.max_payout is None else ante),
        }
        context.figures.whole_game(rules, ante)

    def situation(self) -> str:
        view = SeatView(self._rules, self.hand.spot, self._ante, can_raise=True)
        capped = f" At an Ante of {self._ante:,}. {note}" if (note := cap_note(self._rules)) else ""
        hand = f" {faces(view.spot.hand)} against {view.spot.up.face}. {answer(view)}" * (self._tab is Tab.HAND)
        return f"{_TITLES[self._tab]}.{hand}{capped}"

    def widgets(self) -> Iterator[Widget]:
        for tab, rect, key in zip(Tab, split(in_bar(self.stage, 420, 560), len(Tab)), keys.NUMBERS, strict=False):
            yield Flat(_TITLES[tab], rect, partial(self._open, tab), id=tab, intent=key, selected=tab is self._tab)
        yield from ante_button(self.stage, self._rules, self._ante, lambda ante: self._price(self.hand.spot, ante))
        yield from self._tabs[self._tab].widgets()
        yield from super().widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._tabs[self._tab].draw(canvas)
        table = OwnTable.of(self._rules)
        # Under a maximum payout the Ante's button is here, and says as much.
        if table.max_payout is None and (table.pays, table.qualifier) != (OwnTable.pays, OwnTable.qualifier):
            place = in_bar(self.stage, 1000, 260)
            pays = "Pays " + "-".join(map(str, table.pays))
            lines = (
                pays if text.width(pays, _TABLE) <= place.w else "Its own pay table",
                f"Dealer needs {table.qualifier.label}",
            )
            for line, row in zip(lines, stack(place, len(lines)), strict=True):
                canvas.text(line, row.midright, _TABLE, "right")

    def _open(self, tab: Tab) -> None:
        self.focus = self._tab = tab

    def _open_hand(self, spot: Spot) -> None:
        self.hand.show(spot)
        self._open(Tab.HAND)
