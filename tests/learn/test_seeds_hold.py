"""A kept place in a lesson is a seed, so a seed must go on giving the same cards, numbers and order of answers.

To change a lesson on purpose, delete its line in the data file: the failure then shows the new value.
"""

import json
import re
import zlib
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from random import Random

import pytest

from game.engine.rules import casino
from game.language import speaking
from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.ideas import Case, Idea, drill_spot, spot_in
from tests.learn.players import all_steps, begin
from tools.pseudo import PSEUDO, is_missed

KNOWN = json.loads((Path(__file__).parent.parent / "data" / "seeded.json").read_text(encoding="utf-8"))


def substance(value):
    """All but the wording, which is free to change."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str):
        return re.findall(r"\d+", value)
    if is_dataclass(value):
        return [substance(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, tuple | list):
        return [substance(part) for part in value]
    return f"{value:.6g}" if isinstance(value, int | float) else None


def digest(value):
    return zlib.crc32(json.dumps(substance(value)).encode())


@pytest.mark.parametrize(
    "lesson", {one.key: one for one in (*LESSONS, EXAM, TEST_OUT)}.values(), ids=lambda one: one.key
)
def test_a_seed_gives_the_same_lesson(counts, lesson):
    steps = [all_steps(begin(lesson, counts, seed=seed)) for seed in range(10)]
    assert digest(steps) == KNOWN.get(lesson.key)


def test_a_seed_gives_the_same_drills():
    rng = Random(1)
    spots = [spot_in(rng, case) for case in Case for _ in range(10)]
    spots += [drill_spot(rng, casino(), idea) for idea in Idea for _ in range(10)]
    assert digest(spots) == KNOWN.get("drills")


@pytest.mark.parametrize("lesson", [*LESSONS, TEST_OUT], ids=lambda one: one.key)
def test_a_seed_gives_the_same_lesson_in_any_language(counts, lesson):
    english = all_steps(begin(lesson, counts, seed=3))
    with speaking(PSEUDO):
        other = all_steps(begin(lesson, counts, seed=3))
    assert digest(other) == digest(english)
    assert not any(is_missed(step.text) for step in other)
