"""The few kinds of step that lessons are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from random import Random

from game.engine.cards import Cards
from game.engine.deck import Deal
from game.engine.hands import evaluate
from game.engine.rules import Rules, casino
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.engine.words import comparison, hand_name
from game.learn.ideas import Idea
from game.strategy.whole_game import WholeGame

# Whatever table the player sits at, the course teaches the standard game.
COURSE_RULES = casino()


class Aid(Enum):
    """Something to look at beside the cards."""

    PAY_TABLE = auto()
    EDGES = auto()


@dataclass(frozen=True)
class Row:
    """A hand on show. Cards short of five lie face down."""

    label: str
    cards: Cards
    note: str = ""
    # The places to draw the eye to; the others are dimmed.
    lit: frozenset[int] | None = None


@dataclass(frozen=True)
class Show:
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
    # What sort of thing is asked, which lets a test work out the answer for itself.
    kind: str
    text: str
    rows: Sequence[Row]
    answers: Sequence[Answer]
    aid: Aid | None = None
    idea: Idea | None = None


@dataclass(frozen=True)
class Order:
    """Choose the rows from best to worst."""

    text: str
    rows: Sequence[Row]

    def refusal(self, chosen: Sequence[int], row: int) -> str | None:
        values = [evaluate(other.cards) for number, other in enumerate(self.rows) if number not in chosen]
        value = evaluate(self.rows[row].cards)
        if value == max(values):
            return None
        return f"That is {hand_name(value)}, and a better hand is left. {comparison(max(values), value)}."


@dataclass(frozen=True)
class SetHand:
    """A round at the real table."""

    text: str
    deal: Deal
    advice: str
    moral: str


@dataclass(frozen=True)
class Experiment:
    """The plot of many bankrolls."""

    text: str


Step = Show | Question | Order | SetHand | Experiment


class StillCountingError(Exception):
    """The step quotes a whole-game figure that is not ready yet."""


@dataclass(frozen=True)
class Kit:
    """What a step is made from."""

    rng: Random
    rules: Rules
    counted: WholeGame | None

    @property
    def game(self) -> WholeGame:
        if self.counted is None:
            raise StillCountingError
        return self.counted


Maker = Callable[[Kit], Step]


@dataclass(frozen=True)
class Lesson:
    # It also names the island's picture.
    key: str
    title: str
    goal: str
    # A list is played in random order, so that its order gives no answer away.
    plan: Sequence[Maker | list[Maker]]
    # An exam reports accuracy and cost.
    exam: bool = False

    def makers(self, rng: Random) -> list[Maker]:
        groups = (rng.sample(item, len(item)) if isinstance(item, list) else [item] for item in self.plan)
        return [maker for group in groups for maker in group]


@dataclass
class Score:
    """Only the first answer to each task counts."""

    tasks: int = 0
    misses: int = 0
    cost: Fraction = Fraction(0)
    missed_ideas: list[Idea] = field(default_factory=list)

    def note(self, right: bool, cost: Fraction = Fraction(0), idea: Idea | None = None) -> None:
        self.tasks += 1
        self.misses += not right
        self.cost += cost
        if idea and not right and idea not in self.missed_ideas:
            self.missed_ideas.append(idea)

    @property
    def stars(self) -> int:
        return 3 if not self.misses else 2 if self.misses <= 2 else 1
