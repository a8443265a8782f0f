"""The deck: faces, backs, and cards that lean or turn over."""

import math

import pygame
from pygame import Rect, Surface

from game.engine.bankroll import Currency
from game.engine.cards import ACE, JACK, TEN, Card, Suit, rank_index
from game.ui import shapes, text
from game.ui.canvas import Canvas, Point, centred
from game.ui.sprites import sprite
from game.ui.theme import BLACK, CARD_RED, GOLD, INK, Colour, faded

_PICTURED = "jack", "queen", "king", "ace"
# The artwork's own units.
_WIDTH, _HEIGHT, _RADIUS = 132, 184, 11
ASPECT = _HEIGHT / _WIDTH
_TWO_COLOURS = (INK, CARD_RED, CARD_RED, INK)
_FOUR_COLOURS = (INK, CARD_RED, (20, 100, 215), (10, 125, 60))
# Narrower cards show one large pip, since ten small ones would blur.
_SMALL = 76
_PIP_FIELD: Colour = (255, 238, 196)
_PIP_FRAME: Colour = (232, 190, 110)
_TURN_STEPS = 16
# Up to here a card is still drawn flat and face down, so its front need not be made yet.
BARELY_TURNED = 0.5 / _TURN_STEPS
# The widths at which figures are rasterised, and the least that one is then shrunk: less would blur it.
_MASTERS, _LEAST_SHRINK = (256, 512), 1.25

