"""The dealer behind the table, and the round portraits. Left and right are the screen's."""

from enum import StrEnum

import pygame
from pygame import Rect, Surface

from game.art import dealer_parts as parts
from game.art import dealer_rig as rig
from game.art.dealer_parts import Box, Who, part, pin, placed
from game.ui import shapes
from game.ui.canvas import Canvas, Point, centred
from game.ui.sprites import sprite

__all__ = [
    "CHEER_LEFT",
    "CHEER_RIGHT",
    "HOME",
    "REST_LEFT",
    "REST_RIGHT",
    "Expression",
    "Grip",
    "Who",
    "draw_arms",
    "draw_body",
    "draw_portrait",
    "lean_towards",
    "palm_at",
    "resting",
]


class Expression(StrEnum):
    CALM = "calm"
    SMILE = "smile"
    WOW = "wow"
    SORRY = "sorry"
    SLY = "sly"


class Grip(StrEnum):
    REST = "rest"
    PINCH = "pinch"
    PUSH = "push"
    OPEN = "open"


HOME: Point = (640, 196)
# Places for the hands, as offsets from `at` at a scale of 1.
REST_LEFT: Point = (-43, 13)
REST_RIGHT: Point = (43, 13)
CHEER_LEFT: Point = (-116, -142)
CHEER_RIGHT: Point = (116, -142)

_HEAD_TILT = {Expression.CALM: 0, Expression.SMILE: -4, Expression.WOW: 0, Expression.SORRY: 6, Expression.SLY: -6}
# Boxes are about the neck, except the portrait's, which is about its own middle.
_TORSO: Box = (-72, -40, 144, 136)
_HEAD: Box = (-68, -112, 136, 142)
# The eyes and the mouth are patches over the head. Both boxes stay on its opaque part at every tilt.
_EYES: Box = (-27, -54, 54, 27)
_MOUTH: Box = (-17, -26, 34, 23)
_PORTRAIT_MIDDLE, _PORTRAIT_WIDTH = -116, 136
# The square that no tip or notice may cover.
_FACE = 100
# How far a full breath lifts the shoulders, in body units and at most in pixels.
_BREATH, _BREATH_PIXELS = 1.4, 3
# The short forearm leaves no gap before the cuff up to this length.
_SHORT_FOREARM = 54
_SHADOW, _SHADOW_DROP = (0, 0, 0, 72), 4
_FINER = 1.6
_UPRIGHT_WITHIN, _LEANING_OVER = 50, 170


def draw_body(
    canvas: Canvas,
    who: Who,
    expression: Expression,
    *,
    blink: bool = False,
    talking: bool = False,
    breath: float = 0.0,
    lean: float = 0.0,
    at: Point = HOME,
    scale: float = 1.0,
) -> None:
    """Torso and head, to go under the rail. `talking` opens the mouth: switch it on and off to speak."""
    zoom = canvas.scale * scale
    neck, tilt = rig.stance(lean)
    # On a whole pixel, so that the patches line up with the head.
    x, y = canvas.viewport.to_pixels(at)
    joint = complex(x + round(neck.real * zoom), y + round(neck.imag * zoom) - _rise(breath, zoom))
    pin(canvas, _torso(who, tilt, zoom), joint)
    pin(canvas, _head(who, expression, zoom), joint)
    canvas.keep_clear(centred((at[0], at[1] + _PORTRAIT_MIDDLE * scale), _FACE * scale, _FACE * scale))
    if blink:
        pin(canvas, _shut_eyes(who, expression, zoom), joint)
    if talking:
        pin(canvas, _open_mouth(who, expression, zoom), joint)


def draw_arms(
    canvas: Canvas,
    who: Who,
    left: Point,
    right: Point,
    left_grip: Grip = Grip.REST,
    right_grip: Grip = Grip.REST,
    *,
    breath: float = 0.0,
    lean: float = 0.0,
    at: Point = HOME,
    scale: float = 1.0,
) -> None:
    """Both arms, to go over the rail and the cards. Give it the same breath, lean, place and scale as the body."""
    zoom, origin = canvas.scale * scale, complex(*canvas.viewport.to_pixels(at))
    rise = _rise(breath, zoom)
    arms = [(left, left_grip, True), (right, right_grip, False)]
    # The hand that reaches further towards the player passes over the other.
    for target, grip, is_left in arms if left[1] <= right[1] else reversed(arms):
        arm = rig.reach(_from_body(target, at, scale), lean, is_left)
        _draw_arm(canvas, who, arm, grip, is_left, origin, rise, zoom)


def draw_portrait(canvas: Canvas, who: Who, expression: Expression, at: Point, size: float) -> None:
    canvas.image(_portrait(who, expression, canvas.px(size)), at)


def palm_at(target: Point, *, left: bool, lean: float = 0.0, at: Point = HOME, scale: float = 1.0) -> Point:
    """Where a hand sent to a target really is, for whatever it carries."""
    palm = rig.reach(_from_body(target, at, scale), lean, left).palm * scale
    return at[0] + palm.real, at[1] + palm.imag


def lean_towards(target: Point, *, at: Point = HOME, scale: float = 1.0) -> float:
    """A lean that follows the working hand: none near the body, and all of it at full stretch."""
    across = (target[0] - at[0]) / scale
    return rig.clamp((across - rig.clamp(across, -_UPRIGHT_WITHIN, _UPRIGHT_WITHIN)) / _LEANING_OVER, -1, 1)


