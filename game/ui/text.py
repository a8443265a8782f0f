"""Measuring, wrapping and rendering text. Suits and stars, which the fonts lack, are drawn inline."""

import re
from contextvars import ContextVar
from functools import lru_cache

import pygame
from pygame import Font, Surface

from game.ui import assets, shapes
from game.ui.sprites import sprite
from game.ui.theme import BLACK, SALMON, SMALLEST_TEXT, WHITE, Colour, Face, Style, mix

_INLINE = {"♠": "suits/spades", "♥": "suits/hearts", "♦": "suits/diamonds", "♣": "suits/clubs", "★": "icons/star"}
_INLINE |= {"✓": "icons/check", "✗": "icons/cross"}
_INLINE_WIDTH = 0.8
_PIECES = re.compile(f"([{''.join(_INLINE)}])")
# Layout measures at one size, so that lines break alike in every window. Hinting can widen real text a little.
_MEASURING_SIZE = 100
_HINTING_ROOM = 1.02
_NARROWEST = 0.94
_CAP_HEIGHT = 0.68
_SHINE_SHADOW: Colour = (42, 15, 56)
# With larger text, small sizes grow by this share of the way towards a heading's size.
_GROWTH, _HEADING = 0.3, 28

# The Larger text setting. It is global because layout measures text with no canvas at hand.
larger: ContextVar[bool] = ContextVar("larger", default=False)


def sized(style: Style) -> Style:
    """The style as it is shown, before any shrinking to fit."""
    return _enlarged(style) if larger.get() and not style.final else style


@lru_cache(maxsize=256)
def _enlarged(style: Style) -> Style:
    return style._replace(size=round(style.size + _GROWTH * max(0, _HEADING - style.size)), final=True)


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> Font:
    return Font(assets.font_path(face), max(1, pixels))


def face_for(text: str, face: Face) -> Face:
    """The heading font has few letters and draws the others blank, so a line that needs one is set in another font."""
    complete = face != "heading" or text.isascii() or all(c.isascii() or c == "\xa0" or can_draw(c, face) for c in text)
    return face if complete else "heavy"


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    plain = _PIECES.sub("", text)
    return (
        font(face_for(text, face), _MEASURING_SIZE).size(plain)[0] / _MEASURING_SIZE
        + (len(text) - len(plain)) * _INLINE_WIDTH
    )


def width(text: str, style: Style) -> float:
    return _ems(text, style.face) * sized(style).size * _HINTING_ROOM


def pixel_size(style: Style, scale: float) -> int:
    """Rounded mostly down, so that text errs on the side of fitting."""
    return int(sized(style).size * scale + 0.3)


def drawn_width(text: str, style: Style, scale: float) -> float:
    return render(text, style.face, pixel_size(style, scale), style.colour).width / scale if text else 0


def fitted(text: str, style: Style, room: float) -> Style:
    """The style, made smaller if it must be for one line to fit, but never too small to read."""
    return _fitted(text, sized(style), room)


@lru_cache(maxsize=1024)
def _fitted(text: str, style: Style, room: float) -> Style:
    needed = width(text, style)
    return style if needed <= room else style._replace(size=max(SMALLEST_TEXT, int(style.size * room / needed)))


def wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    return _wrap(text, sized(style), room)


@lru_cache(maxsize=1024)
def _wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    space = width(" ", style)
    for paragraph in text.split("\n"):
        used = room
        for word in paragraph.split(" "):
            length = width(word, style)
            if used + space + length <= room:
                lines[-1] += " " + word
                used += space + length
            else:
                lines.append(word)
                used = length
    return tuple(lines)


def line_height(style: Style) -> int:
    return round(sized(style).size * 1.28)


def height(text: str, style: Style, room: float) -> int:
    return len(wrap(text, style, room)) * line_height(style)


@lru_cache(maxsize=1024)
def can_draw(character: str, face: Face = "semibold") -> bool:
    """Whether a font has this character. A missing one renders exactly as an unassigned one does."""

    def pixels(text: str) -> bytes:
        return pygame.image.tobytes(font(face, 24).render(text, True, WHITE), "RGBA")

    if not character.isprintable() or not font(face, 24).size(character)[0]:
        return False
    return character in _INLINE or pixels(character) != pixels("\u0378")


@lru_cache(maxsize=256)
def middle(face: Face, pixels: int) -> int:
    """How far below the top of rendered text the middle of a capital lies."""
    return round(font(face, pixels).get_ascent() - pixels * _CAP_HEIGHT / 2)


@lru_cache(maxsize=256)
def advance(character: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(character)[0]


@sprite
def render(text: str, face: Face, pixels: int, colour: Colour, shine: bool = False) -> Surface:
    if shine:
        return _shining(render(text, face, pixels, WHITE), pixels, colour)
    face = face_for(text, face)
    typeface = font(face, pixels)
    pieces = [piece for piece in _PIECES.split(text) if piece]
    parts = [
        _symbol(piece, face, pixels, colour) if piece in _INLINE else typeface.render(piece, True, colour[:3])
        for piece in pieces
        if piece in _INLINE or typeface.size(piece)[0]
    ]
    if len(parts) == 1:
        return parts[0]
    line, x = shapes.blank((sum(part.width for part in parts), typeface.get_height())), 0
    for part in parts:
        line.blit(part, (x, 0))
        x += part.width
    return line


@sprite
def narrowed(line: Surface, width: int) -> Surface:
    """Squeezes a line that font hinting has made a few pixels wider than it measured."""
    return pygame.transform.smoothscale(line, (max(width, round(line.width * _NARROWEST)), line.height))


def _symbol(character: str, face: Face, pixels: int, colour: Colour) -> Surface:
    tint: Colour | None = colour
    if character == "★":
        tint = None
    elif character in "♥♦":
        tint = SALMON if sum(colour[:3]) > 380 else (200, 25, 50)
    cell = shapes.blank((pixels * _INLINE_WIDTH, font(face, pixels).get_height()))
    shapes.paste(
        cell, shapes.artwork(_INLINE[character], round(pixels * 0.76), tint), cell.width / 2, middle(face, pixels)
    )
    return cell


def _shining(letters: Surface, pixels: int, colour: Colour) -> Surface:
    rim, drop = max(1, round(pixels * 0.035)), max(1, round(pixels * 0.075))
    picture = shapes.blank((letters.width + 2 * rim, letters.height + rim + drop))
    shadow = shapes.tinted(letters, _SHINE_SHADOW)
    for x, y in ((0, 0), (2 * rim, 0), (rim, -rim), (0, drop // 2), (2 * rim, drop // 2), (0, drop), (2 * rim, drop)):
        picture.blit(shadow, (x, y))
    picture.blit(shadow, (rim, drop + rim))
    deep = mix(colour, (255, 110, 20), 0.5) if colour[0] > colour[2] + 100 else mix(colour, BLACK, 0.15)
    lit = shapes.gradient(letters.size, (WHITE, mix(colour, WHITE, 0.5), colour, deep, deep))
    picture.blit(shapes.masked(lit, letters), (rim, 0))
    return picture