# Pips as (column, row), both from −1 to 1.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[int, tuple[Point, ...]] = {
    2: ((0, -0.6), (0, 0.6)),
    3: ((0, -0.87), (0, 0), (0, 0.87)),
    4: tuple((x, y * 0.65) for x, y in _CORNERS),
    5: (*((x, y * 0.9) for x, y in _CORNERS), (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def suit_colour(suit: Suit, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit_art(suit: Suit) -> str:
    return f"suits/{suit.name.lower()}"


def _figure(card: Card, width: int) -> Surface:
    """A court card's figure, at least `width` wide. Parsing its SVG is slow, so smaller cards share one picture."""
    master = next((master for master in _MASTERS if master >= width * _LEAST_SHRINK), width)
    return shapes.artwork(f"cards/{_PICTURED[card.rank - JACK]}-{card.suit.name}".lower(), master)


@sprite
def face(card: Card, width: int, four_colour: bool, simple: bool = False) -> Surface:
    unit = width / _WIDTH
    size = width, round(_HEIGHT * unit)
    ink = suit_colour(card.suit, four_colour)
    picture = shapes.box(size, round(_RADIUS * unit), (255, 254, 250), (246, 236, 214), (205, 190, 160), 1).copy()

    def pip(x: float, y: float, across: float) -> None:
        shapes.paste(picture, shapes.artwork(suit_art(card.suit), round(across * unit), ink), x * unit, y * unit)

    if card.rank == ACE:
        picture.blit(shapes.artwork("cards/ace-wreath", width), (0, 0))
        pip(72, 114, 62)
    elif card.rank >= JACK:
        picture.blit(pygame.transform.smoothscale(_figure(card, width), size), (0, 0))
    elif simple:
        pip(82, 126, 76)
    else:
        # The pips get a frame of their own, so that nobody counts the index's pip among them.
        frame = shapes.box((round(80 * unit), round(168 * unit)), round(7 * unit), _PIP_FIELD, None, _PIP_FRAME, 1)
        shapes.paste(picture, frame, 85 * unit, 92 * unit)
        across = 46 if card.rank <= 3 else 33 if card.rank <= 6 else 29 if card.rank <= 8 else 26
        for column, row in _PIPS[card.rank]:
            pip(85 + column * (19 if card.rank <= 6 else 22), 92 + row * 61, across)

    pixels = round((46 if simple else 41) * unit)
    index = text.render(rank_index(card.rank), "heading", pixels, ink)
    if card.rank == TEN:
        index = pygame.transform.smoothscale(index, (round(38 * unit), index.height))
    picture.blit(index, (round(23.5 * unit - index.width / 2), round(26 * unit) - text.middle("heading", pixels)))
    pip(23, 62, 32 if simple else 28)
    return picture


def back(currency: Currency, width: int) -> Surface:
    return shapes.artwork("cards/back-diamonds" if currency is Currency.DIAMONDS else "cards/back-gold", width)


def picture_of(canvas: Canvas, card: Card, width: float, four_colour: bool) -> Surface:
    return face(card, canvas.px(width), four_colour, width < _SMALL)


@sprite
def lying(picture: Surface, degrees: float) -> Surface:
    """A card with its shadow, which also gives a rotation something to blend the edge with."""
    spread = max(3, picture.width // 16)
    whole = shapes.glow(picture.size, spread, faded(BLACK, 0.55), spread).copy()
    shapes.paste(whole, picture, whole.width / 2, whole.height / 2 - spread * 0.35)
    return pygame.transform.rotozoom(whole, degrees, 1) if degrees else whole


@sprite
def _dimmed(picture: Surface) -> Surface:
    return shapes.shaded(picture.copy(), (184, 194, 198))


@sprite
def halo(width: int, degrees: float) -> Surface:
    spread = width // 8
    glow = shapes.glow((width + spread, round(width * ASPECT) + spread), spread, GOLD, spread)
    return pygame.transform.rotate(glow, degrees) if degrees else glow


def turning(picture: Surface, step: int) -> Surface:
    """A card turned about its upright axis, in perspective, by `step` sixteenths of a half turn either way."""
    angle = math.pi * step / _TURN_STEPS
    width, height = max(2, round(picture.width * math.cos(angle))), picture.height
    narrow = pygame.transform.smoothscale(picture, (width, height))
    shade = round(255 - 110 * math.sin(angle) ** 2)
    shapes.masked(narrow, shapes.blank(narrow.size, (shade, shade, shade, 255)))
    # Strips go onto a surface of double height, and smoothing it down hides their steps.
    tall, strip = shapes.blank((width, 2 * round(height * 1.14))), max(1, width // 32)
    for x in range(0, width, strip):
        column = narrow.subsurface(Rect(x, 0, min(strip, width - x), height))
        reach = 2 * round(height * (1 + 0.26 * math.sin(angle) * ((x + strip / 2) / width - 0.5)))
        tall.blit(pygame.transform.scale(column, (column.width, reach)), (x, (tall.height - reach) // 2))
    return pygame.transform.smoothscale(tall, (width, tall.height // 2))


# Every back turns alike, so those pictures are worth keeping. A face's are seldom seen twice.
_turning_back = sprite(turning)


def draw_card(
    canvas: Canvas,
    front: Surface | None,
    reverse: Surface,
    at: Point,
    *,
    turn: float = 1,
    lean: float = 0,
    size: float = 1,
    dim: float = 0,
    in_perspective: bool = False,
) -> None:
    """`turn` runs from 0, face down, to 1, face up. Perspective is slow, so only the dealer's cards get it."""
    step = round(turn * _TURN_STEPS) if front else 0
    picture = front if front and step * 2 > _TURN_STEPS else reverse
    angle = math.pi * step / _TURN_STEPS
    risen = at[0], at[1] - picture.width / canvas.scale * 0.12 * math.sin(angle)
    canvas.keep_clear(centred(at, picture.width / canvas.scale, picture.height / canvas.scale))
    if in_perspective and 0 < step < _TURN_STEPS:
        canvas.image(
            _turning_back(picture, step) if picture is reverse else turning(picture, step - _TURN_STEPS), risen
        )
        return
    whole = lying(picture, lean)
    if size != 1 or 0 < step < _TURN_STEPS:
        # It moves too fast for the eye to miss smoothing.
        squeezed = whole.width * size * max(0.04, abs(math.cos(angle))), whole.height * size
        canvas.image(pygame.transform.scale(whole, squeezed), risen)
        return
    if dim < 1:
        canvas.image(whole, at)
    if dim:
        canvas.image(_dimmed(whole), at, dim)


def draw_halo(canvas: Canvas, at: Point, width: float, strength: float, lean: float = 0) -> None:
    if strength:
        canvas.image(halo(canvas.px(width), lean), at, strength)


def draw_face(
    canvas: Canvas, card: Card, at: Point, width: float, four_colour: bool, glow: float = 0, dim: float = 0
) -> None:
    picture = picture_of(canvas, card, width, four_colour)
    draw_halo(canvas, at, width, glow)
    draw_card(canvas, picture, picture, at, dim=dim)


def draw_back(canvas: Canvas, at: Point, width: float) -> None:
    draw_card(canvas, None, back(Currency.GOLD, canvas.px(width)), at)


def draw_slot(canvas: Canvas, at: Point, width: float, reach: float | None = None) -> None:
    """Where a card will lie, or a spread of them as wide as `reach`."""
    rect = centred(at, reach or width, width * ASPECT)
    canvas.box(rect, faded(BLACK, 0.1), width / 12)
    canvas.box(rect, None, width / 12, faded(GOLD, 0.35), 1.5)


def row_of(centre: Point, step: float, count: int = 5) -> list[Point]:
    return [(centre[0] + (place - (count - 1) / 2) * step, centre[1]) for place in range(count)]
