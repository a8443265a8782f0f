"""Puts a frame's stamps on the window, repainting only where they differ from the last frame's."""

from pygame import SRCALPHA, Rect, Surface

from game.ui import shapes
from game.ui.canvas import Stamp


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
        before = self._rects
        rects = [before.get(stamp) or Rect(stamp[1], stamp[2], *stamp[0].size) for stamp in stamps]
        self._rects = now = dict(zip(stamps, rects, strict=True))
        if self._shown is None or [s for s in stamps if s in before] != [s for s in self._shown if s in now]:
            regions = [window.get_rect()]
        else:
            regions = _merged(
                [now[s] for s in now.keys() - before.keys()] + [before[s] for s in before.keys() - now.keys()]
            )
        self._shown = stamps
        for region in regions:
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


def _merged(rects: list[Rect]) -> list[Rect]:
    regions: list[Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(touching))
        regions.append(rect)
    return regions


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
