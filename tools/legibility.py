"""Finds text in a drawn frame that is clipped, overlapping, covered, outside the window, too small or too faint."""

from collections.abc import Iterator
from itertools import combinations

from pygame import Color, Rect, Surface

from game.ui.canvas import Canvas, Line
from game.ui.compositor import Compositor
from game.ui.theme import SMALLEST_TEXT

LEAST_CONTRAST = 4.5


def _ink(line: Line) -> Rect:
    picture, x, y, _, _ = line.stamp
    return picture.get_bounding_rect(128).move(x, y)


def faults(frame: Canvas) -> Iterator[str]:
    yield from (f"too long for its box: {words!r}" for words in frame.overflows)
    yield from covered(frame)
    window, visible = Rect((0, 0), frame.viewport.size), []
    for line in frame.lines:
        ink, clip = _ink(line), line.stamp[4]
        if line.style.size < SMALLEST_TEXT:
            yield f"too small: {line.text!r}"
        if line.room is not None and ink.w > (line.room + 3) * frame.scale:
            yield f"wider than its room: {line.text!r}"
        if clip:
            # A scrolling page cuts lines at its top and bottom, but nothing may be cut at the sides.
            if ink.left < clip[0] or ink.right > clip[0] + clip[2]:
                yield f"clipped: {line.text!r}"
            ink = ink.clip(clip)
        if ink.h and not window.contains(ink):
            yield f"outside the window: {line.text!r}"
        if not line.floating:
            visible.append((line, ink))
    for (one, ink), (other, other_ink) in combinations(visible, 2):
        if ink.inflate(0, -2).colliderect(other_ink):
            yield f"overlapping: {one.text!r} and {other.text!r}"


def covered(frame: Canvas) -> Iterator[str]:
    """Popups that lie over a control, a card, a result, the dealer's face or the parrot."""
    for popup in frame.popups:
        if under := [rect for rect in popup.collideobjectsall(frame.kept_clear) if rect is not popup]:
            words = " ".join(line.text for line in frame.lines if line.floating)
            yield f"a popup covers {under[0]}: {words!r}"


def _luminance(colour: Color) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def faint(frame: Canvas) -> Iterator[str]:
    """Compares each line's colour with the frame drawn without any text, which also finds lines that are covered."""
    text, ground = {line.stamp for line in frame.lines}, Surface(frame.viewport.size)
    Compositor().paint(ground, [stamp for stamp in frame.stamps if stamp not in text])
    floating = [_ink(line).inflate(40, 20) for line in frame.lines if line.floating]
    for line in frame.lines:
        ink = _ink(line).clip(line.stamp[4] or ground.get_rect())
        if not line.floating and ink.collidelist(floating) >= 0:
            continue
        # Shining headings have an outline of their own, and a see-through line is a watermark.
        if ink.h and line.text.strip("★") and not line.style.shine and line.stamp[3] == 255:
            darker, lighter = sorted(map(_luminance, (Color(line.style.colour), ground.get_at(ink.center))))
            if (contrast := (lighter + 0.05) / (darker + 0.05)) < LEAST_CONTRAST:
                yield f"contrast {contrast:.1f}: {line.text!r}"
