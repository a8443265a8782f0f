"""The single movements of cards and chips that the director strings together. Times are at normal speed."""

from game.art import particles
from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.engine.cards import Card
from game.engine.hands import arrange, evaluate
from game.scenes.table.board import Board, CardSprite, Flight, HandBoard
from game.scenes.table.layout import Layout, Spread
from game.ui.canvas import Point
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.timeline import Script, Timeline, ease_in_out, linear

SLIDE, FLIP, SORT, CHIPS, PULSE = 0.22, 0.18, 0.2, 0.28, 0.4
LEAN = 21
_FIREWORKS = ((330, 170), (950, 150), (640, 110), (200, 380), (1080, 400), (470, 130), (820, 190))
# For each size of win: the coins thrown, and for how many seconds.
_FOUNTAINS = {1: (14, 0.85), 2: (60, 1.5), 3: (130, 2.4), 4: (170, 3.4)}


class Moves:
    def __init__(self, stage: Stage[Scene], timeline: Timeline, layout: Layout, board: Board) -> None:
        self._stage, self._timeline, self._layout, self._board = stage, timeline, layout, board
        self.last_cue: str | None = None

    def cue(self, sound: str, telling: bool = False) -> None:
        """Skipped sounds stay silent. A telling one is kept, for instant speed to play in place of them all."""
        if not self._timeline.skipping:
            self._stage.audio.play(sound)
        if telling:
            self.last_cue = sound

    def clear_away(self) -> Script:
        board = self._board
        board.leaving = leaving = [sprite for hand in (board.dealer, *board.seats) for sprite in hand.cards]
        for sprite in leaving:
            sprite.glow = 0
            self._timeline.tween(sprite, 0.16, linear, x=sprite.x - 110, opacity=0)
        return self._later(0.16, leaving)

    @staticmethod
    def _later(seconds: float, leaving: list[CardSprite]) -> Script:
        yield seconds
        leaving.clear()

    def deal_card(self, hand: HandBoard, spread: Spread, place: int, card: Card | None) -> Script:
        """From the shoe to its place, then over if it is to be seen."""
        shoe = self._layout.shoe
        sprite = CardSprite(shoe[0] - 30, shoe[1] + 10, spread.width, lean=LEAN, opacity=0.3)
        hand.cards.append(sprite)
        self.cue("slide")
        self._timeline.tween(sprite, 0.03, linear, opacity=1)
        yield self._timeline.tween(sprite, SLIDE, x=spread.places[place][0], y=spread.centre[1], lean=0)
        if card:
            yield from self.flip(sprite, card)

    def flip(self, sprite: CardSprite, card: Card) -> Script:
        sprite.card = card
        self.cue("flip")
        yield self._timeline.tween(sprite, FLIP, ease_in_out, turn=1)

    def turn_up(self, hand: HandBoard, cards: tuple[Card, ...]) -> Script:
        """A whole face-down hand at once, already in order."""
        self.cue("flip")
        for sprite, card in zip(hand.cards, arrange(cards), strict=True):
            sprite.card = card
            self._timeline.tween(sprite, FLIP, ease_in_out, turn=1)
        yield FLIP
        hand.value = evaluate(cards)

    def turn_down(self, hand: HandBoard) -> Script:
        hand.label, hand.value = "", None
        for sprite in hand.cards:
            self._timeline.tween(sprite, FLIP, ease_in_out, turn=0)
        yield FLIP
        for sprite in hand.cards:
            sprite.card = None

    def sort(self, hand: HandBoard, spread: Spread) -> Script:
        cards = [sprite.card for sprite in hand.cards if sprite.card]
        order = arrange(cards)
        hand.cards = [hand.cards[cards.index(card)] for card in order]
        for sprite, (x, _) in zip(hand.cards, spread.places, strict=True):
            self._timeline.tween(sprite, SORT, ease_in_out, x=x)
        yield SORT if list(order) != cards else 0
        hand.value = evaluate(cards)

    def spotlight(self, hand: HandBoard, places: set[int], winner: bool) -> None:
        """Dim the cards that do not count. A winner's others rise and pulse."""
        hand.winner = winner
        for place, sprite in enumerate(hand.cards):
            if place not in places:
                self._timeline.tween(sprite, 0.2, dim=1)
            elif winner:
                self._timeline.play(self._pulse(sprite))

    def _pulse(self, sprite: CardSprite) -> Script:
        calm = self._stage.preferences.reduced_motion
        yield self._timeline.tween(sprite, PULSE / 2, glow=1, lift=0 if calm else sprite.width * 0.12)
        yield self._timeline.tween(sprite, PULSE / 2, ease_in_out, glow=0.75, lift=0 if calm else sprite.width * 0.04)

    def fly(self, amount: int, start: Point, end: Point, width: float, vanish: bool = False) -> Script:
        flight = Flight(amount, *start, width)
        self._board.flights.append(flight)
        self._timeline.tween(flight, CHIPS, ease_in_out, x=end[0], y=end[1])
        yield CHIPS * 0.7
        yield self._timeline.tween(flight, CHIPS * 0.3, linear, opacity=0 if vanish else 1)
        self._board.flights.remove(flight)

    def celebrate(self, size: int, currency: Currency, sources: list[Point]) -> Script:
        """`size` runs from 1, a plain win, to 4, a Royal Flush."""
        if self._stage.preferences.reduced_motion:
            return
        self._timeline.play(self._shower(particles.fountain(coin_art(currency), sources, *_FOUNTAINS[size])))
        if size >= 3:
            self._board.shake = 1
            self._timeline.tween(self._board, 0.5, linear, shake=0)
        for number, at in enumerate(_FIREWORKS[: {3: 2, 4: len(_FIREWORKS)}.get(size, 0)]):
            yield 0.36
            self.cue("firework")
            self._timeline.play(self._shower(particles.firework(number, at)))

    def _shower(self, shower: particles.Shower) -> Script:
        self._board.showers.append(shower)
        yield self._timeline.tween(shower, shower.seconds, linear, elapsed=shower.seconds)
        self._board.showers.remove(shower)
