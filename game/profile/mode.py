"""Where a hand was played."""

from enum import Enum


class Mode(Enum):
    TABLE = "table"
    PRACTICE = "practice"
    HOME = "home"
    VOYAGE = "voyage"
    # The hands of these two are neither in the history nor in the review.
    LESSON = "lesson"
    REHEARSAL = "rehearsal"
