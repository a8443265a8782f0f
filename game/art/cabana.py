"""The lobby's furniture: a boardwalk, and on it a striped cabana over each small table."""

from pygame import FRect, Surface

from game.art.felt import BRASS, Cloth
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.shapes import css
from game.ui.sprites import sprite
from game.ui.theme import BLACK, CREAM, WHITE, Colour, mix

WIDTH = 240
# From the awning's top: the far rail, where the dealer's hands lie, and the ground.
RAIL, FOOT = 196, 306
AWNING = 62
_STRIPES = 10
_PLANK = 34
_WOOD: tuple[Colour, Colour] = ((74, 40, 40), (26, 12, 16))


def draw_boardwalk(canvas: Canvas, top: float) -> None:
    """Drawn plank by plank, which takes far less time and memory than one large picture."""
    bounds, height = canvas.bounds, canvas.px(_PLANK)
    first = canvas.viewport.to_pixels((0, top))[1]
    for number, y in enumerate(range(first, canvas.viewport.size[1], height)):
        canvas.stamp(_plank(canvas.viewport.size[0], height, min(4, number // 2)), 0, y)
    canvas.box(FRect(bounds.x, top - 2, bounds.w, 3), (122, 70, 56))


@sprite
def _plank(width: int, height: int, depth: int) -> Surface:
    wood = mix(*_WOOD, depth / 5)
    picture = shapes.wash(shapes.opaque((width, height)), (wood, mix(wood, BLACK, 0.14)))
    picture.fill(mix(wood, BLACK, 0.55), (0, height - max(1, height // 24), width, height))
    return picture


def _gradient(name: str, top: Colour, bottom: Colour) -> str:
    stops = f'<stop offset="0" stop-color="{css(top)}"/><stop offset="1" stop-color="{css(bottom)}"/>'
    return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'


def _band(markup: str, width: int, top: float, bottom: float) -> Surface:
    size = width, round(width * (bottom - top) / WIDTH)
    return shapes.from_svg(markup, size, f"0 {top} {WIDTH} {bottom - top}")


@sprite
def shelter(width: int, kind: Cloth) -> Surface:
    """Posts, curtains and awning, to go behind the dealer."""
    middle, edge = kind.value
    bright = mix(middle, WHITE, 0.12)
    side = (
        f'<rect x="9" y="40" width="7" height="{FOOT - 44}" rx="2" fill="#6e3319"/>'
        f'<rect x="10.5" y="40" width="2" height="{FOOT - 44}" fill="#b5703c"/>'
        '<path d="M14 46H58Q50 112 20 150Q32 186 34 232H14Z" fill="url(#drape)"/>'
        '<path d="M42 50Q38 108 18 148M28 50Q27 104 17 146M19 154Q24 190 25 230" fill="none" stroke="#000"'
        ' stroke-opacity="0.22" stroke-width="2"/>'
        f'<rect x="8" y="146" width="16" height="7" rx="3" fill="{css(BRASS)}"/>'
    )
    markup = f'{_gradient("drape", edge, bright)}{side}<g transform="translate({WIDTH} 0) scale(-1 1)">{side}</g>'
    ridge, eave = (WIDTH - 48) / _STRIPES, (WIDTH - 4) / _STRIPES
    for stripe in range(_STRIPES):
        colour, high, low = CREAM if stripe % 2 else bright, 24 + stripe * ridge, 2 + stripe * eave
        markup += (
            f'<path d="M{high} 4h{ridge + 0.4}L{low + eave + 0.4} 42H{low}Z" fill="{css(colour)}"/>'
            f'<path d="M{low} 42h{eave}v4a{eave / 2} 10 0 0 1 {-eave} 0Z" fill="{css(mix(colour, edge, 0.24))}"/>'
            f'<circle cx="{low + eave / 2}" cy="59" r="6" fill="#ffd68a" fill-opacity="0.28"/>'
            f'<circle cx="{low + eave / 2}" cy="59" r="2.6" fill="#fff3c4"/>'
        )
    markup += f'<rect x="20" y="1" width="{WIDTH - 40}" height="5" rx="2.5" fill="{css(BRASS)}"/>'
    return _band(markup, width, 0, FOOT)


@sprite
def table(width: int, kind: Cloth) -> Surface:
    """From the far rail down, to go in front of the dealer."""
    middle, edge = kind.value

    def top(drop: float, paint: str) -> str:
        outline = "M44 6H196Q214 6 221 22L230 44Q233 56 218 64Q180 84 120 84Q60 84 22 64Q7 56 10 44L19 22Q26 6 44 6Z"
        return f'<path transform="translate(0 {drop})" d="{outline}" {paint}/>'

    markup = "".join(
        (
            _gradient("felt", mix(middle, edge, 0.45), middle),
            '<ellipse cx="120" cy="100" rx="104" ry="10" fill="#000" fill-opacity="0.35"/>',
            '<path d="M52 70h16l-3 36h-10ZM172 70h16l-3 36h-10Z" fill="#4a2010"/>',
            top(8, 'fill="#2c120b" stroke="#2c120b" stroke-width="12"'),
            top(0, 'fill="url(#felt)"'),
            top(0, f'fill="none" stroke="{css(BRASS)}" stroke-width="14"'),
            top(0, 'fill="none" stroke="#6e3319" stroke-width="11.5"'),
            top(-1, 'fill="none" stroke="#a55f30" stroke-width="3.5"'),
        )
    )
    return _band(markup, width, -1, FOOT - RAIL)
