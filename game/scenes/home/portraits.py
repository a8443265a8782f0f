"""A seat's round picture: a computer player's face, or a person's initial."""

from game.art import dealer
from game.art.dealer import Expression, Who
from game.language.letters import letters
from game.profile.party import Guest
from game.ui.canvas import Canvas, Point
from game.ui.theme import AQUA, CREAM, ICE, INK, SALMON, Colour, bold

_BADGES: tuple[Colour, ...] = (AQUA, SALMON, ICE, (205, 170, 255), (170, 225, 110), (255, 170, 215), CREAM)


def draw_portrait(
    canvas: Canvas, guest: Guest, seat: int, at: Point, size: float, face: Expression = Expression.CALM
) -> None:
    if guest.character:
        dealer.draw_portrait(canvas, Who(guest.character.key), face, at, size)
    else:
        canvas.dot(at, size / 2, _BADGES[seat])
        # The usual names differ only in their last character.
        initial = guest.name[-1] if guest.name[-1:].isdigit() else "".join(letters(guest.name)[:1]).upper()
        canvas.text(initial, at, bold(max(14, round(size * 0.58)), INK), "centre")
