"""What the market's and the chart's cards are made of: a plaque, a ware's picture and a price tag."""

from pygame import FRect

from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import Intent
from game.ui.theme import AQUA, BLACK, CREAM, GOLD, ICE, INK, NIGHT, SALMON, SLATE, WHITE, Colour, faded, heading, mix
from game.ui.widgets import Look
from game.views.charms import RIMS, draw_charm, draw_tool
from game.views.corner import draw_key
from game.voyage.charms import Charm
from game.voyage.wares import SeaChart, Tool, Ware, Work


def colour_of(ware: Ware) -> Colour:
    match ware:
        case Charm():
            return RIMS[ware.kind].colour
        case SeaChart():
            return GOLD
        case Tool():
            return ICE
        case Work():
            return AQUA


def draw_plaque(canvas: Canvas, rect: FRect, colour: Colour, lit: bool) -> None:
    canvas.glow(rect.move(0, 0 if lit else 5), faded(colour, 0.7) if lit else faded(BLACK, 0.5), 18, 12)
    canvas.box(rect, mix(NIGHT, colour, 0.2), 18, colour if lit else mix(NIGHT, colour, 0.55), 2.5, to=NIGHT)


def draw_hint(canvas: Canvas, rect: FRect, intent: Intent, look: Look) -> None:
    if look.hinted:
        draw_key(canvas, intent, (rect.right - 20, rect.y + 20))


def draw_ware(canvas: Canvas, ware: Ware, at: Point, size: float) -> None:
    match ware:
        case Charm():
            draw_charm(canvas, ware, at, size)
        case SeaChart():
            canvas.art("icons/sea-chart", at, size)
        case Tool():
            draw_tool(canvas, ware, at, size)
        case Work():
            canvas.art(f"marks/{ware.mark.file}" if ware.mark else "icons/overboard", at, size)


def draw_shining(canvas: Canvas, ware: Ware, at: Point, size: float, rise: float = 0) -> None:
    canvas.glow(centred(at, size * 0.6, size * 0.6), faded(colour_of(ware), 0.5), size * 0.3, size * 0.3)
    draw_ware(canvas, ware, (at[0], at[1] + rise), size)


def draw_tag(canvas: Canvas, rect: FRect, label: str, pearls: str, live: bool, lit: bool = False) -> None:
    """What a press does, and beside a Pearl what that costs."""
    fill, size = mix(AQUA, WHITE, 0.3 * lit) if live else SLATE, rect.h * 0.6
    canvas.box(rect, mix(fill, WHITE, 0.3 * live), rect.h / 2, to=fill)
    price = heading(size + 3, INK if live else CREAM)
    used = text.width(pearls, price)
    canvas.text(pearls, (rect.right - 14, rect.centery), price, "right")
    pearl = rect.right - 18 - used - rect.h * 0.4
    canvas.art("icons/pearl", (pearl, rect.centery), rect.h * 0.8)
    room = pearl - rect.h * 0.4 - rect.x - 16
    canvas.text(label, (rect.x + 14, rect.centery), heading(size, INK if live else SALMON), room=room)
