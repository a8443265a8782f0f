"""The explorer's frame: three tabs over one hand."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.bankroll import FIRST_ANTE
from game.engine.parse import parse_cards
from game.engine.rules import Rules
from game.engine.spot import SeatView, Spot
from game.language import _, later
from game.profile.tables import OwnTable
from game.scenes.context import Context
from game.scenes.explorer.chart_tab import ChartTab
from game.scenes.explorer.hand_tab import HandTab
from game.scenes.explorer.strategies_tab import StrategiesTab
from game.scenes.screen import Screen, in_bar
from game.scenes.stake import ante_button
from game.strategy.advice import cap_note
from game.strategy.whole_game import why_not_countable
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


_TITLES = {Tab.HAND: later("Any hand"), Tab.CHART: later("Ace-King chart"), Tab.STRATEGIES: later("Strategies")}
_TABLE = body(15, MUTED)
_PANEL = FRect(20, 66, 1240, 640)


def _example(rules: Rules) -> Spot:
    return Spot(parse_cards("As Kh Jd 8c 3s"), parse_cards("8d Qc 5h 2s")[: rules.shown])


class Explorer(Screen):
    def __init__(
        self,
        context: Context,
        spot: Spot | None = None,
        rules: Rules | None = None,
        ante: int | None = None,
        chips: int | None = None,
    ) -> None:
        """A hand that was played opens under the rules, and at the Ante, that it was played by."""
        super().__init__(context, later("Strategy explorer"))
        self._rules = rules = rules or context.profile.rules
        self._price(spot or _example(rules), ante or context.profile.ante_at(rules), chips)
        self._open(Tab.HAND)

    @classmethod
    def of(cls, context: Context, view: SeatView) -> "Explorer":
        """Opens the explorer on a decision exactly as the player faced it."""
        return cls(context, view.spot, view.rules, view.ante, view.chips)

    @property
    def _uncounted(self) -> str | None:
        return why_not_countable(self._rules)

    def _price(self, spot: Spot, ante: int, chips: int | None = None) -> None:
        context, rules = self.context, self._rules
        self._ante = ante
        self.hand = HandTab(context, rules, spot, ante, chips)
        self._tabs: dict[Tab, HandTab | ChartTab | StrategiesTab] = {
            Tab.HAND: self.hand,
            Tab.CHART: ChartTab(context, replace(rules, swap_fee=None), ante, self._open_hand),
            Tab.STRATEGIES: StrategiesTab(
                context, rules, FIRST_ANTE if rules.priced_ante(ante) == 1 and rules.max_payout is None else ante
            ),
        }
        if not self._uncounted:
            context.figures.whole_game(replace(rules, swap_fee=None), ante)

    def situation(self) -> str:
        capped = _("At an Ante of {ante:,}.", ante=self._ante) + f" {note}" if (note := cap_note(self._rules)) else ""
        uncounted = self._uncounted if self._tab is not Tab.HAND else None
        return f"{uncounted or self._tabs[self._tab].situation()}\n{capped}"

    def widgets(self) -> Iterator[Widget]:
        for tab, rect, key in zip(Tab, split(in_bar(self.stage, 420, 560), len(Tab)), keys.NUMBERS, strict=False):
            yield Flat(str(_TITLES[tab]), rect, partial(self._open, tab), id=tab, intent=key, selected=tab is self._tab)
        yield from ante_button(self.stage, self._rules, self._ante, lambda ante: self._price(self.hand.spot, ante))
        if self._tab is Tab.HAND or not self._uncounted:
            yield from self._tabs[self._tab].widgets()
        yield from super().widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._uncounted and self._tab is not Tab.HAND:
            canvas.panel(_PANEL)
            canvas.paragraph(self._uncounted, _PANEL.inflate(-600, 0), body(22), "centre", centred=True)
        else:
            self._tabs[self._tab].draw(canvas)
        table = OwnTable.of(self._rules)
        # Under a maximum payout the Ante's button is here, and says as much.
        if table.max_payout is None and (table.pays, table.qualifier) != (OwnTable.pays, OwnTable.qualifier):
            place = in_bar(self.stage, 1000, 260)
            pays = _("Pays {odds}", odds="-".join(map(str, table.pays)))
            lines = (
                pays if text.width(pays, _TABLE) <= place.w else _("Its own pay table"),
                _("Dealer needs {qualifier}", qualifier=table.qualifier.label),
            )
            for line, row in zip(lines, stack(place, len(lines)), strict=True):
                canvas.text(line, row.midright, _TABLE, "right", row.w)

    def _open(self, tab: Tab) -> None:
        self.focus = self._tab = tab

    def _open_hand(self, spot: Spot) -> None:
        self.hand.show(spot)
        self._open(Tab.HAND)
