"""The dealer as a character: where his hands are, what his face does, and what he last said."""

import math
from dataclasses import dataclass, field

from pygame import FRect

from game.art import dealer as art
from game.art.dealer import Expression, Grip, Who
from game.art.furniture import RAIL_TOP
from game.language import Words
from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import CREAM, HEIGHT, INK, WIDTH, bold
from game.ui.timeline import Timeline, ease_in_out
from game.views.ambient import Ambient
from game.views.parrot import Tail, draw_tail

_BEHIND_RAIL = FRect(0, RAIL_TOP - HEIGHT, WIDTH, HEIGHT + 1)
_BREATH_SECONDS, _BLINK_EVERY, _BLINK = 3.6, 4.2, 0.14
_TALK_SECONDS, _SYLLABLE = 0.8, 0.13
_MOUTH, _LINE_ROOM, _LINE = (712, 66), 226, bold(17, INK)


@dataclass(eq=False)
class DealerHand:
    x: float = 0
    y: float = 0
    # From 0, at rest on the rail, to 1, at (x, y).
    out: float = 0
    grip: Grip = Grip.REST
    # Where his body stays turned while this hand is out. Otherwise it follows the hand.
    turned_to: Point | None = None

    def between(self, rest: Point) -> Point:
        return rest[0] + (self.x - rest[0]) * self.out, rest[1] + (self.y - rest[1]) * self.out


@dataclass(eq=False)
class Dealer:
    who: Who
    ambient: Ambient
    left: DealerHand = field(default_factory=DealerHand)
    right: DealerHand = field(default_factory=DealerHand)
    expression: Expression = Expression.CALM
    _line: Words = ""
    _spoke_at: float = -math.inf

    @property
    def line(self) -> str:
        return str(self._line)

    def say(self, line: Words, expression: Expression = Expression.CALM) -> None:
        self._line, self.expression, self._spoke_at = line, expression, self.ambient.seconds if line else -math.inf

    def nearer(self, target: Point) -> DealerHand:
        return self.left if target[0] < art.HOME[0] else self.right

    def reach(self, timeline: Timeline, hand: DealerHand, target: Point, seconds: float, grip: Grip) -> float:
        if not hand.out:
            hand.x, hand.y = target
        hand.grip = grip
        return timeline.tween(hand, seconds, ease_in_out, x=target[0], y=target[1], out=1)

    def open_hands(self, timeline: Timeline, offset: Point, seconds: float) -> float:
        """Both palms shown, for a cheer or a shrug. `offset` is the right hand's, from the middle of the rail."""
        for hand, side in ((self.left, -1), (self.right, 1)):
            self.reach(timeline, hand, (art.HOME[0] + side * offset[0], art.HOME[1] + offset[1]), seconds, Grip.OPEN)
        return seconds

    def rest(self, timeline: Timeline, seconds: float, *hands: DealerHand) -> float:
        for hand in hands or (self.left, self.right):
            timeline.tween(hand, seconds, ease_in_out, out=0)
        return seconds

    def palm(self, hand: DealerHand) -> Point:
        is_left = hand is self.left
        return art.palm_at(hand.between(art.resting(self._lean)[not is_left]), left=is_left, lean=self._lean)

    @property
    def _lean(self) -> float:
        return sum(art.lean_towards(hand.turned_to or (hand.x, hand.y)) * hand.out for hand in (self.left, self.right))

    @property
    def _breath(self) -> float:
        return round(1 - math.cos(math.tau * self.ambient.seconds / _BREATH_SECONDS), 1) / 2

    def draw_body(self, canvas: Canvas) -> None:
        now, alive = self.ambient.seconds, self.ambient.alive
        blink = alive and now % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        talking = alive and now - self._spoke_at < _TALK_SECONDS and int((now - self._spoke_at) / _SYLLABLE) % 2 == 1
        with canvas.clipped(_BEHIND_RAIL):
            art.draw_body(
                canvas, self.who, self.expression, blink=blink, talking=talking, breath=self._breath, lean=self._lean
            )

    def draw_arms(self, canvas: Canvas) -> None:
        lean, hands = self._lean, (self.left, self.right)
        left, right = (hand.between(rest) for hand, rest in zip(hands, art.resting(lean), strict=True))
        left_grip, right_grip = (hand.grip if hand.out > 0.35 else Grip.REST for hand in hands)
        art.draw_arms(canvas, self.who, left, right, left_grip, right_grip, breath=self._breath, lean=lean)

    def draw_line(self, canvas: Canvas) -> None:
        if not self.line:
            return
        width = max(text.width(part, _LINE) for part in text.wrap(self.line, _LINE, _LINE_ROOM)) + 2
        words = centred((_MOUTH[0] + 14 + width / 2, _MOUTH[1]), width, text.height(self.line, _LINE, width))
        canvas.box(words.inflate(28, 18), CREAM, 16)
        draw_tail(canvas, (_MOUTH[0], _MOUTH[1] + 4), Tail.LEFT)
        canvas.paragraph(self.line, words, _LINE, "centre")