def resting(lean: float = 0.0, *, at: Point = HOME, scale: float = 1.0) -> tuple[Point, Point]:
    """Where idle hands lie, left and right. They slide along the rail with a lean, which keeps the elbows down."""
    x, y = at[0] + rig.stance(lean).neck.real * scale, at[1] + REST_LEFT[1] * scale
    return (x + REST_LEFT[0] * scale, y), (x + REST_RIGHT[0] * scale, y)


def _draw_arm(
    canvas: Canvas, who: Who, arm: rig.Arm, grip: Grip, left: bool, origin: complex, rise: int, zoom: float
) -> None:
    # Breath lifts the sleeve but leaves the hand where it lies.
    lifted = origin - rise * 1j
    wrist = origin + arm.wrist * zoom
    forearm = "forearm-short" if abs(arm.wrist - arm.elbow) <= _SHORT_FOREARM else "forearm-long"
    pin(canvas, _limb(who, "upper-arm", arm.upper_angle, zoom), lifted + arm.shoulder * zoom)
    pin(canvas, _limb(who, forearm, arm.fore_angle, zoom), wrist)
    pin(canvas, _limb(who, "lower-sleeve", arm.fore_angle, zoom), lifted + arm.elbow * zoom)
    pin(canvas, _hand(who, grip, left, arm.hand_angle, zoom), wrist)


def _from_body(target: Point, at: Point, scale: float) -> complex:
    return complex(target[0] - at[0], target[1] - at[1]) / scale


def _rise(breath: float, zoom: float) -> int:
    return round(rig.clamp(breath, 0, 1) * min(_BREATH_PIXELS, _BREATH * zoom))


@sprite
def _torso(who: Who, tilt: int, zoom: float) -> Surface:
    return parts.cut_out(placed(part(who, "torso"), f"rotate({tilt}) translate(0 {-rig.NECK.imag})"), _TORSO, zoom)


def _head_markup(who: Who, expression: Expression, blink: bool = False, talking: bool = False) -> str:
    # Laughing eyes are shut already.
    eyes = "eyes-shut" if blink and expression is not Expression.SMILE else f"eyes-{expression}"
    features = (
        part(who, eyes) + part(who, f"brows-{expression}") + part(who, f"mouth-{expression}" + "-talking" * talking)
    )
    head = part(who, "head") + placed(features, "translate(-0.8 0)") + part(who, "head-front")
    return placed(head, f"translate(0 -39) scale(1.65) rotate({_HEAD_TILT[expression]} 0 8)")


@sprite
def _head(who: Who, expression: Expression, zoom: float) -> Surface:
    return parts.cut_out(_head_markup(who, expression), _HEAD, zoom)


@sprite
def _shut_eyes(who: Who, expression: Expression, zoom: float) -> Surface:
    return parts.cut_out(_head_markup(who, expression, blink=True), _EYES, zoom)


@sprite
def _open_mouth(who: Who, expression: Expression, zoom: float) -> Surface:
    return parts.cut_out(_head_markup(who, expression, talking=True), _MOUTH, zoom)


@sprite
def _portrait(who: Who, expression: Expression, pixels: int) -> Surface:
    head = placed(_head_markup(who, expression), f"translate(0 {rig.NECK.imag})")
    markup = placed(
        part(who, "backdrop") + part(who, "torso") + head,
        f"translate({_PORTRAIT_WIDTH / 2} {_PORTRAIT_WIDTH / 2 - _PORTRAIT_MIDDLE})",
    )
    picture = parts.rasterise(markup, Rect(0, 0, pixels, pixels), pixels / _PORTRAIT_WIDTH)
    return shapes.round_corners(picture, pixels // 2)


@sprite
def _master(who: Who, name: str, flipped: bool, zoom: float) -> Surface:
    """A piece of an arm, drawn finer than the window so that it is still crisp once turned."""
    if flipped:
        return parts.flipped(_master(who, name, False, zoom))
    return parts.bled(parts.cut_out(part(who, name), parts.room(who, name), zoom * _FINER, margin=2))


@sprite
def _limb(who: Who, name: str, angle: int, zoom: float) -> Surface:
    # Flipped when it points left, so that its shaded side is always underneath.
    return parts.trimmed(*parts.turned(_master(who, name, 90 < angle <= 270, zoom), angle, 1 / _FINER))


@sprite
def _hand(who: Who, grip: Grip, left: bool, angle: int, zoom: float) -> Surface:
    hand, corner = parts.turned(_master(who, f"hand-{grip}", left, zoom), angle, 1 / _FINER)
    if angle > 180:
        return parts.trimmed(hand, corner)
    # A hand that is not raised has the table beneath it. Shrinking and enlarging is a quick blur.
    drop = round(_SHADOW_DROP * zoom)
    small = pygame.transform.smoothscale_by(hand, min(1, 0.6 / zoom))
    small.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    picture = shapes.blank((hand.width, hand.height + drop))
    pygame.transform.smoothscale(small, hand.size, picture.subsurface((0, drop), hand.size))
    picture.blit(hand, (0, 0))
    return parts.trimmed(picture, corner)
