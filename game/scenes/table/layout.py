"""Where things lie on the table, for one seat or for several."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from pygame import FRect

from game.art.cards import row_of
from game.art.felt import Box
from game.art.furniture import Shape
from game.engine.rules import Rules
from game.engine.settlement import BetKind
from game.ui.canvas import Point, Viewport
from game.ui.layout import Anchor, anchored
from game.ui.theme import HEIGHT, WIDTH
from game.views.hand import Spread

MIDDLE = WIDTH / 2
DEALER = Spread((MIDDLE, 295), 84, 92)
SHOE, TRAY = (922, 262), (352, 266)
# The line under the dealer's cards that the felt prints on, and that says why a hand won.
VERDICT_Y = 374
# Over the sea, left of the dealer.
SIGNBOARD: Box = (16, 96, 300, 88)
_DEAL_SIZE, _RACK_SIZE = (188, 60), (324, 54)


@dataclass(frozen=True, eq=False)
class SeatPlace:
    cards: Spread
    spots: Mapping[BetKind, Point]
    # Where this seat's chips come from and go to.
    purse: Point
    # The widths of a chip and of a spot's ring.
    chip: float
    ring: float
    # From a spot down to its tag, which at a shared table lies above both spots.
    tag_drop: float
    label_y: float
    label_size: float


@dataclass(frozen=True, eq=False)
class Layout:
    shape: Shape
    seats: tuple[SeatPlace, ...]
    # The felt on either side of the dealer's cards, the card of odds, and the parrot's words above it.
    left: Box
    right: Box
    odds: Box
    speech: Box
    # Fold, Raise, Deal and the chips never share a place, so a double click cannot bet or decide.
    fold: Box
    raise_: Box
    # The less common betting controls, when they are open.
    drawer: Box
    toast_y: float
    # Either side of the bets: the dead cards, and the swap's button, which gives way to its fee.
    dead: Box = (298, 384, 222, 116)
    swap: Box = (776, 404, 186, 54)


_SOLO_BETS_Y = 428
SOLO = Layout(
    shape=Shape(706, 108),
    seats=(
        SeatPlace(
            Spread((MIDDLE, 606), 126, 114, fan=3),
            {
                BetKind.FIVE_PLUS_ONE: (460, _SOLO_BETS_Y),
                BetKind.ANTE: (580, _SOLO_BETS_Y),
                BetKind.RAISE: (700, _SOLO_BETS_Y),
                BetKind.JACKPOT: (820, _SOLO_BETS_Y),
                BetKind.SWAP: (820, _SOLO_BETS_Y),
            },
            purse=(MIDDLE, 760),
            chip=54,
            ring=94,
            tag_drop=43,
            label_y=700,
            label_size=18,
        ),
    ),
    left=(92, 262, 182, 236),
    right=(1004, 254, 186, 262),
    odds=(980, 330, 262, 196),
    speech=(984, 88, 280, 236),
    fold=(130, 534, 184, 68),
    raise_=(966, 534, 184, 68),
    drawer=(420, 492, 440, 96),
    toast_y=VERDICT_Y,
)
_RING_BETS_Y, _RING_PLATE_Y = 454, 628


@cache
def solo(rules: Rules) -> Layout:
    """Side bets push the dead cards and the swap outwards."""
    layout, place = SOLO, SOLO.seats[0]
    if rules.five_plus_one and rules.dead:
        layout = replace(layout, dead=(288, 308, 122, 194))
    if rules.jackpot and rules.swap_fee is not None:
        place = replace(place, spots={**place.spots, BetKind.SWAP: (927, _SOLO_BETS_Y)})
        layout = replace(layout, seats=(place,), swap=(868, 404, 108, 54))
    return layout


@cache
def ring(count: int) -> Layout:
    """The first seat is on the dealer's left, which is the right of the screen."""
    pitch = min(300, 1260 / count)
    width = 70 if count < 6 else 64
    step = min(50, (pitch * 0.92 - width) / 4)
    seats = tuple(
        SeatPlace(
            Spread((x, 531), width, step),
            {BetKind.ANTE: (x - 41, _RING_BETS_Y), BetKind.RAISE: (x + 41, _RING_BETS_Y)},
            purse=(x, _RING_PLATE_Y),
            chip=36,
            ring=62,
            tag_drop=-32,
            label_y=592,
            label_size=14,
        )
        for x, _ in reversed(row_of((MIDDLE, 0), pitch, count))
    )
    return Layout(
        shape=Shape(636, 14),
        seats=seats,
        left=(104, 238, 180, 172),
        right=(992, 238, 190, 172),
        odds=(980, 222, 262, 184),
        speech=(984, 84, 280, 134),
        fold=(342, 658, 180, 54),
        raise_=(760, 658, 230, 54),
        drawer=(420, 300, 440, 96),
        toast_y=VERDICT_Y + 10,
    )


def deal_button(viewport: Viewport) -> FRect:
    return anchored(_foot(viewport), Anchor.BOTTOM_RIGHT, _DEAL_SIZE, 8).move(-8, 0)


def chip_rack(viewport: Viewport) -> FRect:
    return anchored(_foot(viewport), Anchor.BOTTOM_LEFT, _RACK_SIZE, 8).move(2, 2)


def _foot(viewport: Viewport) -> FRect:
    """The stage, reaching halfway into any room below it, so that the controls stay near the cards."""
    stage = FRect(0, 0, WIDTH, HEIGHT)
    stage.h += min(60, (viewport.bounds.bottom - HEIGHT) / 2)
    return stage
