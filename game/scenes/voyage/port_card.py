"""A port as the chart offers it: who deals there, its rule, its exact toll and its prize."""

from pygame import FRect

from game.art.dealer import Expression, draw_portrait
from game.language import _, number
from game.scenes.voyage.plaques import draw_plaque
from game.ui.canvas import Canvas, Point
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, MUTED, SALMON, WHITE, body, bold, faded, heading, mix
from game.views.charms import draw_house_rule
from game.views.ports import dealer_at, look_of
from game.voyage.chart import Stop
from game.voyage.voyage import Voyage


def stop_words(voyage: Voyage, stop: Stop) -> str:
    """All that the card shows."""
    where = _(
        "Port {number}, {port}, has a toll of {toll:,}.",
        number=stop.number,
        port=stop.port.title,
        toll=voyage.toll_at(stop),
    )
    rule = (
        _("The boss is {name}.", name=stop.rule.title)
        if stop.boss
        else _("The house rule is {name}.", name=stop.rule.title)
    )
    prize = _("Prize: {description}", description=_prize_words(voyage, stop))
    return " ".join((where, rule, voyage.rule_words(stop), prize))


def _prize_words(voyage: Voyage, stop: Stop) -> str:
    return " ".join((stop.prize.words, _("A plank is mended."))) if voyage.mends_plank(stop) else stop.prize.words


def draw_host(canvas: Canvas, stop: Stop, expression: Expression, at: Point, radius: float) -> None:
    """The port's dealer, or its boss."""
    look = look_of(stop.port)
    canvas.dot(at, radius, look.dress.cloth.value[0], CORAL if stop.boss else GOLD, 3)
    draw_portrait(canvas, dealer_at(stop), expression, at, radius * 1.9)


def draw_port_card(canvas: Canvas, voyage: Voyage, stop: Stop, rect: FRect, lit: bool) -> None:
    cloth = mix(look_of(stop.port).dress.cloth.value[0], CREAM, 0.3)
    draw_plaque(canvas, rect, CORAL if stop.boss else GOLD if lit else cloth, lit)
    face = rect.x + 96, rect.y + 90
    draw_host(canvas, stop, Expression.SLY if stop.boss else Expression.SMILE if lit else Expression.CALM, face, 72)
    if stop.boss:
        canvas.pill(_("Boss"), (face[0], face[1] + 68), heading(17, INK), CORAL, 120)
    canvas.text(_("Toll"), (face[0], rect.y + 188), bold(16, MUTED), "centre", 170)
    canvas.text(number(voyage.toll_at(stop)), (face[0], rect.y + 218), heading(34), "centre", 170)
    side = FRect(rect.x + 198, rect.y, rect.w - 220, rect.h)
    canvas.text(stop.port.title, (side.x, rect.y + 36), heading(32), room=side.w - 24)
    draw_house_rule(canvas, stop.rule, (side.x + 32, rect.y + 106), 64)
    name = heading(22, SALMON if stop.boss else CREAM)
    canvas.text(stop.rule.title, (side.x + 76, rect.y + 78), name, room=side.w - 76)
    canvas.paragraph(voyage.rule_words(stop), FRect(side.x + 76, rect.y + 94, side.w - 76, 80), body(18))
    canvas.box(FRect(side.x, rect.y + 180, side.w, 1), faded(WHITE, 0.14))
    canvas.text(_("Prize"), (side.x + 32, rect.y + 212), heading(20, AQUA), "centre", 66)
    canvas.paragraph(
        _prize_words(voyage, stop), FRect(side.x + 76, rect.y + 186, side.w - 76, 52), bold(17), centred=True
    )
