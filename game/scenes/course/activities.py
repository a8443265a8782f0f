"""How each kind of step is played. The runner holds one activity at a time."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.bankroll import FIRST_ANTE
from game.engine.hands import evaluate
from game.engine.spot import SeatView, Spot
from game.learn.course.steps import COURSE_RULES, Aid, Answer, Order, Question, Score, Show
from game.scenes.context import Context
from game.scenes.course.exhibit import AID, FELT, Exhibit, draw_edges
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, NIGHT, WHITE, faded, heading
from game.ui.widgets import Button, Hotspot, Look, Widget, draw_hint, split
from game.views import keys
from game.views.decision_button import decision_button
from game.views.odds import draw_analysis
from game.views.pay_table import draw_pay_table

ANSWERS = FRect(FELT.x, FELT.bottom + 18, FELT.w, 58)


class Id(Enum):
    ANSWER = auto()


class Activity:
    """By itself it only waits for Continue."""

    def __init__(self, context: Context, score: Score, text: str) -> None:
        self.context, self.score, self.text = context, score, text
        self.done = True
        # What the coach said to the last try, and whether it was right.
        self.reply: tuple[bool, str] | None = None
        # While it is not done: why not, if Continue should be in view all the same.
        self.waiting_for: str | None = None
        self._scored = False

    def widgets(self) -> Iterable[Widget]:
        return ()

    def draw(self, canvas: Canvas, arrival: float) -> None:
        pass

    def update(self, dt: float) -> bool:
        """Returns whether it is moving."""
        return False

    def respond(self, right: bool, words: str) -> None:
        self.reply = right, words
        self.context.stage.audio.play("right" if right else "wrong")

    def first_try(self) -> bool:
        first, self._scored = not self._scored, True
        return first

    def draw_aid(self, canvas: Canvas, aid: Aid | None) -> None:
        if aid is Aid.PAY_TABLE:
            draw_pay_table(canvas, COURSE_RULES, (*AID.topleft, *AID.size), None)
        elif aid is Aid.EDGES and (game := self.context.figures.whole_game(COURSE_RULES).result):
            draw_edges(canvas, game)


class Showing(Activity):
    def __init__(self, context: Context, score: Score, step: Show) -> None:
        super().__init__(context, score, step.text)
        self._step = step

    def draw(self, canvas: Canvas, arrival: float) -> None:
        step = self._step
        Exhibit(step.rows, bool(step.aid or step.odds)).draw(canvas, self.context.preferences.four_colour, arrival)
        self.draw_aid(canvas, step.aid)
        if step.odds:
            draw_analysis(
                canvas, SeatView(COURSE_RULES, step.odds, FIRST_ANTE, True), AID, f"chips, at Ante {FIRST_ANTE}"
            )


def _paint_target(intent: Intent | None, canvas: Canvas, rect: FRect, look: Look) -> None:
    canvas.box(rect, faded(WHITE, 0.1) if look.hovered else None, 14, GOLD if look.hovered else faded(WHITE, 0.35), 2)
    if intent:
        draw_hint(canvas, intent, (rect.x + 28, rect.y + 24), CREAM)


def _draw_mark(canvas: Canvas, rect: FRect, right: bool) -> None:
    colour, at = AQUA if right else CORAL, (rect.right - 8, rect.top + 8)
    canvas.box(rect, None, 14, colour, 4)
    canvas.dot(at, 16, colour, NIGHT, 2)
    canvas.art("icons/check" if right else "icons/cross", at, 19, INK)


class Asking(Activity):
    def __init__(self, context: Context, score: Score, step: Question) -> None:
        super().__init__(context, score, step.text)
        self.done = False
        self._step, self._exhibit = step, Exhibit(step.rows, step.aid is not None)
        self._tried: list[Answer] = []

    def widgets(self) -> Iterator[Widget]:
        if self.done:
            return
        buttons = [answer for answer in self._step.answers if answer.row is None]
        rects = iter(split(ANSWERS.inflate(min(0, 260 * len(buttons) - ANSWERS.w), 0), len(buttons) or 1, 14))
        for number, answer in enumerate(self._step.answers):
            give, intent = partial(self._give, answer), None if answer.place is not None else keys.NUMBERS[number]
            if answer.row is not None:
                yield Hotspot(
                    answer.label,
                    self._rect(answer),
                    give,
                    id=(Id.ANSWER, number),
                    intent=intent,
                    paint=partial(_paint_target, intent),
                    sound=None,
                )
                continue
            why_not = "You tried that one. Choose another." if answer in self._tried else None
            if answer.decision:
                yield decision_button(answer.decision, answer.label, next(rects), give, why_not, size=22)
            else:
                yield Button(
                    answer.label,
                    next(rects),
                    give,
                    id=(Id.ANSWER, number),
                    intent=intent,
                    why_not=why_not,
                    size=22,
                    sound=None,
                )

    def draw(self, canvas: Canvas, arrival: float) -> None:
        self._exhibit.draw(canvas, self.context.preferences.four_colour, arrival)
        self.draw_aid(canvas, self._step.aid)
        if self.done and self._tried[-1].row is None:
            canvas.pill(f"✓ {self._tried[-1].label}", ANSWERS.center, heading(26, INK), AQUA)
        for answer in self._tried:
            if answer.row is not None:
                _draw_mark(canvas, self._rect(answer), answer.right)

    def _rect(self, answer: Answer) -> FRect:
        assert answer.row is not None
        if answer.place is None:
            return self._exhibit.row_rect(answer.row)
        return self._exhibit.card_rect(answer.row, answer.place).inflate(6, 6)

    def _give(self, answer: Answer) -> None:
        if self.first_try():
            self.score.note(answer.right, answer.cost, self._step.idea)
            if self._step.idea and not answer.right:
                dealer, player = self._step.rows
                self.context.profile.mastery.falter(Spot(player.cards, dealer.cards[0]))
        self._tried.append(answer)
        self.done = answer.right
        self.respond(answer.right, answer.reply)


class Ordering(Activity):
    def __init__(self, context: Context, score: Score, step: Order) -> None:
        super().__init__(context, score, step.text)
        self.done = False
        self._step, self._exhibit = step, Exhibit(step.rows)
        self._chosen: list[int] = []

    def widgets(self) -> Iterator[Widget]:
        for number, row in enumerate(() if self.done else self._step.rows):
            intent, why_not = keys.NUMBERS[number], "That hand has its place." if number in self._chosen else None
            rect, paint = self._exhibit.row_rect(number), partial(_paint_target, intent)
            yield Hotspot(
                row.label, rect, partial(self._choose, number), intent=intent, why_not=why_not, paint=paint, sound=None
            )

    def draw(self, canvas: Canvas, arrival: float) -> None:
        self._exhibit.draw(canvas, self.context.preferences.four_colour, arrival)
        for place, number in zip(("1st", "2nd", "3rd", "4th"), self._chosen, strict=False):
            rect = self._exhibit.row_rect(number)
            canvas.pill(place, (rect.x + 200, rect.centery), heading(26, INK), GOLD)

    def _choose(self, number: int) -> None:
        refusal = self._step.refusal(self._chosen, number)
        if refusal is None:
            self._chosen.append(number)
            self.done = len(self._chosen) == len(self._step.rows)
        if (refusal or self.done) and self.first_try():
            self.score.note(refusal is None)
        names = ", then ".join(evaluate(self._step.rows[row].cards).category.label for row in self._chosen)
        self.respond(refusal is None, refusal or f"{names}. {'All in order.' if self.done else 'Which is next?'}")
