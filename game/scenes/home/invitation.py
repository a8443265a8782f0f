"""How a guest joins: the QR code and the address, and what to check when nobody gets through."""

from pygame import FRect

from game.art.qr_code import draw_qr_code
from game.language import _, later
from game.phones.switch import Phones
from game.ui.canvas import Canvas, Point
from game.ui.layout import Column
from game.ui.theme import AQUA, GOLD, INK, MUTED, NIGHT, SALMON, body, bold

_HOW = later("Scan the code, or type the address into a browser.")
_CAUSES = later(
    "Nobody getting through? A phone must be on the same network as this computer. Guest Wi-Fi keeps "
    "devices apart, and a firewall here must let the game in."
)
_UNDER_THE_CODE = 152


def draw_invitation(canvas: Canvas, phones: Phones, rect: FRect) -> None:
    column, side = Column(rect), rect.h - _UNDER_THE_CODE
    draw_qr_code(canvas, phones.url, column.take(side, 8).center, side)
    address = column.take(38)
    canvas.text(phones.address, address.center, bold(30, GOLD), "centre", rect.w)
    canvas.keep_clear(address)
    canvas.text(str(_HOW), column.take(26, 10).center, body(18), "centre", rect.w)
    canvas.paragraph(str(_CAUSES), column.rest, body(16, MUTED), "centre")


def invitation_in_words(phones: Phones) -> str:
    host, __, code = phones.address.partition("/")
    address = _("The address is {host}, and the code is {code}.", host=host, code=" ".join(code))
    return f"{_HOW} {address} {_CAUSES}"


def draw_phone_badge(canvas: Canvas, at: Point, connected: bool) -> None:
    canvas.dot(at, 12, AQUA if connected else SALMON, NIGHT, 1.5)
    canvas.art("icons/phone" if connected else "icons/phone-away", at, 15, INK)
