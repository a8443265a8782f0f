"""Five cards on the felt: where each lies, and how it is doing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from game.art import cards
from game.engine.bankroll import Currency
from game.engine.cards import HAND_SIZE, Card
from game.ui.canvas import Canvas, Point, replayed
from game.ui.timeline import Loose


@dataclass(frozen=True)
class Spread:
    """A row, or with `fan` degrees between neighbours an arch."""

    centre: Point
    width: float
    step: float
    fan: float = 0

    @cached_property
    def leans(self) -> list[float]:
        return [(HAND_SIZE // 2 - place) * self.fan for place in range(HAND_SIZE)]

    @cached_property
    def places(self) -> list[Point]:
        sag = self.fan * self.step / 110
        row = cards.row_of(self.centre, self.step)
        return [(x, y + sag * (place - HAND_SIZE // 2) ** 2) for place, (x, y) in enumerate(row)]

    @property
    def reach(self) -> float:
        return self.width + (HAND_SIZE - 1) * self.step

    @property
    def bottom(self) -> float:
        return self.centre[1] + self.width * cards.ASPECT / 2


@dataclass(eq=False)
class CardSprite(Loose):
    x: float
    y: float
    width: float
    # None until the card is turned over.
    card: Card | None = None
    turn: float = 0
    lean: float = 0
    size: float = 1
    lift: float = 0
    hover: float = 0
    glow: float = 0
    dim: float = 0
    opacity: float = 1
    in_perspective: bool = False
    # How far it is drawn out of the hand, for a swap.
    picked: float = 0

    def swayed(self, sway: float) -> Point:
        return self.x + sway, self.y - self.lift - max(self.hover, self.picked)


class CardStyle(NamedTuple):
    """How the cards look."""

    currency: Currency
    four_colour: bool


_state = attrgetter(*CardSprite.__annotations__)
_GLOW = list(CardSprite.__annotations__).index("glow")


def laid(spread: Spread, faces: Iterable[Card | None]) -> list[CardSprite]:
    """Cards at rest in a spread; None lies face down."""
    return [
        CardSprite(x, y, spread.width, card, turn=bool(card), lean=lean)
        for card, (x, y), lean in zip(faces, spread.places, spread.leans, strict=True)
    ]


def draw_hand(canvas: Canvas, sprites: Iterable[CardSprite], deck: CardStyle, sway: float = 0) -> None:
    _draw_hand(canvas, tuple(map(_state, sprites)), deck, sway)


@replayed
def _draw_hand(canvas: Canvas, states: tuple[tuple[Any, ...], ...], deck: CardStyle, sway: float) -> None:
    """A hand at rest costs one look-up, and a card at rest in a moving hand another."""
    # Under them all, or a halo would wash over its neighbour's index.
    for state in states:
        if state[_GLOW]:
            sprite = CardSprite(*state)
            cards.draw_halo(canvas, sprite.swayed(sway), sprite.width, sprite.glow, sprite.lean)
    for state in states:
        _draw_card(canvas, state, deck, sway)


@replayed
def _draw_card(canvas: Canvas, state: tuple[Any, ...], deck: CardStyle, sway: float) -> None:
    sprite = CardSprite(*state)
    card = sprite.card if sprite.turn > cards.BARELY_TURNED else None
    front = cards.picture_of(canvas, card, sprite.width, deck.four_colour) if card else None
    with canvas.fading(sprite.opacity):
        cards.draw_card(
            canvas,
            front,
            front if front and sprite.turn == 1 else cards.back(deck.currency, canvas.px(sprite.width)),
            sprite.swayed(sway),
            turn=sprite.turn,
            lean=sprite.lean,
            size=sprite.size,
            dim=sprite.dim,
            in_perspective=sprite.in_perspective,
        )
