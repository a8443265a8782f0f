"""Charms as medallions, tools, marks on cards, and house rules as signs."""

import math
from typing import NamedTuple

from pygame import Surface, transform

from game.art.felt import BRASS
from game.language import plater
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.shapes import css
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, ICE, NIGHT, PINK, SLATE, WHITE, Colour, mix
from game.voyage.charm_kinds import Kind, Rarity
from game.voyage.charms import Charm
from game.voyage.effects import Stat
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.wares import Mark, Tool

# How much of a medallion's width, or a sign's, its drawing takes.
_CHARM_SHARE, _RULE_SHARE = 0.84, 0.68
_DIMMED: Colour = (168, 180, 198)
_RAYS = 12
STAT_COLOURS = {Stat.CHIPS: ICE, Stat.ODDS: GOLD, Stat.BOOST: PINK, Stat.PEARLS: CREAM}
# Translators: three short labels, under the figures whose product is a Voyage hand's worth.
STAT_NAMES = {
    Stat.CHIPS: plater("factor", "chips"),
    Stat.ODDS: plater("factor", "odds"),
    Stat.BOOST: plater("factor", "boost"),
}
# Translators: a short label under the number of times that the hand is paid.
TIMES = plater("factor", "paid")


class Rim(NamedTuple):
    """Each kind's has its own outline as well as its own colour."""

    colour: Colour
    # The middle of the face.
    ground: Colour
    outline: str


def _around(count: int, step: str, *radii: float) -> str:
    """A closed path through points spaced evenly around the middle, at each radius in turn."""
    turns = ((radii[point % len(radii)], point * math.tau / count) for point in range(count + 1))
    return "M" + step.join(f"{50 + r * math.sin(a):.1f} {50 - r * math.cos(a):.1f}" for r, a in turns) + "Z"


RIMS = {
    Kind.SEE: Rim(ICE, (48, 128, 214), _around(4, "A47 47 0 0 1 ", 47)),
    Kind.BEND: Rim(AQUA, (12, 132, 126), _around(10, "A18 18 0 0 1 ", 44.5)),
    Kind.TABLE: Rim(CORAL, (176, 232, 244), "M31 4H69L96 31V69L69 96H31L4 69V31Z"),
    Kind.ADD: Rim(GOLD, (20, 84, 190), _around(32, "L", 48.5, 42)),
    Kind.MULTIPLY: Rim(PINK, (128, 26, 96), _around(16, "L", 49.5, 40.5)),
    Kind.GROW: Rim((214, 150, 255), (112, 54, 168), "M50 2L92 20V62Q88 84 50 98Q12 84 8 62V20Z"),
    Kind.EARN: Rim((150, 226, 96), (26, 118, 70), "M24 5H76Q95 5 95 24V76Q95 95 76 95H24Q5 95 5 76V24Q5 5 24 5Z"),
}
_SIGN = (
    '<path d="M26 15L50 3L74 15" fill="none" stroke="#e8c98a" stroke-width="2.6" stroke-linejoin="round"/>'
    '<path d="M10 14H90V82L50 98L10 82Z" fill="#e0aa45" stroke="#3a1c10" stroke-width="2.4" stroke-linejoin="round"/>'
    '<path d="M14 14H86V79.3L50 93.7L14 79.3Z" fill="#fff3d6"/><path d="M14 14H86V22H14Z" fill="#ead3a4"/>'
    '<rect x="3" y="11" width="94" height="7" rx="3.5" fill="#a55f30" stroke="#3a1c10" stroke-width="2"/>'
)


def draw_charm(canvas: Canvas, charm: Charm, centre: Point, size: float, *, dim: bool = False) -> None:
    picture = _medallion(charm, canvas.px(size))
    canvas.image(_dimmed(picture) if dim else picture, centre)


def draw_tool(canvas: Canvas, tool: Tool, centre: Point, size: float, *, dim: bool = False) -> None:
    picture = _tool(tool, canvas.px(size))
    canvas.image(_dimmed(picture) if dim else picture, centre)


def draw_mark(canvas: Canvas, mark: Mark, card_centre: Point, card_width: float) -> None:
    """Under the card's index, where it stays in view in a fan."""
    x, y = card_centre
    canvas.art(f"marks/{mark.file}", (x - card_width * 0.3, y + card_width * 0.09), card_width * 0.34)


def draw_house_rule(canvas: Canvas, rule: HouseRule | Boss, centre: Point, size: float) -> None:
    canvas.image(_sign(rule, canvas.px(size)), centre)


def cue_of(charm: Charm) -> str:
    """The name of its sound."""
    return f"charm-{charm.file}"


@sprite
def _blank_medallion(kind: Kind, size: int) -> Surface:
    colour, ground, outline = RIMS[kind]
    deep = css(mix(colour, NIGHT, 0.76))
    ray = '<path d="M50 50L45.2 13.8H54.8Z" fill="#fff" opacity="0.07" transform="rotate({} 50 50)"/>'
    markup = (
        '<linearGradient id="rim" x1="20%" y1="0%" x2="80%" y2="100%">'
        f'<stop offset="0" stop-color="{css(mix(colour, WHITE, 0.6))}"/><stop offset="0.4" stop-color="{css(colour)}"/>'
        f'<stop offset="1" stop-color="{css(mix(colour, NIGHT, 0.3))}"/></linearGradient>'
        '<radialGradient id="face" cx="50%" cy="50%" r="50%">'
        f'<stop offset="0.2" stop-color="{css(mix(ground, WHITE, 0.2))}"/>'
        f'<stop offset="1" stop-color="{css(mix(ground, NIGHT, 0.25))}"/></radialGradient>'
        f'<path d="{outline}" fill="url(#rim)" stroke="{deep}" stroke-width="2" stroke-linejoin="round"/>'
        '<circle cx="50" cy="50.9" r="38.6" fill="#fff" opacity="0.5"/>'
        f'<circle cx="50" cy="50" r="37.6" fill="url(#face)" stroke="{deep}" stroke-width="1.8"/>'
    ) + "".join(ray.format(number * 360 / _RAYS) for number in range(_RAYS))
    return shapes.from_svg(markup, (size, size), "0 0 100 100")


@sprite
def _medallion(charm: Charm, size: int) -> Surface:
    picture = _blank_medallion(charm.kind, size).copy()
    shapes.paste(picture, shapes.load_artwork(f"charms/{charm.file}", round(size * _CHARM_SHARE)), size / 2, size / 2)
    if charm.rarity is not Rarity.COMMON:
        gem = shapes.artwork(f"rarities/{charm.rarity.name.lower()}", round(size * 0.26))
        shapes.paste(picture, gem, size / 2, size * 0.13)
    return picture


@sprite
def _tool(tool: Tool, size: int) -> Surface:
    picture = shapes.box((size, size), size // 4, (52, 92, 124), SLATE, BRASS, max(1, size // 24)).copy()
    shapes.paste(picture, shapes.load_artwork(f"tools/{tool.file}", round(size * _CHARM_SHARE)), size / 2, size / 2)
    return picture


@sprite
def _dimmed(picture: Surface) -> Surface:
    return shapes.shaded(transform.grayscale(picture), _DIMMED)


@sprite
def _sign(rule: HouseRule | Boss, size: int) -> Surface:
    picture = shapes.from_svg(_SIGN, (size, size), "0 0 100 100")
    drawing = shapes.load_artwork(f"house-rules/{rule.file}", round(size * _RULE_SHARE))
    shapes.paste(picture, drawing, size / 2, size * 0.52)
    return picture
