"""How each port of the Voyage looks: at its table, and on the chart."""

from typing import NamedTuple

from game.art import skies
from game.art.dealer import Who
from game.art.felt import Cloth, Dress
from game.ui.canvas import Canvas, Point
from game.voyage.chart import Port, Stop
from game.voyage.ships import Ship

# From morning to night.
_SETTINGS = {
    Port.PALM_HARBOUR: (Cloth.TEAL, skies.MORNING),
    Port.MANGO_BAY: (Cloth.GREEN, skies.NOON),
    Port.GULL_ROCK: (Cloth.SLATE, skies.SQUALL),
    Port.ORCHID_QUAY: (Cloth.ROSE, skies.AFTERNOON),
    Port.DRUM_ISLAND: (Cloth.AMBER, skies.SUNSET),
    Port.LANTERN_COVE: (Cloth.PLUM, skies.TWILIGHT),
    Port.MOON_LAGOON: (Cloth.INDIGO, skies.MIDNIGHT),
    Port.FIRE_MOUNTAIN: (Cloth.EMBER, skies.ERUPTION),
}


class PortLook(NamedTuple):
    dealer: Who
    dress: Dress


def look_of(port: Port) -> PortLook:
    return PortLook(Who(port.dealer), Dress(*_SETTINGS[port]))


def dealer_at(stop: Stop) -> Who:
    return Who(stop.boss.file if stop.boss else stop.port.dealer)


def island_of(port: Port) -> str:
    """The name of its artwork."""
    return "ports/" + port.name.lower().replace("_", "-")


def draw_port(canvas: Canvas, port: Port, centre: Point, size: float) -> None:
    """`size` is the width. An island is 170 high for each 240 wide."""
    canvas.art(island_of(port), centre, size)


def draw_ship(canvas: Canvas, ship: Ship, centre: Point, size: float, *, wrecked: bool = False) -> None:
    """It fills a square, and heads to the right."""
    canvas.art("ports/wreck" if wrecked else f"ships/{ship.file}", centre, size)
