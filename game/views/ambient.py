"""The clock of the scenery and of idle life. It ticks slowly, and stops when nobody is there, to spare the machine."""

from dataclasses import dataclass

_RESTS_AFTER = 28.0


@dataclass
class Ambient:
    ticks_a_second: int = 15
    # In whole ticks, so that frames between them can reuse their drawing.
    seconds: float = 0
    alive: bool = False
    # Whether the last step changed either.
    changed: bool = False
    _exact: float = 0
    _untouched: float = 0

    @property
    def blinks(self) -> int:
        """How often a sign's lamps have changed."""
        return int(self.seconds * 1.5)

    def touch(self) -> None:
        self._untouched = 0

    def advance(self, dt: float, reduced_motion: bool) -> None:
        before = self.seconds, self.alive
        self._untouched += dt
        self.alive = not reduced_motion and self._untouched < _RESTS_AFTER
        self._exact += dt * self.alive
        self.seconds = int(self._exact * self.ticks_a_second) / self.ticks_a_second
        self.changed = before != (self.seconds, self.alive)

    def in_turns(self, parts: int) -> list[float]:
        """A clock for each part of the scenery. One moves on at each tick, which spreads the work over the frames."""
        tick = round(self.seconds * self.ticks_a_second)
        return [(tick - (tick - part) % parts) / self.ticks_a_second for part in range(parts)]
