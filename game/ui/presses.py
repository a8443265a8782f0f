"""Makes a double press work one control once, whatever has taken that control's place meanwhile."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from game.platform.inputs import Key, Press
from game.ui.widgets import Widget

# Real seconds, at any speed of play. A double press is quicker than this, and reading what came of one is not.
DOUBLE_PRESS = 0.35
# Windows and macOS count two clicks within this time as a double click.
DOUBLE_CLICK = 0.5
# How far a hand drifts between two clicks, in stage units.
_DRIFT = 12


@dataclass
class _Worked:
    # The press that worked the control. None once a different press has followed, so a repeat is deliberate.
    press: Key | Press | None
    control: tuple[object, Hashable]
    age: float = 0


class DoublePressFilter:
    def __init__(self) -> None:
        self._last: _Worked | None = None

    def advance(self, dt: float) -> None:
        if self._last:
            self._last.age += dt

    def worked(self, press: Key | Press, scene: object, widget: Widget) -> None:
        self._last = _Worked(press, (scene, widget.id))

    def admit(self, press: Key, scene: object, widget: Widget) -> bool:
        """For a control that works outside any scene's list. Returns whether the press counts."""
        counts = not self.is_repeat(press, scene, widget)
        if counts:
            self.worked(press, scene, widget)
        return counts

    def moved_on(self) -> None:
        """A press has moved the focus, or gone into a field."""
        if self._last:
            self._last.press = None

    def is_repeat(self, press: Key | Press, scene: object, widget: Widget | None) -> bool:
        """Whether a press, which would land on `widget`, was really meant for the control before."""
        last = self._last
        if last is None:
            return False
        same_control = widget is not None and (scene, widget.id) == last.control
        if widget and not same_control and last.age < widget.pause:
            return True
        if last.press is None or last.age >= (DOUBLE_CLICK if isinstance(press, Press) else DOUBLE_PRESS):
            return False
        if widget and same_control:
            return not widget.repeats
        if isinstance(press, Press) and isinstance(last.press, Press):
            return math.dist(press.at, last.press.at) <= _DRIFT
        return press == last.press
