"""Where a hand was played."""

from enum import Enum


class Mode(Enum):
    TABLE = "table"
    PRACTICE = "practice"
    HOME = "home"
    VOYAGE = "voyage"
    # A lesson's hands are neither in the history nor in the review.
    LESSON = "lesson"
