import math
from types import SimpleNamespace

import pytest

from game.ui.timeline import Timeline, linear


def staged():
    timeline, thing, log = Timeline(), SimpleNamespace(x=0), []

    def aside():
        yield 0.15
        log.append(("aside", round(thing.x)))

    def main():
        timeline.play(aside())
        yield timeline.tween(thing, 0.2, linear, x=100)
        log.append(("moved", round(thing.x)))
        yield timeline.tween(thing, 0.3, x=-5)

    timeline.play(main())
    return timeline, thing, log


@pytest.mark.parametrize("step", [0.001, 1 / 60, 0.07, 0.4, math.inf])
def test_the_size_of_the_time_step_changes_nothing(step):
    timeline, thing, log = staged()
    while timeline.busy:
        timeline.advance(step)
    assert (log, thing.x) == ([("aside", 75), ("moved", 100)], -5)


def test_skip_says_whether_there_was_anything_to_skip():
    timeline, _, _ = staged()
    assert [timeline.skip(), timeline.skip()] == [True, False]
