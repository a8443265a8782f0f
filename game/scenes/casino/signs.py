"""What a table says about its extras: the jackpot's meter, each side bet's true price, and the maximum payout."""

from fractions import Fraction

from pygame import FRect

from game.art.felt import PRINT
from game.engine.rules import Rules
from game.engine.settlement import BetKind
from game.engine.words import percent
from game.language import _, number
from game.learn.pays import bet_name
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SIGNBOARD, SOLO
from game.scenes.table.panel import Panel
from game.strategy.side_bets import break_even_meter, prices
from game.ui.canvas import Canvas, centred
from game.ui.theme import CORAL, CREAM, GOLD, SALMON, bold, faded, heading
from game.views import keys

_METER = FRect(SIGNBOARD).move(104, -2).inflate(-70, -4)
_BULBS = 11
_PRICE_SIZE, _PRICE_ASIDE = (122, 74), 104
_SIDES = {BetKind.FIVE_PLUS_ONE: -1, BetKind.JACKPOT: 1}


def price_words(rules: Rules, meter: int | None) -> dict[BetKind, str]:
    def edge(share: Fraction) -> str:
        if share >= 0:
            return _("House edge\n{percent}", percent=percent(share))
        return _("Your edge\n{percent}", percent=percent(-share))

    words = {kind: edge(price.house_edge) for kind, price in prices(rules, meter).items()}
    if rules.jackpot and (fair := break_even_meter(rules.jackpot)):
        words[BetKind.JACKPOT] += "\n" + _("Breaks even at\n{meter:,}", meter=round(fair))
    return words


def _prices(controller: TableController) -> str:
    rules, key = controller.table.rules, {BetKind.JACKPOT: keys.JACKPOT, BetKind.FIVE_PLUS_ONE: keys.FIVE_PLUS_ONE}
    return " ".join(
        _(
            "{bet} side bet {key}: {price}.",
            bet=bet_name(rules, kind),
            key=controller.stage.keymap.aloud(key[kind]),
            price=" ".join(words.split()),
        )
        for kind, words in price_words(rules, controller.shown_meter()).items()
    )


class Signs(Panel):
    def situation(self, controller: TableController) -> str:
        rules, meter = controller.table.rules, controller.shown_meter()
        lines = [_("The jackpot stands at {meter:,}.", meter=meter)] if meter is not None else []
        if rules.max_payout is not None:
            lines.append(_("Maximum payout {amount}.", amount=rules.amount(rules.max_payout)))
        # Speech gives the side bets' edges on sitting down, and after that only on request.
        return "\n".join(lines if controller.table.rounds else (*lines, _prices(controller)))

    def details(self, controller: TableController) -> str:
        return _prices(controller) if controller.table.rounds and controller.betting else ""

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        rules, meter = controller.table.rules, controller.shown_meter()
        if meter is not None:
            _draw_meter(canvas, meter, controller.ambient.blinks % 2)
        if controller.betting:
            _draw_prices(canvas, rules, meter, BetKind.SWAP in controller.board.seats[0].paid)
        if rules.max_payout is not None:
            under = FRect(SOLO.left)
            words = _("Maximum payout {amount}", amount=rules.amount(rules.max_payout))
            canvas.text(words, (under.centerx, under.bottom + 12), bold(15, PRINT), "centre", under.w + 40)


def _draw_meter(canvas: Canvas, meter: int, beat: int) -> None:
    canvas.glow(_METER, faded(GOLD, 0.55), 18, 12)
    canvas.box(_METER, (74, 14, 56), 16, GOLD, 2.5, to=(30, 4, 36))
    for row, y in enumerate((_METER.top + 9, _METER.bottom - 9)):
        for bulb in range(_BULBS):
            x = _METER.x + 18 + bulb * (_METER.w - 36) / (_BULBS - 1)
            canvas.dot((x, y), 2.8, CREAM if (bulb + row + beat) % 2 else CORAL)
    canvas.text(_("JACKPOT"), (_METER.centerx, _METER.y + 24), heading(15, SALMON), "centre", _METER.w - 24)
    canvas.text(number(meter), (_METER.centerx, _METER.y + 50), heading(36, shine=True), "centre", _METER.w - 24)


def _draw_prices(canvas: Canvas, rules: Rules, meter: int | None, swapped: bool) -> None:
    for kind, words in price_words(rules, meter).items():
        x, y = SOLO.seats[0].spots[kind]
        box = centred((x + _SIDES[kind] * _PRICE_ASIDE, y + 4), *_PRICE_SIZE)
        if swapped and kind is BetKind.JACKPOT:
            # The last swap's result lies there.
            continue
        canvas.paragraph(words, box, bold(14, PRINT), "centre", centred=True)
