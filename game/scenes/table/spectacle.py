"""The two largest celebrations, drawn: a banner across the table, and the dimmed room."""

import math
from dataclasses import dataclass
from fractions import Fraction

import pygame
from pygame import FRect, Surface

from game.engine.words import money, signed
from game.scenes.table.layout import DEALER, MIDDLE
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.sprites import sprite
from game.ui.theme import AQUA, GOLD, NIGHT, Colour, bold, faded, heading
from game.views.hand import CardSprite, CardStyle, Spread, draw_hand
from game.views.parrot import draw_parrot

SHOWPIECE = Spread((MIDDLE, 356), 180, 166, fan=6)
_TITLE, _TOTAL, _BANNER = heading(124, shine=True), heading(96, AQUA, shine=True), heading(76, shine=True)
_TITLE_Y, _TOTAL_Y, _NOTE_Y = 142, 588, 668
_PARROT, _PARROT_WIDTH = (1150, 600), 210
_RIBBON: Colour = (52, 16, 66)
_RAYS, _TITLE_ROOM = 18, 1200


@dataclass(eq=False)
class WinBanner:
    words: str
    # From 0 to 1 as it arrives.
    arrived: float = 0


@dataclass(eq=False)
class Spectacle:
    title: str
    note: str
    total: Fraction
    cards: list[CardSprite]
    # Each runs from 0 to 1.
    dim: float = 0
    title_in: float = 0
    counted: float = 0


def draw_banner(canvas: Canvas, banner: WinBanner, sway: float) -> None:
    band = FRect(canvas.bounds.x, DEALER.centre[1] - 52, canvas.bounds.w, 104)
    with canvas.fading(min(1, banner.arrived * 2)):
        canvas.box(band, faded(_RIBBON, 0.94))
        for edge in (band.top, band.bottom - 3):
            canvas.box(FRect(band.x, edge, band.w, 3), GOLD)
        with canvas.floating():
            canvas.text(
                banner.words,
                (MIDDLE + sway + 420 * (1 - banner.arrived), band.centery - 3),
                _BANNER,
                "centre",
                _TITLE_ROOM,
            )


@sprite
def room(viewport: Viewport) -> Surface:
    """Rays from behind the cards. It is made small and enlarged, which is quick and softens them."""
    size = max(64, viewport.size[0] // 3), max(64, viewport.size[1] // 3)
    bounds, (x, y) = viewport.bounds, SHOWPIECE.centre

    def tip(turn: float) -> str:
        return f"{x + bounds.w * 2 * math.cos(math.tau * turn):.0f},{y + bounds.w * 2 * math.sin(math.tau * turn):.0f}"

    rays = "".join(f"M{x},{y}L{tip((ray + 0.04) / _RAYS)}L{tip((ray + 0.46) / _RAYS)}Z" for ray in range(_RAYS))
    small = shapes.radial(size, (150, 62, 96), (18, 10, 44), reach=1.25)
    view = f"{bounds.x} {bounds.y} {bounds.w} {bounds.h}"
    small.blit(shapes.from_svg(f'<path d="{rays}" fill="#ffd98a" opacity=".13"/>', size, view))
    return pygame.transform.smoothscale(small, viewport.size)


def draw_room(canvas: Canvas, spectacle: Spectacle) -> None:
    canvas.stamp(room(canvas.viewport), 0, 0, spectacle.dim)


def draw_spectacle(canvas: Canvas, spectacle: Spectacle, deck: CardStyle, sway: float) -> None:
    with canvas.fading(spectacle.dim), canvas.floating():
        draw_hand(canvas, spectacle.cards, deck, sway)
        with canvas.fading(min(1, spectacle.title_in * 2)):
            drop = 120 * (spectacle.title_in - 1)
            canvas.text(spectacle.title, (MIDDLE + sway, _TITLE_Y + drop), _TITLE, "centre", _TITLE_ROOM)
            draw_parrot(canvas, "cheer", (_PARROT[0], _PARROT[1] - drop), _PARROT_WIDTH)
        if spectacle.counted == 1:
            canvas.text(money(spectacle.total, sign=True), (MIDDLE, _TOTAL_Y), _TOTAL, "centre")
        elif spectacle.counted:
            canvas.figure(signed(round(spectacle.total * spectacle.counted)), (MIDDLE, _TOTAL_Y), _TOTAL)
        if spectacle.counted:
            canvas.pill(spectacle.note, (MIDDLE, _NOTE_Y), bold(22), faded(NIGHT, 0.92))
