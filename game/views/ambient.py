"""The clock of the scenery and the dealer's breathing. To spare the CPU it ticks slowly, and stops when idle."""

from dataclasses import dataclass

_TICKS_A_SECOND = 10
_RESTS_AFTER = 28.0


@dataclass
class Ambient:
    # It moves in whole ticks, so that nothing needs drawing between them.
    seconds: float = 0
    alive: bool = False
    # Whether the last step changed `seconds` or `alive`.
    changed: bool = False
    _exact: float = 0
    _untouched: float = 0

    @property
    def blinks(self) -> int:
        """How many times a sign's lamps have blinked so far."""
        return int(self.seconds * 1.5)

    def touch(self) -> None:
        self._untouched = 0

    def advance(self, dt: float, reduced_motion: bool) -> None:
        before = self.seconds, self.alive
        self._untouched += dt
        self.alive = not reduced_motion and self._untouched < _RESTS_AFTER
        self._exact += dt * self.alive
        self.seconds = int(self._exact * _TICKS_A_SECOND) / _TICKS_A_SECOND
        self.changed = before != (self.seconds, self.alive)
