"""Animation. A sequence is a generator that yields the seconds to wait; skipping is advancing by infinite time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import attrgetter

Script = Iterator[float]
Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


@dataclass(slots=True)
class _Tween:
    target: object
    name: str
    start: float
    end: float
    seconds: float
    ease: Ease
    elapsed: float = 0


@dataclass
class _Running:
    script: Script
    wait: float = 0


class Timeline:
    def __init__(self) -> None:
        self._running: list[_Running] = []
        self._tweens: dict[tuple[int, str], _Tween] = {}
        self.skipping = False

    @property
    def busy(self) -> bool:
        return bool(self._running or self._tweens)

    def play(self, script: Script) -> None:
        """Run a sequence alongside any others. It starts at the next `advance`, or in the one under way."""
        self._running.append(_Running(script))

    def tween(self, target: object, seconds: float, ease: Ease = ease_out, **ends: float) -> float:
        """Move attributes to new values, taking over from any tween on them. Returns `seconds`, ready to yield."""
        for name, end in ends.items():
            self._tweens[id(target), name] = _Tween(target, name, getattr(target, name), end, seconds, ease)
        return seconds

    def advance(self, dt: float) -> None:
        if not self.busy:
            return
        self.skipping = math.isinf(dt)
        while True:
            first = min(self._running, key=attrgetter("wait"), default=None)
            step = min(dt, first.wait) if first else dt
            self._move(step)
            for running in self._running:
                running.wait -= step
            if first is None or first.wait > 1e-9:
                break
            dt -= step
            self._resume(first)
        self.skipping = False

    def _move(self, dt: float) -> None:
        for key, tween in list(self._tweens.items()):
            tween.elapsed += dt
            if tween.elapsed >= tween.seconds - 1e-9:
                value = self._tweens.pop(key).end
            else:
                value = tween.start + (tween.end - tween.start) * tween.ease(tween.elapsed / tween.seconds)
            setattr(tween.target, tween.name, value)

    def _resume(self, running: _Running) -> None:
        wait = next(running.script, None)
        if wait is None:
            self._running.remove(running)
        else:
            running.wait = wait

    def skip(self) -> bool:
        """Finish everything at once. Returns whether there was anything to finish."""
        busy = self.busy
        self.advance(math.inf)
        return busy
