"""Pick or type any hand and the cards in sight, and see its odds."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from pygame import FRect

from game.engine.cards import RANKS, Card, Suit, rank_index, rank_name
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.engine.words import signed
from game.language import _, ngettext, pgettext, plater, stated
from game.learn.coach import rule_for
from game.scenes.context import Context
from game.scenes.explorer.picker import Picker
from game.strategy.actions import actions_for
from game.strategy.explain import decision_name, explain
from game.strategy.explain_actions import action_name, action_reason
from game.strategy.odds import odds, odds_for
from game.ui.canvas import Canvas
from game.ui.grid import Cursor, Grid
from game.ui.layout import Column
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SLATE, body, bold, heading
from game.ui.widgets import Look, Widget
from game.views.actions import draw_actions, leaders
from game.views.odds import draw_analysis, draw_chances, odds_in_words

_STRIP, _UPS = FRect(20, 564, 900, 142), FRect(41, 606, 858, 86)
_ODDS, _RULE = FRect(932, 66, 328, 486), FRect(932, 564, 328, 142)
_ANTES = plater("averages are in", "Antes")


class Id(Enum):
    UP_CARDS = auto()


class HandTab:
    def __init__(self, context: Context, rules: Rules, spot: Spot, ante: int, chips: int | None = None) -> None:
        self._context, self._rules = context, rules
        # Where no cap or fee is counted in chips, every Ante is alike, and the figures are in Antes.
        self._ante = 1 if rules.max_payout is None and rules.is_plain else ante
        self._picker, self._up_cursor = Picker(context, spot), Cursor()
        self._played, self._chips = self.spot, chips

    @property
    def spot(self) -> Spot:
        return self._picker.spot

    @property
    def view(self) -> SeatView:
        """The rules are fitted to the spot's number of up cards. Only a hand that was played has a limit on chips."""
        spot, rules = self.spot, self._rules
        chips = self._chips if spot == self._played and not rules.is_plain else None
        return SeatView(replace(rules, shown=len(spot.shown), dead=len(spot.dead)), spot, self._ante, True, chips=chips)

    def show(self, spot: Spot, in_order: bool = True) -> None:
        self._picker.show(spot, in_order)

    def widgets(self) -> Iterator[Widget]:
        yield from self._picker.widgets()
        if not self._picker.problem and self.view.rules.is_plain:
            yield self._strip()

    def situation(self) -> str:
        view, picked = self.view, self._picker.words
        if self._picker.problem:
            return picked
        figures = odds_in_words(view, _ANTES, 4) if self._ante == 1 else odds_in_words(view, places=2)
        if view.rules.is_plain:
            why = f"{explain(view.rules, view.spot, view.ante)} {rule_for(view)}"
        else:
            why = " ".join(stated(action_name(view.rules, one), action_reason(view, one)) for one, __ in leaders(view))
        return f"{picked} {figures} {why}"

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        self._picker.draw(canvas)
        canvas.panel(_STRIP)
        unit, places = (
            (str(_ANTES), 4)
            if self._ante == 1
            else (pgettext("averages are in", "chips, at an Ante of {ante:,}", ante=self._ante), 2)
        )
        if view.rules.is_plain:
            canvas.panel(_RULE)
            canvas.text(_("Against every up card"), (_STRIP.x + 22, _STRIP.y + 23), heading(20, AQUA), room=360)
            note = _("what a Raise is worth, in Antes; a Fold is −1")
            canvas.text(note, (_STRIP.right - 22, _STRIP.y + 24), body(16, MUTED), "right", 480)
            canvas.text(_("Rule of thumb"), (_RULE.x + 16, _RULE.y + 23), heading(20, AQUA), room=_RULE.w - 32)
        panel = _ODDS if view.rules.is_plain else _ODDS.union(_RULE)
        if self._picker.problem:
            canvas.panel(panel)
            words = _("Finish or correct the cards to see their odds.")
            canvas.paragraph(words, panel.inflate(-60, -60), body(19, MUTED), "centre", True)
        elif view.rules.is_plain:
            draw_analysis(canvas, view, panel, unit, places)
            canvas.paragraph(rule_for(view), FRect(_RULE.x + 16, _RULE.y + 42, _RULE.w - 32, 92), body(17))
        else:
            _draw_every_action(canvas, view, panel, unit, places)
            _draw_reasons(canvas, view)

    def _strip(self) -> Grid:
        return Grid(
            _("Up cards"),
            _UPS,
            self._pick_up,
            id=Id.UP_CARDS,
            reading=self._read_strip() if self._context.preferences.speech else "",
            paint=self._draw_strip,
            shape=(len(RANKS), 1),
            cursor=self._up_cursor,
            sound="flip",
        )

    def _against(self, rank: int) -> Spot | None:
        """The same hand against a rank, in the up card's suit where that card is free."""
        free = (card for suit in (self.spot.up.suit, *Suit) if (card := Card(rank, suit)) not in self.spot.hand)
        return next((Spot(self.spot.hand, card) for card in free), None)

    def _read_strip(self) -> str:
        rank = RANKS[self._up_cursor.cell[0]]
        if (spot := self._against(rank)) is None:
            return _("{rank}: you hold all four", rank=rank_name(rank))
        result = odds(self._rules, spot, self._ante)
        decision = decision_name(self._rules, result.best)
        return _(
            "against {up_card}: {decision}. A Raise is worth {amount} Antes",
            up_card=spot.up.face,
            decision=decision,
            amount=signed(result.raise_ev, 3),
        )

    def _pick_up(self) -> None:
        if spot := self._against(RANKS[self._up_cursor.cell[0]]):
            self.show(spot, in_order=False)
        else:
            self._context.stage.refuse(_("You hold all four cards of that rank."))

    def _draw_strip(self, canvas: Canvas, area: FRect, look: Look) -> None:
        grid, rules = self._strip(), self.view.rules
        for column, rank in enumerate(RANKS):
            rect, spot = grid.cell_rect((column, 0)).inflate(-5, -4), self._against(rank)
            result = odds(rules, spot, self._ante) if spot else None
            raising = result is not None and result.best is Decision.RAISE
            canvas.box(rect, AQUA if raising else SLATE, 8, GOLD if rank == self.spot.up.rank else None, 3)
            ink = INK if raising else CREAM
            canvas.text(
                spot.up.face if spot else rank_index(rank), (rect.centerx, rect.y + 19), heading(20, ink), "centre"
            )
            canvas.text(
                decision_name(rules, result.best) if result else pgettext("all four cards of a rank", "held"),
                (rect.centerx, rect.y + 44),
                bold(17, ink),
                "centre",
                rect.w - 4,
            )
            if result:
                worth = signed(result.raise_ev, 3 if abs(result.raise_ev) < 10 else 1)
                canvas.text(worth, (rect.centerx, rect.y + 65), body(15, ink), "centre")


