"""Animation. A sequence is a generator that yields the seconds to wait; skipping is advancing by infinite time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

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


@dataclass
class _Tween:
    target: object
    name: str
    start: float
    end: float
    seconds: float
    ease: Ease
    elapsed: float = 0

    def advance(self, dt: float) -> None:
        self.elapsed += dt
        done = self.elapsed >= self.seconds - 1e-9
        value = self.end if done else self.start + (self.end - self.start) * self.ease(self.elapsed / self.seconds)
        setattr(self.target, self.name, value)
        self.seconds *= not done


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
            first = min(self._running, key=lambda running: running.wait, default=None)
            step = min(dt, first.wait) if first else dt
            for tween in self._tweens.values():
                tween.advance(step)
            self._tweens = {key: tween for key, tween in self._tweens.items() if tween.seconds}
            for running in self._running:
                running.wait -= step
            if first is None or first.wait > 1e-9:
                break
            dt -= step
            wait = next(first.script, None)
            if wait is None:
                self._running.remove(first)
            else:
                first.wait = wait
        self.skipping = False

    def skip(self) -> bool:
        """Finish everything at once. Returns whether there was anything to finish."""
        busy = self.busy
        self.advance(math.inf)
        return busy
