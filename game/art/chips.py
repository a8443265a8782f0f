"""Chips, single and stacked. Diamonds are played with faceted gem chips."""

import math

import pygame
from pygame import FRect, Surface

from game.engine.bankroll import Currency
from game.ui import shapes, text
from game.ui.canvas import Canvas, Point
from game.ui.shapes import css
from game.ui.sprites import sprite
from game.ui.theme import BLACK, GOLD, INK, WHITE, Colour, faded, mix

RACK = (1, 5, 25, 100, 500, 1000)
_COLOURS: dict[int, Colour] = {
    1: (232, 238, 244),
    5: (214, 48, 62),
    25: (16, 135, 72),
    100: (38, 44, 64),
    500: (128, 66, 214),
    1000: (245, 170, 30),
    5000: (180, 80, 20),
    25_000: (10, 120, 150),
    100_000: (190, 40, 125),
}
_TALLEST = 9
# How flat chips and betting spots look, lying on the felt.
_SLANT, SPOT_SLANT = 0.8, 0.68


def as_chips(amount: int) -> tuple[int, ...]:
    """The chips that show an amount, largest first. A huge amount shows only its largest."""
    chips: list[int] = []
    for value in reversed(_COLOURS):
        count, amount = divmod(amount, value)
        chips += [value] * min(count, _TALLEST)
    return tuple(chips[:_TALLEST])


def coin_art(currency: Currency) -> str:
    return "icons/gem" if currency is Currency.DIAMONDS else "icons/coin"


def _clay(colour: Colour, trim: Colour) -> str:
    return (
        f'<circle r="48" fill="{css(colour)}"/>'
        f'<circle r="42.5" fill="none" stroke="{css(trim)}" stroke-width="11" stroke-dasharray="14 19.38"/>'
        f'<circle r="33" fill="{css(mix(colour, BLACK, 0.1))}" stroke="{css(trim)}" stroke-width="1.6"/>'
        f'<circle r="47.4" fill="none" stroke="#000" stroke-opacity=".3" stroke-width="1.4"/>'
        '<path d="M-44-16A47 47 0 0 1 44-16Q0-34-44-16Z" fill="#fff" opacity=".14"/>'
    )


def _gem(colour: Colour) -> str:
    def corner(index: int, radius: float) -> str:
        angle = math.tau * (index + 0.5) / 8
        return f"{radius * math.cos(angle):.1f},{radius * math.sin(angle):.1f}"

    facets = ""
    for index, light in enumerate((-0.3, -0.15, -0.25, 0.25, 0.6, 0.35, 0.5, 0.05)):
        shade = mix(colour, WHITE if light > 0 else BLACK, abs(light))
        points = f"{corner(index, 51)} {corner(index + 1, 51)} {corner(index + 1, 36)} {corner(index, 36)}"
        facets += f'<polygon points="{points}" fill="{css(shade)}" stroke="#dff6ff" stroke-width="1.2"/>'
    table = " ".join(corner(index, 36) for index in range(8))
    return f'{facets}<polygon points="{table}" fill="{css(colour)}" stroke="#dff6ff" stroke-width="1.6"/>'


@sprite
def chip(value: int, width: int, gem: bool) -> Surface:
    """Seen from above, with its rim showing below."""
    colour = _COLOURS[value]
    pale = value in (1, 1000)
    trim: Colour = (42, 91, 200) if value == 1 else WHITE

    def top(shade: float) -> str:
        return _gem(mix(colour, BLACK, shade)) if gem else _clay(mix(colour, BLACK, shade), mix(trim, BLACK, shade))

    layers = f'<g transform="translate(0 7)">{top(0.45)}</g>{top(0)}'
    picture = shapes.from_svg(layers, (width, round(width * 1.14)), "-50 -57 100 114")
    label = f"{value // 1000}K" if value >= 1000 else str(value)
    pixels = round(width * (0.4 if len(label) < 3 else 0.29 if len(label) == 3 else 0.22))
    digits = text.render(label, "heading", pixels, INK if pale else WHITE)
    picture.blit(digits, ((width - digits.width) // 2, picture.height // 2 - text.middle("heading", pixels)))
    return picture


def draw_chip(canvas: Canvas, value: int, at: Point, width: float, currency: Currency, opacity: float = 1) -> None:
    canvas.image(chip(value, canvas.px(width), currency is Currency.DIAMONDS), at, opacity)


@sprite
def _lying(value: int, width: int, gem: bool) -> Surface:
    upright = chip(value, width, gem)
    return pygame.transform.smoothscale(upright, (width, round(upright.height * _SLANT)))


@sprite
def _stack(chips: tuple[int, ...], width: int, gem: bool) -> Surface:
    """The largest lies on top, where its number shows. The middle of the picture is the middle of the lowest."""
    rise = width * min(0.09, 0.36 / len(chips))
    picture = shapes.blank((width * 1.3, width * 1.2 + 2 * rise * len(chips)))
    x, y = picture.width / 2, picture.height / 2
    shadow = shapes.glow((round(width * 0.92), round(width * 0.7)), width, faded(BLACK, 0.5), max(2, width // 8))
    shapes.paste(picture, shadow, x, y + width * 0.1)
    for level, value in enumerate(reversed(chips)):
        sway = (level % 3 - 1) * width * 0.025 * (len(chips) > 1)
        shapes.paste(picture, _lying(value, width, gem), x + sway, y - level * rise)
    return picture


def draw_stack(canvas: Canvas, amount: int, at: Point, width: float, currency: Currency, opacity: float = 1) -> None:
    if amount:
        canvas.image(_stack(as_chips(amount), canvas.px(width), currency is Currency.DIAMONDS), at, opacity)


@sprite
def _ring(width: int, colour: Colour, shade: float) -> Surface:
    oval = f'rx="47" ry="{47 * SPOT_SLANT}" stroke="{css(colour)}" stroke-width="2.2"'
    fill = f'fill="#000" fill-opacity="{shade}"'
    return shapes.from_svg(f"<ellipse {oval} {fill}/>", (width, round(width * 0.8)), "-50 -40 100 80")


def draw_spot(canvas: Canvas, at: Point, width: float, colour: Colour = GOLD, shade: float = 0.13) -> None:
    """The printed ring that a bet lies in."""
    canvas.image(_ring(canvas.px(width), colour, shade), at)


@sprite
def _tray(width: int) -> Surface:
    rows = ""
    for column, value in enumerate((5, 25, 100, 500)):
        x, colour = 9 + column * 21, css(mix(_COLOURS[value], WHITE, 0.1))
        rows += f'<rect x="{x}" y="9" width="19" height="72" rx="4" fill="#1a0c08"/>'
        for level in range((13, 16, 14, 11)[column]):
            y, mark = 76.5 - level * 4.3, x + 2 + (level * 7 + column * 3) % 11
            rows += f'<rect x="{x + 0.5}" y="{y:.1f}" width="18" height="3.7" rx="1.3" fill="{colour}"/>'
            rows += f'<rect x="{mark}" y="{y:.1f}" width="4" height="3.7" fill="#fff" opacity=".85"/>'
    frame = '<rect x="1" y="5" width="98" height="88" rx="10" opacity=".3"/>'
    frame += '<rect x="1.5" y="1.5" width="97" height="87" rx="10" fill="#5e2d18" stroke="#e0aa45" stroke-width="2"/>'
    return shapes.from_svg(frame + rows, (width, round(width * 0.94)), "0 0 100 94")


def draw_tray(canvas: Canvas, rect: FRect) -> None:
    """The House's chips."""
    canvas.image(_tray(canvas.px(rect.w)), rect.center)
