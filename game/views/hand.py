"""Five cards on the felt: where each lies, and how it is doing."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.art import cards
from game.engine.bankroll import Currency
from game.engine.cards import HAND_SIZE, Card
from game.ui.canvas import Canvas, Point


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
class CardSprite:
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


def laid(spread: Spread, faces: Iterable[Card | None]) -> list[CardSprite]:
    """Cards at rest in a spread; None lies face down."""
    return [
        CardSprite(x, y, spread.width, card, turn=bool(card), lean=lean)
        for card, (x, y), lean in zip(faces, spread.places, spread.leans, strict=True)
    ]


def draw_hand(canvas: Canvas, sprites: Collection[CardSprite], deck: CardStyle, sway: float = 0) -> None:
    # Halos go under all the cards, or one would wash over its neighbour's index.
    for sprite in sprites:
        cards.draw_halo(canvas, sprite.swayed(sway), sprite.width, sprite.glow, sprite.lean)
    for sprite in sprites:
        _draw_card(canvas, sprite, deck, sway)


def _draw_card(canvas: Canvas, sprite: CardSprite, deck: CardStyle, sway: float) -> None:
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
