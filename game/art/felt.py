"""The table on its beach, baked into one picture, and the plain backdrop of the reading screens."""

from enum import Enum
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.art import furniture, scenery
from game.art.furniture import RAIL_TOP, Shape
from game.art.scenery import DUSK, Palm, Sky
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.sprites import sprite
from game.ui.theme import WIDTH, Colour, mix

Box = tuple[float, float, float, float]
BRASS: Colour = (224, 170, 69)
# Ink that reads on every cloth.
PRINT: Colour = (255, 242, 200)
_NIGHTFALL: Colour = (112, 92, 165)
_HORIZON, _SUN = 150, (452, 44)
_DECK_TOP, _PLANK = 430, 92
_DECK: tuple[Colour, ...] = ((58, 30, 34), (34, 16, 18), (20, 9, 10))
_PALMS = (Palm((52, 104), 300, 128, mirrored=True), Palm((1228, 104), 300, 128))
_PANORAMA_WIDTH, _CLOTH_BAND = 1720, 96
_CLEAR: Colour = (255, 0, 255)


class Cloth(Enum):
    """The colours of a cloth's middle and of its edge."""

    TEAL = (8, 119, 114), (4, 66, 78)
    SAPPHIRE = (34, 92, 196), (14, 30, 100)
    GREEN = (18, 118, 70), (8, 62, 46)
    PLUM = (126, 48, 138), (46, 18, 74)
    CRIMSON = (158, 34, 56), (72, 12, 34)
    SLATE = (62, 78, 104), (20, 26, 44)
    AMBER = (126, 66, 26), (60, 28, 14)
    ROSE = (152, 40, 100), (72, 14, 56)
    INDIGO = (52, 58, 150), (14, 16, 58)
    EMBER = (132, 26, 22), (30, 8, 12)


class Dress(NamedTuple):
    cloth: Cloth
    sky: Sky = DUSK


@sprite
def dusk(viewport: Viewport) -> Surface:
    """The beach, dark enough to read on."""
    horizon, palms = 232, (Palm((64, 104), 640, 150, mirrored=True), Palm((1216, 104), 640, 150))
    picture = scenery.seascape(viewport, horizon, None)
    scenery.stand(picture, viewport, "far-island", (-150, horizon + 1), 330)
    scenery.stand(picture, viewport, "far-island", (230, horizon + 1), 220)
    scenery.stand(picture, viewport, "sailboat", (1400, horizon + 26), 52)
    for palm in palms:
        palm.paint(picture, viewport)
    return shapes.shaded(picture, _NIGHTFALL)


@sprite
def cloth(size: tuple[int, int], radius: int, kind: Cloth) -> Surface:
    """A rounded piece of felt for screens with no table, a little darker than a table's."""
    middle, edge = kind.value
    return shapes.round_corners(shapes.radial(size, mix(middle, edge, 0.3), edge, 1.3).convert_alpha(), radius)


@sprite
def table(viewport: Viewport, shape: Shape, dress: Dress) -> Surface:
    rail = furniture.rail(viewport, shape)
    picture = scenery.seascape(viewport, _HORIZON, _SUN, dress.sky)
    _paint_distance(picture, viewport, dress.sky)
    _lay_deck(picture, viewport)
    for palm in _PALMS:
        palm.paint_trunk(picture, viewport)
    _lay_cloth(picture, viewport, shape, dress.cloth)
    picture.fblits(rail)
    return picture


def _paint_distance(picture: Surface, viewport: Viewport, sky: Sky) -> None:
    """A panorama is painted once, so it is not kept as a sprite."""
    if sky.panorama:
        panorama = shapes.load_artwork(f"skies/{sky.panorama}", round(_PANORAMA_WIDTH * viewport.scale))
        picture.blit(panorama, panorama.get_rect(midbottom=viewport.to_pixels((WIDTH / 2, _HORIZON + 1))))
    else:
        for name, foot, width in (
            ("cloud-2", (900, 104), 230),
            ("far-island", (318, _HORIZON + 1), 200),
            ("far-island", (-140, _HORIZON + 1), 260),
            ("far-island", (1430, _HORIZON + 1), 170),
        ):
            scenery.stand(picture, viewport, name, foot, width)


def _lay_deck(picture: Surface, viewport: Viewport) -> None:
    """Planks that run away to the horizon."""
    top, bounds = viewport.to_pixels((0, _DECK_TOP))[1], viewport.bounds
    shapes.wash(picture, _DECK, top)
    spread = (bounds.bottom - _HORIZON) / (_DECK_TOP - _HORIZON)
    planks = int(bounds.w / _PLANK)
    for plank in range(-planks, planks + 1):
        across = (plank + 0.5) * _PLANK / 2
        far, near = (WIDTH / 2 + across, _DECK_TOP), (WIDTH / 2 + across * spread, bounds.bottom)
        pygame.draw.aaline(picture, (12, 5, 6), viewport.to_pixels(far), viewport.to_pixels(near))
    picture.fill((96, 52, 44), (0, top, picture.width, max(1, round(3 * viewport.scale))))


def _lay_cloth(picture: Surface, viewport: Viewport, shape: Shape, kind: Cloth) -> None:
    """The rail covers the cloth's jagged edge. Painting in bands is quicker than allocating one large surface."""
    corners = [viewport.to_pixels(point) for point in furniture.outline(shape)]
    area = Rect(corners[0], (1, 1)).unionall([Rect(corner, (1, 1)) for corner in corners])
    squeezed = shapes.radial((_CLOTH_BAND, area.h), *kind.value, reach=1.15)
    frame = [(area.right, area.y - 1), area.bottomright, (area.x - 1, area.bottom), (area.x - 1, area.y - 1)]
    outside = [*corners, corners[0], *frame, frame[0]]
    for top in range(area.top, area.bottom, _CLOTH_BAND):
        rows = squeezed.subsurface(0, top - area.y, _CLOTH_BAND, min(_CLOTH_BAND, area.bottom - top))
        band = pygame.transform.smoothscale(rows, (area.w, rows.height))
        pygame.draw.polygon(band, _CLEAR, [(x - area.x, y - top) for x, y in outside])
        band.set_colorkey(_CLEAR)
        picture.blit(band, (area.x, top))


def draw_sea_life(canvas: Canvas, sky: Sky, seconds: float) -> None:
    """What moves behind the table."""
    scenery.draw_glitter(canvas, _SUN[0], _HORIZON, seconds, sky.light, 0.42, RAIL_TOP - _HORIZON - 3)
    # A port's island lies in the boat's way.
    if not sky.panorama:
        _draw_sailboat(canvas, seconds)
    for palm in _PALMS:
        scenery.draw_crown(canvas, palm, seconds, sky.leaves)


def _draw_sailboat(canvas: Canvas, seconds: float) -> None:
    bounds = canvas.bounds
    sailed = (800 - bounds.left + 2.2 * seconds) % (bounds.w + 80) + bounds.left - 40
    with canvas.clipped(FRect(bounds.x, bounds.y, bounds.w, RAIL_TOP - bounds.y)):
        canvas.art("scenery/sailboat", (sailed, _HORIZON + 4), 34)
