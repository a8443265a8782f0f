"""Celebrations. A particle's place is a function of time alone, so a skipped shower simply is over."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, ICE, Colour

_SPIN_STEPS = 6
_SPARKS = 42
_FIREWORK_COLOURS = (GOLD, CORAL, AQUA, ICE, (255, 130, 220))


class Particle(NamedTuple):
    art: str
    tint: Colour | None
    size: int
    start: Point
    velocity: Point
    delay: float
    life: float
    gravity: float
    drag: float
    spin: float


@dataclass(eq=False)
class Shower:
    particles: list[Particle]
    elapsed: float = 0

    @cached_property
    def seconds(self) -> float:
        return max(particle.delay + particle.life for particle in self.particles)

    def draw(self, canvas: Canvas) -> None:
        now = self.elapsed
        for art, tint, size, (x, y), (dx, dy), delay, life, gravity, drag, spin in self.particles:
            if delay < now < delay + life:
                age = now - delay
                travel = (1 - math.exp(-drag * age)) / drag
                facing = int(abs(math.cos(spin * age)) * (_SPIN_STEPS - 0.01))
                at = x + dx * travel, y + dy * travel + gravity * age * age / 2
                canvas.image(_spun(art, canvas.px(size), tint, facing + 1), at, 4 * (1 - age / life))


@sprite
def _spun(art: str, size: int, tint: Colour | None, step: int) -> Surface:
    picture = shapes.artwork(art, size, tint)
    return pygame.transform.smoothscale(picture, (max(1, size * step // _SPIN_STEPS), picture.height))


def fountain(art: str, sources: list[Point], count: int, seconds: float) -> Shower:
    """Coins or gems thrown up from each source, and away from the middle so that the words stay clear."""
    rng, middle = Random(count), sum(x for x, _ in sources) / len(sources)
    particles = []
    for index in range(count):
        start = sources[index % len(sources)]
        velocity = math.copysign(rng.uniform(10, 330), start[0] - middle), rng.uniform(-680, -300)
        life, size, spin = rng.uniform(0.6, 0.85), rng.choice((18, 24, 30)), rng.uniform(5, 12)
        delay = rng.uniform(0, max(0, seconds - life))
        particles.append(Particle(art, None, size, start, velocity, delay, life, 1500, 0.3, spin))
    return Shower(particles)


def rain(art: str, area: FRect, count: int, seconds: float) -> Shower:
    """Large coins and stars thrown up from both lower corners."""
    rng, particles = Random(count), []
    for index in range(count):
        inwards, life = (1, -1)[index % 2], rng.uniform(1.5, 1.9)
        start = area.centerx - inwards * area.w * rng.uniform(0.4, 0.5), area.bottom + 30
        velocity = inwards * rng.uniform(20, 300), rng.uniform(-1250, -650)
        picture, size = ("icons/star", 36) if index % 5 == 0 else (art, rng.choice((28, 36, 44)))
        delay, spin = rng.uniform(0, seconds - life), rng.uniform(3, 8)
        particles.append(Particle(picture, None, size, start, velocity, delay, life, 1150, 0.3, spin))
    return Shower(particles)


def firework(seed: int, at: Point) -> Shower:
    rng, colour = Random(seed), _FIREWORK_COLOURS[seed % len(_FIREWORK_COLOURS)]
    sparks = []
    for index in range(_SPARKS):
        outer = index % 3 > 0
        angle, speed = math.tau * index / _SPARKS, rng.uniform(380, 640) if outer else rng.uniform(80, 340)
        velocity, life = (speed * math.cos(angle), speed * math.sin(angle)), rng.uniform(0.7, 1.0)
        tint, size = colour if outer else CREAM, rng.choice((16, 24))
        sparks.append(Particle("icons/sparkle", tint, size, at, velocity, 0, life, 110, 3.6, 0))
    return Shower(sparks)
