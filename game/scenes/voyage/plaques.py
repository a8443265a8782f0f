"""Charms and ports, as the cards that a player chooses between."""

from typing import NamedTuple

from pygame import FRect

from game.art.dealer import Expression, draw_portrait
from game.art.felt import Box
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import Intent
from game.ui.theme import (
    AQUA,
    BLACK,
    CORAL,
    CREAM,
    GOLD,
    MUTED,
    NIGHT,
    SALMON,
    Colour,
    body,
    bold,
    faded,
    heading,
    mix,
)
from game.ui.widgets import Look
from game.views.charms import RIMS, draw_charm, draw_house_rule
from game.views.corner import draw_key
from game.views.ports import look_of
from game.voyage.charms import Charm, Family
from game.voyage.chart import Stop
from game.voyage.run import Run

_FAMILIES = {
    Family.SIGHT: "See more",
    Family.HAND: "Swaps",
    Family.BET: "Bets",
    Family.PAY: "Better odds",
    Family.STREAK: "Timing",
    Family.PURSE: "The purse",
}


class PortTerms(NamedTuple):
    ante: int
    hands: int
    toll: int
    # A ship that arrives with less is wrecked. None while there are hands to play first.
    stake: int | None


def colour_of(charm: Charm) -> Colour:
    return RIMS[charm.effect.family].colour


def charm_words(charm: Charm) -> str:
    return f"{charm.effect.name}: {charm.effect.line}"


def draw_plaque(canvas: Canvas, rect: FRect, colour: Colour, lit: bool) -> None:
    canvas.glow(rect.move(0, 0 if lit else 5), faded(colour, 0.7) if lit else faded(BLACK, 0.5), 18, 12)
    canvas.box(rect, mix(NIGHT, colour, 0.2), 18, colour if lit else mix(NIGHT, colour, 0.55), 2.5, to=NIGHT)


def draw_hint(canvas: Canvas, rect: FRect, intent: Intent, look: Look) -> None:
    if look.hinted:
        draw_key(canvas, intent, (rect.right - 20, rect.y + 20))


def draw_shining(canvas: Canvas, charm: Charm, at: Point, size: float, rise: float) -> None:
    canvas.glow(centred(at, size * 0.6, size * 0.6), faded(colour_of(charm), 0.5), size * 0.3, size * 0.3)
    draw_charm(canvas, charm, (at[0], at[1] + rise), size)


def draw_charm_words(canvas: Canvas, charm: Charm, place: Box, size: float) -> None:
    rect, kind = FRect(place), "Rare · " * charm.effect.rare + _FAMILIES[charm.effect.family]
    canvas.text(kind.upper(), (rect.centerx, rect.y + 8), bold(14, mix(colour_of(charm), CREAM, 0.25)), "centre")
    canvas.text(charm.effect.name, (rect.centerx, rect.y + 36), heading(size + 11, CREAM), "centre", rect.w)
    canvas.paragraph(charm.effect.line, FRect(rect.x, rect.y + 58, rect.w, rect.h - 58), body(size), "centre")


def draw_against(canvas: Canvas, bar: FRect, chips: float, toll: int) -> None:
    """A purse against a toll, which is the notch. What lies past the notch is to spare."""
    whole = max(chips, toll, 1)
    canvas.meter(bar, chips / whole, AQUA if chips >= toll else CORAL, mix(NIGHT, BLACK, 0.5))
    x = min(bar.right - 2, bar.x + bar.w * toll / whole)
    canvas.box(centred((x, bar.centery), 7, bar.h + 10), GOLD, 3, NIGHT, 1.5)


def against_words(chips: int, toll: int) -> str:
    return f"{chips - toll:,} to spare" if chips >= toll else f"{toll - chips:,} short"


def later_tolls(run: Run, known: int = 2) -> str:
    """Those beyond the ports in sight, which are `known` stages counting this one."""
    later = run.level.terms.tolls[run.stage + known :]
    return f"Later tolls are near {'; '.join(f'{toll:,}' for toll in later)}." * bool(later)


def port_words(stop: Stop, ante: int, toll: int) -> str:
    rule = stop.house_rule.effect
    return f"{stop.port.title}, Ante {ante:,}, toll {toll:,}. {rule.name}: {rule.line}"


def draw_port_card(canvas: Canvas, stop: Stop, place: Box, terms: PortTerms, chips: int, lit: bool) -> None:
    rect, look, rule, (ante, hands, toll, stake) = FRect(place), look_of(stop.port), stop.house_rule, terms
    draw_plaque(canvas, rect, GOLD if lit else mix(look.dress.cloth.value[0], CREAM, 0.3), lit)
    face = rect.x + 92, rect.y + 92
    canvas.dot(face, 72, look.dress.cloth.value[0], GOLD, 3)
    draw_portrait(canvas, look.dealer, Expression.SMILE if lit else Expression.CALM, face, 136)
    canvas.text(f"{stop.port.dealer.title()} deals", (face[0], rect.y + 188), bold(18), "centre", 160)
    canvas.text(f"{hands} hands, Ante {ante:,}", (face[0], rect.y + 214), body(16, MUTED), "centre", 168)
    side = FRect(rect.x + 190, rect.y, rect.w - 214, rect.h)
    canvas.text(stop.port.title, (side.x, rect.y + 36), heading(32), room=side.w - 24)
    draw_house_rule(canvas, rule, (side.x + 32, rect.y + 102), 64)
    canvas.text(rule.effect.name, (side.x + 76, rect.y + 78), heading(21, CREAM), room=side.w - 76)
    canvas.paragraph(rule.effect.line, FRect(side.x + 76, rect.y + 94, side.w - 76, 66), body(18))
    row = FRect(side.x, rect.y + 168, side.w, 28)
    ink = AQUA if chips >= toll else SALMON
    against = against_words(chips, toll) if stake is None or chips >= stake else f"Wreck: a hand takes {stake:,}"
    canvas.row(f"Toll {toll:,}", against, row, heading(26), bold(18, ink))
    draw_against(canvas, FRect(side.x, rect.y + 208, side.w, 12), chips, toll)
