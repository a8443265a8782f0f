"""The table on its beach, baked into one picture, and the plain backdrop of the reading screens."""

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface, transform

from game.art import scenery
from game.art.scenery import Palm
from game.engine.bankroll import Currency
from game.ui import shapes
from game.ui.canvas import Viewport
from game.ui.sprites import sprite
from game.ui.theme import Colour, mix

Box = tuple[float, float, float, float]
_HORIZON = 232
_NIGHTFALL: Colour = (112, 92, 165)
_RAIL, _DROP = 20, 9
_PALM_REACH = 150
BRASS: Colour = (224, 170, 69)
# The middle and the edge of the cloth.
_CLOTH: dict[Currency, tuple[Colour, Colour]] = {
    Currency.GOLD: ((8, 120, 116), (4, 72, 84)),
    Currency.DIAMONDS: ((34, 92, 196), (14, 30, 100)),
    Currency.CHIPS: ((18, 120, 70), (8, 66, 48)),
}


@sprite
def beach(viewport: Viewport) -> Surface:
    picture = scenery.seascape(viewport, _HORIZON, None).copy()
    scenery.stand(picture, viewport, "far-island", (-150, _HORIZON + 1), 330)
    scenery.stand(picture, viewport, "far-island", (230, _HORIZON + 1), 220)
    scenery.stand(picture, viewport, "sailboat", (1400, _HORIZON + 26), 52)
    for palm in (Palm((64, 104), 640, _PALM_REACH, mirrored=True), Palm((1216, 104), 640, _PALM_REACH)):
        palm.paint(picture, viewport)
    return picture


@sprite
def dusk(viewport: Viewport) -> Surface:
    """The beach, dark enough to read on."""
    picture = beach(viewport).copy()
    picture.fill(_NIGHTFALL, special_flags=BLEND_RGB_MULT)
    return picture


@sprite
def cloth(size: tuple[int, int], radius: int, currency: Currency, dark: bool = False) -> Surface:
    middle, edge = _CLOTH[currency]
    return shapes.round_corners(shapes.radial(size, mix(middle, edge, 0.3 * dark), edge, reach=1.3), radius)


def _in_pixels(viewport: Viewport, outline: Box) -> Rect:
    rect = FRect(outline)
    return Rect(viewport.to_pixels(rect.topleft), (round(rect.w * viewport.scale), round(rect.h * viewport.scale)))


@sprite
def _body(height: int, radius: int, scale: float) -> Surface:
    """The wooden rail at its narrowest: two round ends and one column between them. Its margin is even all round."""
    margin = round((_RAIL + _DROP + 2) * scale)
    felt = Rect(margin, margin, 2 * radius + 1, height)
    picture = shapes.blank(felt.inflate(2 * margin, 2 * margin).size)
    layers: tuple[tuple[float, float, tuple[Colour, ...]], ...] = (
        (_RAIL + 2, _DROP, ((30, 12, 10), (30, 12, 10))),
        (_RAIL, 0, ((176, 104, 58), (96, 46, 26), (120, 60, 32))),
        (_RAIL - 2.5, 0, ((132, 68, 36), (92, 42, 24), (70, 31, 19))),
        (3.5, 0, (BRASS, (170, 118, 44), BRASS)),
    )
    for reach, drop, colours in layers:
        grow = round(reach * scale)
        rect = felt.inflate(2 * grow, 2 * grow).move(0, round(drop * scale))
        picture.blit(shapes.round_corners(shapes.gradient(rect.size, colours), radius + grow), rect)
    return picture


@sprite
def table(viewport: Viewport, outline: Box, corner: float, currency: Currency) -> Surface:
    felt, radius = _in_pixels(viewport, outline), round(corner * viewport.scale)
    scene, body = beach(viewport), _body(felt.h, radius, viewport.scale)
    top, picture = cloth(felt.size, radius, currency), scene.copy()
    end, y = body.width // 2, felt.y - (body.height - felt.h) // 2
    picture.blit(body, (felt.left + radius - end, y), (0, 0, end, body.height))
    picture.blit(body, (felt.right - radius, y), (end + 1, 0, end, body.height))
    side = transform.scale(body.subsurface(end, 0, 1, body.height), (felt.w - 2 * radius, body.height))
    picture.blit(side, (felt.left + radius, y))
    picture.blit(top, felt)
    return picture
