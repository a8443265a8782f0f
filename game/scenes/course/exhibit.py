"""What a lesson lays on the felt: rows of cards, and an aid beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art import cards
from game.engine.cards import HAND_SIZE, faces
from game.language import _, labelled, ngettext
from game.learn.course.steps import Row
from game.ui.canvas import Canvas, centred
from game.ui.theme import CREAM, bold, heading

FELT = FRect(400, 68, 864, 558)
AID = FRect(FELT.right - 280, FELT.y + 40, 264, FELT.h - 80)


@dataclass(frozen=True)
class Exhibit:
    rows: Sequence[Row]
    beside_aid: bool = False

    @property
    def card_width(self) -> float:
        return 100 if self.beside_aid or len(self.rows) == 3 else 84 if len(self.rows) > 3 else 116

    def row_rect(self, number: int) -> FRect:
        """Its label lies to the left of the cards, or above them when an aid takes the room."""
        height = self.card_width * cards.ASPECT + (66 if self.beside_aid else 14 if len(self.rows) > 3 else 28)
        pitch = min(height + 24, (FELT.h - 16) / len(self.rows))
        right = AID.left if self.beside_aid else FELT.right
        middle = (FELT.left + right) / 2, FELT.centery + (number - (len(self.rows) - 1) / 2) * pitch
        return centred(middle, right - FELT.left - 24, height)

    def card_rect(self, number: int, place: int) -> FRect:
        row, step = self.row_rect(number), self.card_width + 8
        middle = (row.centerx, row.centery + 20) if self.beside_aid else (row.right - 324, row.centery)
        return centred(cards.row_of(middle, step)[place], self.card_width, self.card_width * cards.ASPECT)

    def draw(
        self, canvas: Canvas, four_colour: bool, arrival: float, dealt: Sequence[Row] = (), sorting: float = 1
    ) -> None:
        """While `sorting` runs from 0 to 1, the cards slide over from their places in `dealt`."""
        for number, row in enumerate(self.rows):
            self._draw_label(canvas, number, row)
            for place in range(HAND_SIZE):
                due = min(1, max(0, arrival * 2 - (place + number) / 8))
                rect = self.card_rect(number, place).move(40 * (1 - due) ** 2, 0)
                if sorting < 1 and place < len(row.cards):
                    start = self.card_rect(number, dealt[number].cards.index(row.cards[place]))
                    rect.x += (start.x - rect.x) * (1 - sorting) ** 2
                dim = row.lit is not None and place not in row.lit
                with canvas.fading(due):
                    if place < len(row.cards):
                        cards.draw_face(canvas, row.cards[place], rect.center, self.card_width, four_colour, dim=dim)
                    else:
                        cards.draw_back(canvas, rect.center, self.card_width)

    @property
    def words(self) -> str:
        return "\n".join(labelled(row.label, row_words(row)) for row in self.rows)

    def _draw_label(self, canvas: Canvas, number: int, row: Row) -> None:
        rect, first = self.row_rect(number), self.card_rect(number, 0)
        if self.beside_aid:
            used = canvas.text(row.label, (first.x, first.y - 22), heading(24, CREAM), room=200)
            canvas.text(row.note, (first.x + used + 12, first.y - 21), bold(18), room=rect.right - first.x - used - 12)
            return
        room = first.x - rect.x - 30
        canvas.text(row.label, (rect.x + 18, rect.centery - (24 if row.note else 0)), heading(25, CREAM), room=room)
        if row.note:
            canvas.paragraph(row.note, FRect(rect.x + 18, rect.centery - 4, room, 66), bold(17))


def row_words(row: Row) -> str:
    down = HAND_SIZE - len(row.cards)
    if row.cards and down:
        held = ngettext(
            "{cards}, and {count} card face down", "{cards}, and {count} cards face down", down, cards=faces(row.cards)
        )
    else:
        held = faces(row.cards) or ngettext("{count} card face down", "{count} cards face down", down)
    lit = tuple(card for place, card in enumerate(row.cards) if place in (row.lit or ()))
    stress = _("Highlighted: {cards}.", cards=faces(lit)) if 0 < len(lit) < len(row.cards) else ""
    return " ".join(filter(None, (f"{held}.", stress, row.note)))
