"""How far the player has come in the course, as plain data. Lessons are known by their keys."""

from dataclasses import dataclass, field
from fractions import Fraction


@dataclass
class Bookmark:
    """Where an unfinished lesson stopped. The seed deals its steps again, and the missed ones are asked again."""

    seed: int
    # For each step so far, whether it went without a slip.
    marks: list[bool] = field(default_factory=list)


@dataclass(frozen=True)
class Certificate:
    right: int
    asked: int
    # The Antes that the exam's mistakes would cost in 100 real hands, on top of the house edge.
    cost: Fraction


@dataclass(frozen=True)
class ExamScore:
    right: int
    asked: int
    passed: bool


@dataclass
class CourseProgress:
    # The most stars won in each lesson that has any.
    stars: dict[str, int] = field(default_factory=dict)
    tested_out: list[str] = field(default_factory=list)
    # From the best pass of the exam.
    certificate: Certificate | None = None
    last_exam: ExamScore | None = None
    places: dict[str, Bookmark] = field(default_factory=dict)

    def done(self, lesson: str) -> bool:
        return lesson in self.stars or lesson in self.tested_out

    def award(self, lesson: str, stars: int) -> None:
        if stars > self.stars.get(lesson, 0):
            self.stars[lesson] = stars

    def certify(self, earned: Certificate) -> None:
        held = self.certificate
        if held is None or (earned.right, -earned.cost) > (held.right, -held.cost):
            self.certificate = earned
