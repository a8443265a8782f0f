"""The trophies, won and still to win."""

from collections.abc import Mapping, Sequence
from datetime import date

import pygame
from pygame import FRect, Surface

from game.profile.trophies import Trophy
from game.scenes.progress.plots import day_name
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, body, bold, heading

_ACROSS, _DOWN, _GAP, _ART = 4, 5, 10, 104
PLACES = _ACROSS * _DOWN


@sprite
def _unlit(art: str, width: int) -> Surface:
    picture = pygame.transform.grayscale(shapes.load_artwork(art, width))
    picture.fill((96, 124, 156), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_shelf(
    canvas: Canvas, area: FRect, trophies: Sequence[Trophy], won: Mapping[Trophy, date], today: date
) -> None:
    height = (area.h - _GAP * (_DOWN - 1)) / _DOWN
    rows = (FRect(area.x, area.y + row * (height + _GAP), area.w, height) for row in range(_DOWN))
    for trophy, card in zip(trophies, (cell for row in rows for cell in split(row, _ACROSS, _GAP)), strict=False):
        when, at = won.get(trophy), (card.x + 6 + _ART / 2, card.centery)
        words = FRect(card.x + _ART + 14, card.y + 40, card.w - _ART - 22, 44)
        canvas.panel(card, GOLD if when else None)
        if when:
            canvas.art(trophy.art, at, _ART)
            canvas.text(f"✓ {day_name(when, today)}", (words.x, card.bottom - 18), bold(15, AQUA), room=words.w)
        else:
            canvas.image(_unlit(trophy.art, canvas.px(_ART)), at)
        canvas.text(trophy.title, (words.x, card.y + 24), heading(21, GOLD if when else MUTED), room=words.w)
        canvas.paragraph(trophy.task, words, body(16, CREAM if when else MUTED))
