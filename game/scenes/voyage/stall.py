"""The market's cards: a large one for each charm, and a small one for each other ware."""

from pygame import FRect

from game.language import _
from game.scenes.voyage import plaques
from game.ui.canvas import Canvas, Point
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, ICE, MUTED, NIGHT, body, bold, faded, heading
from game.voyage.charm_kinds import Rarity
from game.voyage.charms import Charm
from game.voyage.voyage import Voyage
from game.voyage.wares import Ware

STALL = FRect(8, 54, 1010, 470)
_LARGE, _SMALL = FRect(38, 122, 950, 206), FRect(38, 340, 950, 192)
_RARITY_INKS = {Rarity.COMMON: MUTED, Rarity.UNCOMMON: ICE, Rarity.RARE: GOLD}


def lay_out(wares: list[Ware]) -> list[tuple[Ware, FRect]]:
    charms = [ware for ware in wares if isinstance(ware, Charm)]
    others = [ware for ware in wares if not isinstance(ware, Charm)]
    large, small = split(_LARGE, max(3, len(charms)), 12), split(_SMALL, max(3, len(others)), 10)
    return [*zip(charms, large, strict=False), *zip(others, small, strict=False)]


def picture_at(ware: Ware, rect: FRect) -> Point:
    return (rect.x + 62, rect.y + 80) if isinstance(ware, Charm) else (rect.x + 34, rect.y + 36)


def draw_card(canvas: Canvas, voyage: Voyage, ware: Ware, rect: FRect, lit: bool, rise: float) -> None:
    plaques.draw_plaque(canvas, rect, plaques.colour_of(ware), lit)
    at = picture_at(ware, rect)
    if isinstance(ware, Charm):
        plaques.draw_shining(canvas, ware, at, 104, rise)
        canvas.text(ware.rarity.title, (at[0], rect.y + 146), bold(15, _RARITY_INKS[ware.rarity]), "centre", 108)
        words = FRect(rect.x + 124, rect.y + 50, rect.w - 134, 104)
        canvas.text(ware.title, (words.x, rect.y + 30), heading(25, CREAM), room=words.w - 22)
        canvas.paragraph(voyage.market.words(ware), words, body(18))
        tag = FRect(rect.x + 14, rect.bottom - 46, rect.w - 28, 36)
    else:
        plaques.draw_ware(canvas, ware, (at[0], at[1] + rise / 2), 52)
        canvas.paragraph(ware.title, FRect(rect.x + 64, rect.y + 8, rect.w - 72, 56), heading(18, CREAM), centred=True)
        canvas.paragraph(voyage.market.words(ware), FRect(rect.x + 10, rect.y + 66, rect.w - 18, 84), body(17))
        tag = FRect(rect.x + 10, rect.bottom - 40, rect.w - 20, 31)
    live = not voyage.market.why_not_take(ware)
    label = (_("Trade") if voyage.market.needs_trade(ware) else _("Buy")) if live else _("Too dear")
    if not voyage.market.price(ware):
        label = _("Take one free")
    plaques.draw_tag(canvas, tag, label, str(voyage.market.price(ware)), live, lit)


def draw_sold(canvas: Canvas, ware: Ware, rect: FRect, note: str) -> None:
    canvas.box(rect, faded(NIGHT, 0.86), 18)
    canvas.text(_("✓ Yours"), (rect.centerx, rect.centery - 34), heading(28, AQUA), "centre", rect.w - 20)
    canvas.paragraph(note, FRect(rect.x + 10, rect.centery - 8, rect.w - 20, 90), body(17), "centre")
