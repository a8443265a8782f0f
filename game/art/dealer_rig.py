"""Where a dealer's joints go. Points are complex, in body units from where the rail crosses the body's middle.

Angles are in degrees, clockwise on the screen. They come in steps, so that few pictures cover every pose.
"""

import cmath
import math
from functools import cache, lru_cache
from typing import NamedTuple

ARM_STEP, HAND_STEP, TORSO_STEP, MOST_TILT = 6, 15, 3, 9
NECK = -80j
_SHOULDER = 49 + 28j
_LEAN_SHIFT, _LEAN_DIP = 40, 5
_UPPER_ARM = 62
_SHORTEST_FOREARM, _LONGEST_FOREARM = 29, 82
# From the wrist to the root of the fingers, which is the part of the hand that goes to a target.
_PALM = 24
_LONGEST_REACH = _UPPER_ARM + _LONGEST_FOREARM + _PALM
# The forearm points at the viewer when the hand is this near the shoulder, and so looks its shortest.
_NEAR = 70
# The upper arm hangs like this unless the hand pulls it away.
_EASY_ANGLE = 48
# Directions wrap round at the dealer's face, which no hand has to cross.
_FACE_ANGLE = -125
# How far the forearm may lie off the middle of its cuff, to make up for the steps of its angle.
_CUFF_PLAY = 2.0
_WRIST_BEND = 16
_RAIL_DEPTH = 22


class Stance(NamedTuple):
    neck: complex
    tilt: int


class Arm(NamedTuple):
    shoulder: complex
    upper_angle: int
    elbow: complex
    fore_angle: int
    wrist: complex
    hand_angle: int

    @property
    def palm(self) -> complex:
        return self.wrist + _PALM * _heading(self.hand_angle)


@cache
def _heading(degrees: int) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _angle(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def _stepped(degrees: float, step: int) -> int:
    return round(degrees / step) * step


def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


@lru_cache(maxsize=4)
def stance(lean: float) -> Stance:
    """The neck moves smoothly and the torso swings beneath it, so the steps of the tilt do not jolt the head."""
    lean = clamp(lean, -1, 1)
    return Stance(NECK + complex(_LEAN_SHIFT * lean, _LEAN_DIP * lean * lean), _stepped(MOST_TILT * lean, TORSO_STEP))


@lru_cache(maxsize=8)
def reach(target: complex, lean: float, left: bool) -> Arm:
    """The arm on one side of the screen, with its palm as near to a target as it can get."""
    if not left:
        return _reach_right(target, lean)
    shoulder, upper, elbow, fore, wrist, hand = _reach_right(-target.conjugate(), -lean)
    return Arm(
        -shoulder.conjugate(),
        (180 - upper) % 360,
        -elbow.conjugate(),
        (180 - fore) % 360,
        -wrist.conjugate(),
        (180 - hand) % 360,
    )


def _reach_right(target: complex, lean: float) -> Arm:
    neck, tilt = stance(lean)
    shoulder = neck + _SHOULDER * _heading(tilt)
    upper = _stepped(_upper_angle(target - shoulder, clamp(target.imag / _RAIL_DEPTH + 0.5, 0, 1)), ARM_STEP)
    elbow = shoulder + _UPPER_ARM * _heading(upper)

    # Hands on the table turn towards the player, and raised ones turn upright.
    distance, aim = cmath.polar(target - elbow)
    hand = _stepped(math.degrees(aim) + _WRIST_BEND * math.sin(2 * aim), HAND_STEP)
    to_wrist = cmath.rect(max(distance, _SHORTEST_FOREARM + _PALM), aim) - _PALM * _heading(hand)

    fore = _stepped(_angle(to_wrist), ARM_STEP)
    along = _heading(fore)
    slide = to_wrist / along
    slide = complex(clamp(slide.real, _SHORTEST_FOREARM, _LONGEST_FOREARM), clamp(slide.imag, -_CUFF_PLAY, _CUFF_PLAY))
    return Arm(shoulder, upper % 360, elbow, fore % 360, elbow + slide * along, hand % 360)


def _upper_angle(to_target: complex, on_table: float) -> float:
    """Two-bone IK that moves the elbow as little as it can, so it never snaps from one solution to the other."""
    distance = clamp(abs(to_target), 1, _LONGEST_REACH)
    stretch = max(0.0, distance - _NEAR) / (_LONGEST_REACH - _NEAR)
    bend = _bend(distance, _SHORTEST_FOREARM + stretch * (_LONGEST_FOREARM - _SHORTEST_FOREARM))
    direction = (_angle(to_target) - _FACE_ANGLE) % 360 + _FACE_ANGLE
    # The elbow lifts to make room for a hand on the table, but stays low under a raised one.
    lift = on_table * max(0.0, _EASY_ANGLE - direction + _bend(distance, _SHORTEST_FOREARM))
    return clamp(_EASY_ANGLE - lift, direction - bend, direction + bend)


def _bend(distance: float, forearm: float) -> float:
    """The angle at the shoulder between the upper arm and the palm, by the law of cosines."""
    cosine = (_UPPER_ARM**2 + distance**2 - (forearm + _PALM) ** 2) / (2 * _UPPER_ARM * distance)
    return math.degrees(math.acos(clamp(cosine, -1, 1)))
