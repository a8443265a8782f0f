"""A held key or pad button presses itself again."""

from game.platform.inputs import Key

_FIRST_REPEAT = 0.4


class Repeater:
    def __init__(self, every: float) -> None:
        self.held: Key | None = None
        self._every, self._until = every, 0.0

    def hold(self, key: Key | None) -> None:
        self.held, self._until = key, _FIRST_REPEAT

    def due(self, dt: float) -> Key | None:
        self._until -= dt
        if self.held is None or self._until > 0:
            return None
        self._until = self._every
        return self.held
