"""The few kinds of step that lessons are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from game.engine.cards import Cards
from game.engine.deck import Deal
from game.engine.hands import evaluate
from game.engine.rules import Rules, casino
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.engine.words import comparison, hand_name
from game.language import Words, _, later
from game.learn.course.visit_figures import VisitFigures
from game.strategy.whole_game import WholeGame

# Whatever table the player sits at, the course teaches the standard game.
COURSE_RULES = casino()
T = TypeVar("T")


class Topic(Enum):
    """What a test's question is about, and the key of the lesson that teaches it."""

    RANKS = later("Hand ranks"), "ranks"
    KICKERS = later("Kickers and ties"), "kickers"
    QUALIFYING = later("Qualifying"), "qualify"
    PAYOUTS = later("Payouts"), "payouts"
    PAIR_OR_FOLD = later("Pair or fold"), "pair-or-fold"
    RULE_1 = later("Rule 1"), "ace-king"
    RULE_2 = later("Rule 2"), "three-rules"
    RULE_3 = later("Rule 3"), "three-rules"

    def __init__(self, title: Words, lesson: str) -> None:
        self._title, self.lesson = title, lesson

    @property
    def title(self) -> str:
        return str(self._title)


class Beside(Enum):
    PAY_TABLE = auto()


class Bar(NamedTuple):
    label: str
    figure: str
    length: float
    good: bool


class Chart(NamedTuple):
    title: str
    bars: Sequence[Bar]
    caption: str = ""


class Pile(NamedTuple):
    label: str
    chips: int
    note: str = ""


class Piles(NamedTuple):
    """Rows of chips."""

    rows: Sequence[Sequence[Pile]]


# Something to look at beside the cards, or in their place.
Aid = Beside | Chart | Piles


@dataclass(frozen=True)
class Row:
    """A hand on show. Cards short of five lie face down."""

    label: str
    cards: Cards
    note: str = ""
    # The indexes of the cards to highlight; the others are dimmed.
    lit: frozenset[int] | None = None


@dataclass(frozen=True)
class Show:
    """A step that only explains."""

    text: str
    rows: Sequence[Row] = ()
    # A spot whose exact odds are shown with it.
    odds: Spot | None = None
    aid: Aid | None = None


@dataclass(frozen=True)
class Answer:
    label: str
    right: bool
    # What the coach says to this very answer.
    reply: str
    # The player gives it by choosing this row, or this card in it; without them it is a button.
    row: int | None = None
    place: int | None = None
    decision: Decision | None = None
    cost: Fraction = Fraction(0)


@dataclass(frozen=True)
class Question:
    # What sort of thing is asked, so that the automated tests can work out the answer independently.
    kind: str
    text: str
    rows: Sequence[Row]
    answers: Sequence[Answer]
    aid: Aid | None = None
    # The hand that it is about, which the first answer counts for, and a miss adds to My mistakes.
    spot: Spot | None = None
    topic: Topic | None = None
    # The rows, sorted and named, if they are asked as dealt.
    solved: Sequence[Row] = ()

    @property
    def right_answer(self) -> Answer:
        return next(answer for answer in self.answers if answer.right)


@dataclass(frozen=True)
class Order:
    """Choose the rows from best to worst."""

    text: str
    rows: Sequence[Row]

    @property
    def solution(self) -> list[int]:
        return sorted(range(len(self.rows)), key=lambda row: evaluate(self.rows[row].cards), reverse=True)

    def refusal(self, chosen: Sequence[int], row: int) -> str | None:
        values = [evaluate(other.cards) for number, other in enumerate(self.rows) if number not in chosen]
        value = evaluate(self.rows[row].cards)
        if value == max(values):
            return None
        return (
            _("That is {hand}, and a better hand is left.", hand=hand_name(value))
            + f" {comparison(max(values), value)}."
        )


@dataclass(frozen=True)
class SetHand:
    """A hand with fixed cards, played at the real table."""

    text: str
    deal: Deal
    advice: str
    moral: str

    @property
    def spot(self) -> Spot:
        return Spot(self.deal.hands[0], self.deal.dealer[0])


@dataclass(frozen=True)
class Experiment:
    """The plot of many bankrolls."""

    text: str
    game: WholeGame


Step = Show | Question | Order | SetHand | Experiment


class Score(Protocol):
    def note(self, right: bool, decision: Decision | None = None) -> None:
        """Mark the task on show. Only the first try counts."""


class StillCountingError(Exception):
    """The step quotes a figure that is not ready yet."""


class SlowFigures(NamedTuple):
    """The figures that take time to count. Each function gives None until its figure is ready."""

    game: Callable[[], WholeGame | None]
    visit: Callable[[], VisitFigures | None]


@dataclass(frozen=True)
class StepContext:
    """What a `Maker` needs to make a step."""

    rng: Random
    rules: Rules
    counts: SlowFigures

    @property
    def game(self) -> WholeGame:
        return _ready(self.counts.game())

    @property
    def visit(self) -> VisitFigures:
        return _ready(self.counts.visit())


def _ready(figures: T | None) -> T:
    if figures is None:
        raise StillCountingError
    return figures


Maker = Callable[[StepContext], Step]


@dataclass(frozen=True)
class TestRules:
    """What makes a lesson a test, which has no help and allows one answer to each question."""

    pass_mark: int
    # The lessons that a pass lets the player skip. The test that skips none is the exam.
    skips: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lesson:
    # It is stored in the profile, and names the island's picture.
    key: str
    _title: Words
    _goal: Words
    # A list is played in random order, so that its order gives no answer away.
    plan: Sequence[Maker | list[Maker]]
    # Whether the hands in its questions come unsorted and unnamed.
    read_own_cards: bool = False
    test: TestRules | None = None

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def goal(self) -> str:
        return str(self._goal)

    @property
    def exam(self) -> bool:
        return self.test is not None and not self.test.skips

    def makers(self, rng: Random) -> list[Maker]:
        groups = (rng.sample(item, len(item)) if isinstance(item, list) else [item] for item in self.plan)
        return [maker for group in groups for maker in group]
