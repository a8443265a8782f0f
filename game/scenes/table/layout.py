"""Where things lie on the table, for one seat or for several."""

from dataclasses import dataclass

from pygame import FRect

from game.art.cards import row_of
from game.art.felt import Box
from game.ui.canvas import Point, Viewport, centred
from game.ui.theme import WIDTH

MIDDLE = WIDTH / 2
_CONTROLS = 80


@dataclass(frozen=True)
class Spread:
    """Five cards in a row, with their label below."""

    centre: Point
    width: float
    step: float
    label_y: float

    @property
    def places(self) -> list[Point]:
        return row_of(self.centre, self.step)

    @property
    def reach(self) -> float:
        return self.width + 4 * self.step


@dataclass(frozen=True)
class SeatPlace:
    cards: Spread
    ante: Point
    raised: Point
    # Where this seat's chips come from and go to.
    purse: Point
    chip: float
    label_size: float


@dataclass(frozen=True)
class Layout:
    outline: Box
    corner: float
    dealer: Spread
    seats: tuple[SeatPlace, ...]
    shoe: Point
    tray: Point
    # The open felt between the dealer and the seats, and the panels on either side.
    centre: Box
    left: Box
    right: Box
    toast_y: float


SOLO = Layout(
    outline=(150, 74, 980, 542),
    corner=170,
    dealer=Spread((MIDDLE, 156), 100, 108, 245),
    seats=(SeatPlace(Spread((MIDDLE, 506), 100, 108, 595), (325, 332), (955, 332), (180, 690), 58, 18),),
    shoe=(962, 150),
    tray=(322, 150),
    centre=(386, 264, 508, 160),
    left=(12, 168, 256, 432),
    right=(1012, 168, 256, 432),
    toast_y=628,
)
RING_BETS_Y, RING_PLATE_Y = 410, 602


def ring(count: int) -> Layout:
    """The first seat is on the dealer's left, which is the right of the screen."""
    pitch = min(300, 1260 / count)
    width = 68 if count < 7 else 64
    step = min(46, (pitch * 0.9 - width) / 4)
    seats = tuple(
        SeatPlace(
            Spread((x, 494), width, step, 556),
            (x - 44, RING_BETS_Y - 6),
            (x + 44, RING_BETS_Y - 6),
            (x, RING_PLATE_Y),
            36,
            15,
        )
        for x, _ in reversed(row_of((MIDDLE, 0), pitch, count))
    )
    return Layout(
        outline=(4, 74, 1272, 526),
        corner=44,
        dealer=Spread((MIDDLE, 146), 84, 90, 224),
        seats=seats,
        shoe=(924, 144),
        tray=(356, 144),
        centre=(370, 246, 540, 124),
        left=(12, 60, 284, 312),
        right=(984, 60, 284, 312),
        toast_y=RING_BETS_Y,
    )


def controls_bar(viewport: Viewport) -> FRect:
    """It clings to the bottom of the window, which is below the stage when the window is tall."""
    bounds = viewport.bounds
    return FRect(bounds.x, bounds.bottom - _CONTROLS, bounds.w, _CONTROLS)


def action_buttons(viewport: Viewport) -> tuple[FRect, FRect, FRect]:
    """Fold, Deal and Raise. They never share a spot, so a double click cannot decide."""
    y = controls_bar(viewport).centery + 1
    return centred((455, y), 152, 58), centred((628, y), 170, 58), centred((823, y), 196, 58)
