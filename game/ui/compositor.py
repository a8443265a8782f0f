"""Puts a frame's stamps on the window, repainting only where they differ from the last frame's."""

from pygame import Rect, Surface

from game.ui.canvas import Stamp

_MOST_REGIONS = 10


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None

    def forget(self) -> None:
        """The window no longer holds the last frame."""
        self._shown = None

    def paint(self, window: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether any pixel may have changed."""
        regions = self._changed(stamps, window.get_rect())
        self._shown = stamps
        rects = [_rect(stamp) for stamp in stamps] if regions else []
        for region in regions:
            for index in region.collidelistall(rects):
                picture, x, y, alpha, clip = stamps[index]
                window.set_clip(region.clip(clip) if clip else region)
                if alpha == 255:
                    window.blit(picture, (x, y))
                else:
                    picture.set_alpha(alpha)
                    window.blit(picture, (x, y))
                    picture.set_alpha(255)
        window.set_clip(None)
        return bool(regions)

    def _changed(self, stamps: list[Stamp], whole: Rect) -> list[Rect]:
        if self._shown is None:
            return [whole]
        if stamps is self._shown or stamps == self._shown:
            return []
        differing = set(stamps).symmetric_difference(self._shown)
        if [s for s in stamps if s not in differing] != [s for s in self._shown if s not in differing]:
            return [whole]
        regions: list[Rect] = []
        for stamp in differing:
            rect = _rect(stamp)
            while (touching := rect.collidelist(regions)) >= 0:
                rect.union_ip(regions.pop(touching))
            regions.append(rect)
        if len(regions) > _MOST_REGIONS:
            regions = [regions[0].unionall(regions)]
        return [region.clip(whole) for region in regions]


def _rect(stamp: Stamp) -> Rect:
    return Rect((stamp[1], stamp[2]), stamp[0].size)
