"""The middle of a one-seat table: the spots and their results, why the hand won, its name, and the total."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import chips
from game.art.felt import PRINT
from game.engine.bankroll import Currency
from game.engine.rules import Rules
from game.engine.settlement import Bet, BetKind, Decision, Fate
from game.engine.words import hand_name
from game.language import _, pgettext
from game.learn.pays import bet_name
from game.scenes.table import commentary, result
from game.scenes.table.betting import offered, tag_words
from game.scenes.table.controller import TableController
from game.scenes.table.layout import MIDDLE, SOLO, VERDICT_Y, deal_button
from game.scenes.table.panel import Panel
from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, ICE, INK, NIGHT, SALMON, bold, faded, heading, tone
from game.ui.widgets import Button, Flat, Widget, shortcut
from game.views import keys
from game.views.banter import TableEvent

_PLACE = SOLO.seats[0]
_RINGS = {BetKind.FIVE_PLUS_ONE: ICE, BetKind.JACKPOT: CORAL, BetKind.SWAP: CREAM}
_RESULT_DROP, _RESULT_ROOM = 68, 118
_TOTAL, _TOTAL_ROOM = FRect(SOLO.raise_).move(26, -4), 240
_WINNINGS = heading(64, shine=True)
_WARNING = FRect(944, 604, 320, 42)


class Id(Enum):
    LAST_CHIPS = auto()


def _broke(controller: TableController) -> bool:
    return controller.table.why_not_refill(0) is None


def _needs(rules: Rules) -> str:
    return _("Dealer qualifies with {qualifier} or better", qualifier=rules.qualifier.label)


class SoloFelt(Panel):
    def opened(self, controller: TableController) -> None:
        if _broke(controller):
            controller.flourishes.remark(TableEvent.BROKE)

    def shown(self, controller: TableController) -> None:
        if _broke(controller):
            controller.flourishes.remark(TableEvent.BROKE)
            controller.stage.audio.play("broke")

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        if not _broke(controller):
            return None
        wide = rect.inflate(56, 0).move(-28, 0)
        return Button(
            _("Free refill"),
            wide,
            partial(self._refill, controller),
            intent=keys.DEAL,
            colour=AQUA,
            size=28,
            radius=18,
            sound="refill",
        )

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.betting:
            yield shortcut(keys.REFILL, partial(self._refill, controller), why_not=controller.table.why_not_refill(0))
            if _broke(controller) and controller.why_not_deal() is None:
                rect = centred((deal_button(controller.stage.viewport).centerx - 28, _WARNING.centery), 244, 34)
                yield Flat(_("Deal, with no Raise"), rect, controller.deal, id=Id.LAST_CHIPS, sound=None, size=16)

    @staticmethod
    def _refill(controller: TableController) -> None:
        controller.table.refill(0)
        controller.clear_board()
        controller.flourishes.remark(TableEvent.REFILL)

    def commentary(self, controller: TableController) -> str:
        board, seat = controller.board, controller.board.seats[0]
        # When the player is meant to read the hand unaided, its name appears only with the result.
        news = not board.finished or controller.context.preferences.read_own_cards
        held = news and (seat.value or (board.view and not controller.busy))
        lines = [
            _("You hold {cards}.", cards=commentary.face_up(seat)) if held else "",
            commentary.dealers_cards(controller),
        ]
        if seat.settlement:
            lines += f"{self._verdict(controller)}.", commentary.celebration(controller)
            if seat.counted or board.finished:
                lines.append(result.summary(controller.table.rules, seat.settlement))
        return "\n".join(filter(None, lines))

    def situation(self, controller: TableController) -> str:
        stakes = {kind: controller.shown_stakes(0).get(kind, 0) for kind in offered(controller)}
        rules = controller.table.rules
        named = ((bet_name(rules, kind), amount) for kind, amount in stakes.items())
        bets = (f"{name} {rules.amount(amount)}." if amount else _("No {bet} bet.", bet=name) for name, amount in named)
        return "\n".join(
            (
                _("Balance {amount}.", amount=rules.amount(controller.shown_balance(0))),
                *bets,
                self._warning(controller) or "",
            )
        )

    def details(self, controller: TableController) -> str:
        seat, rules = controller.board.seats[0], controller.table.rules
        lines = [_("You held {cards}.", cards=commentary.face_up(seat))] if seat.settlement else []
        lines.append(f"{_needs(rules)}.")
        if rules.min_ante < rules.max_ante:
            lines.append(
                _(
                    "Ante {lowest} to {highest}.",
                    lowest=rules.amount(rules.min_ante),
                    highest=rules.amount(rules.max_ante),
                )
            )
        return " ".join(lines)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        seat, rules, stakes = controller.board.seats[0], controller.table.rules, controller.shown_stakes(0)
        swapped = BetKind.SWAP in stakes or BetKind.SWAP in seat.paid
        for kind in (*offered(controller), BetKind.RAISE, *[BetKind.SWAP] * swapped):
            bet = seat.settlement[kind] if seat.settlement and kind in seat.paid else None
            # A paid stack holds the winnings too, so the label keeps to the stake.
            stake = bet.stake if bet and not (controller.betting and kind in stakes) else stakes.get(kind, 0)
            empty = rules.raise_sizes if kind is BetKind.RAISE else ""
            at = controller.layout.seats[0].spots[kind]
            lying = stakes.get(kind, 0) // rules.unit
            _draw_bet(canvas, kind, at, lying, tag_words(controller, kind, stake), empty, controller.currency)
        if not seat.settlement:
            canvas.text(_needs(rules).upper(), (MIDDLE, VERDICT_Y), heading(17, PRINT), "centre", 600)

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        seat, rules = controller.board.seats[0], controller.table.rules
        if seat.value:
            ink, fill = (INK, GOLD) if seat.winner else (CREAM, faded(NIGHT, 0.94))
            canvas.pill(hand_name(seat.value), (MIDDLE, _PLACE.label_y), bold(_PLACE.label_size, ink), fill)
        if seat.settlement:
            for kind in seat.paid:
                _draw_result(canvas, rules, seat.settlement[kind], controller.layout.seats[0].spots[kind])
            with canvas.fading(seat.result_in):
                canvas.pill(self._verdict(controller), (MIDDLE, VERDICT_Y), bold(18), faded(NIGHT, 0.94), 690)
            _draw_total(canvas, rules, seat.settlement.net, seat.counted)
        if warning := self._warning(controller):
            canvas.box(_WARNING, SALMON, 12)
            canvas.paragraph(warning, _WARNING.inflate(-16, -4), bold(15, INK), "centre", centred=True)

    @staticmethod
    def _verdict(controller: TableController) -> str:
        seat = controller.board.seats[0]
        assert seat.settlement and seat.value
        rules = controller.board.rules or controller.table.rules
        return result.why(rules, seat.settlement.outcome, seat.value, controller.board.dealer.value)

    @staticmethod
    def _warning(controller: TableController) -> str | None:
        table, purse = controller.table, controller.table.seats[0].purse
        if controller.betting and table.leaves_no_raise(0) and not (_broke(controller) or controller.session.over):
            cost, left = purse.ante * table.rules.raise_multiple, purse.balance - purse.ante - purse.side_bets.total
            if purse.side_bets.total:
                return _(
                    "These bets leave no Raise: it would cost {cost:,}, and you would have {left:,}.",
                    cost=cost,
                    left=left,
                )
            return _(
                "This Ante leaves no Raise: it would cost {cost:,}, and you would have {left:,}.", cost=cost, left=left
            )
        return table.why_not_decide(0, Decision.RAISE) if table.turn is not None and not controller.busy else None


def _draw_bet(canvas: Canvas, kind: BetKind, at: Point, lying: int, label: str, empty: str, currency: Currency) -> None:
    x, y = at
    chips.draw_spot(canvas, (x, y), _PLACE.ring * (0.82 if kind in _RINGS else 1), _RINGS.get(kind, GOLD))
    chips.draw_stack(canvas, lying, (x, y + 2), _PLACE.chip * (0.86 if kind in _RINGS else 1), currency)
    if not lying:
        canvas.text(empty, (x, y), heading(20, PRINT), "centre")
    canvas.text(label, (x, y + _PLACE.tag_drop), heading(16, PRINT), "centre", _RESULT_ROOM)


def _draw_result(canvas: Canvas, rules: Rules, paid: Bet, at: Point) -> None:
    x, y = at
    net, how = result.fate_words(rules, paid)
    words = how if paid.fate is Fate.RETURNED else net if paid.net == -paid.stake else f"{net} · {how}"
    if text.width(words, bold(14)) > _RESULT_ROOM - 12:
        words = f"{net}\n{how}"
    for line, part in enumerate(words.split("\n")):
        canvas.pill(
            part,
            (x, y + _RESULT_DROP + 22 * line),
            bold(16, tone(paid.net)),
            faded(NIGHT, 0.94),
            _RESULT_ROOM + 8,
            padding=0.8,
        )


def _draw_total(canvas: Canvas, rules: Rules, net: int, counted: float) -> None:
    if not counted:
        return
    if net <= 0:
        canvas.pill(
            rules.net(net) if net else pgettext("a tie", "Push"),
            _TOTAL.center,
            heading(30, tone(net)),
            faded(NIGHT, 0.7),
            _TOTAL_ROOM,
        )
        return
    canvas.keep_clear(_TOTAL)
    style = text.fitted(rules.net(net), _WINNINGS, _TOTAL_ROOM)
    if counted < 1:
        canvas.figure(rules.net(max(1, round(net * counted))), _TOTAL.center, style)
    else:
        canvas.text(rules.net(net), _TOTAL.center, style, "centre")
