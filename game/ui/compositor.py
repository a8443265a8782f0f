"""Puts a frame's stamps on the window, repainting only where they differ from the last frame's."""

from collections.abc import Iterable
from itertools import accumulate, compress, count
from operator import ne

from pygame import SRCALPHA, Rect, Surface

from game.ui import shapes
from game.ui.canvas import Stamp

# The pixels that could be repainted in the time it takes to set up one more region.
_REGION_COST = 2000
_NEAR = 24
_MANY_CHANGES = 600


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None
        # The area of each shown stamp.
        self._rects: list[Rect] = []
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
        whole, first = window.get_rect(), self._shown is None
        changed = self._compare(stamps)
        for region in [whole] if first else _regions(changed, whole):
            _repaint(target, region, stamps, self._rects)
            if target is not window:
                window.blit(target, region, region)
        target.set_clip(None)
        return True

    def _compare(self, stamps: list[Stamp]) -> list[Rect]:
        """Takes these as shown, and returns where they differ. The bottom and top of the pile seldom do."""
        shown, self._shown = self._shown or [], stamps
        shared = min(len(shown), len(stamps))
        bottom = _alike(shown, stamps, shared)
        top = min(_alike(reversed(shown), reversed(stamps), shared), shared - bottom)
        old, new = slice(bottom, len(shown) - top if shown else None), stamps[bottom : len(stamps) - top]
        before, were = self._rects[old], list(map(dict(zip(shown[old], count())).get, new))
        now = self._rects[old] = [
            _area(stamp) if place is None else before[place] for stamp, place in zip(new, were, strict=True)
        ]
        return _changes(before, now, were)

    def _target(self, window: Surface) -> Surface:
        """Blending would leave holes in a window's alpha channel, so such a window gets finished pixels only."""
        if not window.get_masks()[3]:
            return window
        if self._backing is None or self._backing.size != window.size:
            self._backing, self._shown = shapes.opaque(window.size), None
        return self._backing


def _alike(old: Iterable[Stamp], new: Iterable[Stamp], most: int) -> int:
    return next(compress(count(), map(ne, old, new)), most)


def _area(stamp: Stamp) -> Rect:
    picture, x, y, _, clip = stamp
    area = Rect((x, y), picture.size)
    return area.clip(clip) if clip else area


def _changes(before: list[Rect], now: list[Rect], were: list[int | None]) -> list[Rect]:
    """Where stamps came, went or changed places in the pile. `were` has each one's place in the last frame."""
    changed = [rect for rect, place in zip(now, were, strict=True) if place is None]
    stayed = [place for place in were if place is not None]
    changed += [before[place] for place in set(range(len(before))).difference(stayed)]
    if stayed != sorted(set(stayed)):
        # Seen from one end, a stamp that moved puts all that it passed out of order. From the other, only itself.
        sunk, risen = _out_of_order(stayed), _out_of_order([-place for place in reversed(stayed)])
        changed += [before[abs(place)] for place in min(sunk, risen, key=len)]
    return changed


def _out_of_order(places: list[int]) -> list[int]:
    return [place for place, highest in zip(places[1:], accumulate(places, max), strict=False) if place <= highest]


def _regions(changed: list[Rect], whole: Rect) -> list[Rect]:
    """Neighbours are joined unless that repaints much more. Regions may overlap, since each is painted afresh."""
    if len(changed) > _MANY_CHANGES:
        changed = [changed[0].unionall(changed)]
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


def _repaint(window: Surface, region: Rect, stamps: list[Stamp], rects: list[Rect]) -> None:
    touching = region.collidelistall(rects)
    # Whatever lies under a solid stamp that fills the region need not be drawn.
    for depth in range(len(touching) - 1, 0, -1):
        if rects[touching[depth]].contains(region) and _solid(stamps[touching[depth]]):
            del touching[:depth]
            break
    window.set_clip(region)
    for index in touching:
        picture, x, y, alpha, clip = stamps[index]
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


def _solid(stamp: Stamp) -> bool:
    return stamp[3] == 255 and stamp[4] is None and not stamp[0].get_flags() & SRCALPHA