def _draw_every_action(canvas: Canvas, view: SeatView, panel: FRect, unit: str, places: int) -> None:
    result, column = odds_for(view), Column(panel.inflate(-32, -24))
    canvas.panel(panel)
    canvas.text(_("Exact odds"), column.take(28).midleft, heading(24, AQUA), room=column.rest.w)
    counted = ngettext("over all {count:,} dealer hand", "over all {count:,} dealer hands", result.holdings)
    canvas.text(counted, column.take(24, 6).midleft, body(16, MUTED), room=column.rest.w)
    draw_chances(canvas, result, column.take(138, 8))
    canvas.text(_("On average, in {unit}", unit=unit), column.take(22, 4).midleft, body(16, MUTED), room=column.rest.w)
    notes = [_("A swap's value has its fee of {fee:,} taken off.", fee=view.fee)] * (view.can_swap and view.fee > 0)
    if len(view.raises) < len(view.rules.raises):
        notes.append(
            ngettext("Only {count:,} chip was left to bet.", "Only {count:,} chips were left to bet.", view.chips or 0)
        )
    listed = column.take(column.rest.h - 20 * len(notes) - 4, 4)
    draw_actions(canvas, view, list(actions_for(view)), listed.inflate(12, 0), places)
    for note in notes:
        canvas.text(note, column.take(20).midleft, body(15, MUTED), room=column.rest.w)


def _draw_reasons(canvas: Canvas, view: SeatView) -> None:
    column = Column(_STRIP.inflate(-44, -20))
    canvas.text(_("The best of each kind"), column.take(26, 6).midleft, heading(20, AQUA), room=column.rest.w)
    for action, __ in leaders(view):
        row = column.take(29)
        canvas.text(action_name(view.rules, action), row.midleft, bold(18), room=132)
        canvas.text(f"{action_reason(view, action)}.", (row.x + 140, row.centery), body(17), room=row.w - 140)
