"""Puts a frame's stamps on the window, repainting only where they differ from the last frame's."""

from collections import defaultdict
from itertools import zip_longest

from pygame import SRCALPHA, Rect, Surface

from game.ui import shapes
from game.ui.canvas import Stamp

# The pixels that could be repainted in the time it takes to set up one more region.
_REGION_COST = 16_000
_NEAR = 48
_MANY_CHANGES, _TILES = 80, 8


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None
        self._rects: dict[Stamp, Rect] = {}
        self._backing: Surface | None = None

    def forget(self) -> None:
        """The window no longer holds the last frame."""
        self._shown = None

    def paint(self, window: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether any pixel may have changed."""
        if stamps is self._shown or stamps == self._shown:
            self._shown = stamps
            return False
        target = self._target(window)
        shown, before = self._shown, self._rects
        rects = [before.get(stamp) or Rect(stamp[1], stamp[2], *stamp[0].size) for stamp in stamps]
        self._shown, self._rects = stamps, dict(zip(stamps, rects, strict=True))
        whole = window.get_rect()
        for region in [whole] if shown is None else _regions(_changes(shown, before, stamps, self._rects), whole):
            touching = region.collidelistall(rects)
            # Whatever lies under a solid stamp that fills the region need not be drawn.
            solid = (n for n, i in enumerate(reversed(touching), 1) if rects[i].contains(region) and _solid(stamps[i]))
            target.set_clip(region)
            for index in touching[-next(solid, 0) :]:
                _blit(target, stamps[index], region)
            if target is not window:
                window.blit(target, region, region)
        target.set_clip(None)
        return True

    def _target(self, window: Surface) -> Surface:
        """Blending would leave holes in a window's alpha channel, so such a window gets finished pixels only."""
        if not window.get_masks()[3]:
            return window
        if self._backing is None or self._backing.size != window.size:
            self._backing, self._shown = shapes.opaque(window.size), None
        return self._backing


def _changes(old: list[Stamp], before: dict[Stamp, Rect], new: list[Stamp], now: dict[Stamp, Rect]) -> list[Rect]:
    """Where stamps came, went or changed places in the pile."""
    changed = [now.get(stamp) or before[stamp] for stamp in now.keys() ^ before.keys()]
    stayed, were = list(filter(before.__contains__, new)), list(filter(now.__contains__, old))
    if stayed != were:
        moved = {stamp for pair in zip_longest(stayed, were) if pair[0] != pair[1] for stamp in pair if stamp}
        changed += [now[stamp] for stamp in moved]
    return changed


def _regions(changed: list[Rect], whole: Rect) -> list[Rect]:
    """Neighbours are joined unless that repaints much more. Regions may overlap, since each is painted afresh."""
    if len(changed) > _MANY_CHANGES:
        # A shower of coins: each tile of the window repaints around those that start in it.
        tiles: defaultdict[tuple[int, int], list[Rect]] = defaultdict(list)
        for rect in changed:
            tiles[rect.x * _TILES // whole.w, rect.y * _TILES // whole.h].append(rect)
        changed = [rects[0].unionall(rects) for rects in tiles.values()]
    regions: list[Rect] = []
    for rect in changed:
        for index in reversed(rect.inflate(_NEAR, _NEAR).collidelistall(regions)):
            other = regions[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _REGION_COST:
                rect = both
                del regions[index]
        regions.append(rect)
    return [_unaligned(region).clip(whole) for region in regions if region.colliderect(whole)]


def _unaligned(region: Rect) -> Rect:
    """SDL copies rows that start on 16 bytes past the processor's cache, and those then take four times as long."""
    return Rect(region.x - 1, region.y, region.w + 1, region.h) if region.x % 4 == 0 else region


def _solid(stamp: Stamp) -> bool:
    return stamp[3] == 255 and stamp[4] is None and not stamp[0].get_flags() & SRCALPHA


def _blit(window: Surface, stamp: Stamp, region: Rect) -> None:
    picture, x, y, alpha, clip = stamp
    if clip:
        window.set_clip(region.clip(clip))
    if alpha == 255:
        window.blit(picture, (x, y))
    else:
        usual = picture.get_alpha()
        picture.set_alpha(alpha)
        window.blit(picture, (x, y))
        picture.set_alpha(usual)
    if clip:
        window.set_clip(region)
