"""Measuring, wrapping and rendering text. Suits and stars, which the fonts lack, are drawn inline."""

from contextvars import ContextVar
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui import fonts, shapes
from game.ui.fonts import font
from game.ui.runs import SYMBOLS, Run, is_plain, runs
from game.ui.sprites import sprite
from game.ui.theme import BLACK, SALMON, SMALLEST_TEXT, WHITE, Colour, Face, Style, mix

_SYMBOL_WIDTH = 0.8
# Other scripts stack marks higher and hang lower than the game's own fonts allow for.
_HEADROOM = 0.3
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


def face_for(text: str, face: Face) -> Face:
    """The heading font has few letters and draws the others blank, so a line that needs one is set in another font."""
    return face if face != "heading" or is_plain(text, face) else "heavy"


def run_width(run: Run, face: Face, pixels: int) -> int:
    return int(pixels * _SYMBOL_WIDTH) if run.text in SYMBOLS else run.font(face, pixels).size(run.text)[0]


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    face = face_for(text, face)
    return sum(run_width(run, face, _MEASURING_SIZE) for run in runs(text, face)) / _MEASURING_SIZE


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


def can_draw(character: str) -> bool:
    """Whether any font has it, the game's own or an installed one."""
    if character in SYMBOLS or fonts.needs_no_glyph(character) or fonts.in_own_font(character, "semibold"):
        return True
    return fonts.installed_font(character, True) is not None


def headroom(text: str, face: Face, pixels: int) -> int:
    """How much a rendered line is extended, above and below, for letters from an installed font."""
    return 0 if text.isascii() or not any(run.shaping for run in runs(text, face)) else round(pixels * _HEADROOM)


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
    own, extra = font(face, pixels), headroom(text, face, pixels)
    parts = [_part(run, face, pixels, colour) for run in runs(text, face) if run_width(run, face, pixels)]
    if len(parts) == 1 and not extra:
        return parts[0][0]
    line, x = shapes.blank((sum(part.width for part, _ in parts), own.get_height() + 2 * extra)), 0
    for part, baseline in parts:
        line.blit(part, (x, extra + own.get_ascent() - baseline))
        x += part.width
    return line


def _part(run: Run, face: Face, pixels: int, colour: Colour) -> tuple[Surface, int]:
    """A run's picture, and how far down it the baseline lies."""
    if run.text in SYMBOLS:
        return _symbol(run.text, face, pixels, colour), font(face, pixels).get_ascent()
    typeface = run.font(face, pixels)
    return typeface.render(run.text, True, colour[:3]), typeface.get_ascent()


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
    cell = shapes.blank((pixels * _SYMBOL_WIDTH, font(face, pixels).get_height()))
    shapes.paste(
        cell, shapes.artwork(SYMBOLS[character], round(pixels * 0.76), tint), cell.width / 2, middle(face, pixels)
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
