"""A table's strategy card as a picture, for a phone or a wallet."""

import contextvars
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.art import cards, scenery
from game.art.felt import BRASS, Cloth, cloth
from game.engine.cards import Card
from game.engine.parse import parse_cards
from game.engine.words import sentence, spell_fee
from game.language import _, current, speaking
from game.learn.pays import pay_rows, pay_title
from game.strategy.advice import SWAP_NOTE, Advice, SideBetRating, SideBetVerdict, cap_note
from game.ui import shapes, text
from game.ui.canvas import Canvas, Point, Viewport
from game.ui.compositor import Compositor
from game.ui.sprites import sprite
from game.ui.theme import AQUA, BLACK, CREAM, GOLD, INK, NIGHT, SALMON, Colour, body, bold, faded, heading

# The card has units of its own, each this many pixels.
_SCALE, _WIDTH = 2, 540
_HORIZON, _RAIL = 176, 226
_LEFT, _ROOM, _GAP, _PAD = 24, 492, 12, 16
_PAY_ROW, _PAY_ROWS = 24, 5
_RULE, _NOTE = bold(18), body(16)
_VERDICT_COLOURS = {SideBetRating.DEARER: SALMON, SideBetRating.CHEAPER: GOLD, SideBetRating.FAVOURABLE: AQUA}
# For each strategy, cards that stand for its least Raise and for a Fold.
_SAMPLES = {
    "always": ("7c 2d", ""),
    "pair": ("2s 2h", "As Kh"),
    "ace-king": ("As Kh", "Ad Qc"),
    "akj83": ("As Kh Jc 8d 3s", "As Kh Jc 8d 2s"),
}
_USUAL_SAMPLES = "2s 2h", "Ad Qc"


class _Sheet(Viewport):
    @cached_property
    def scale(self) -> float:
        return _SCALE

    @cached_property
    def origin(self) -> tuple[int, int]:
        return 0, 0


@contextmanager
def without_a_window() -> Iterator[None]:
    """For a program that opens none: artwork needs a pixel format, and SDL's dummy driver has one anywhere."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(1, 1), hidden=True)
    window.get_surface()
    try:
        yield
    finally:
        window.destroy()


def save_card(advice: Advice, path: Path, overwrite: bool = False) -> None:
    """Raises FileExistsError rather than replace a file unasked, and leaves no part of a new one behind."""
    data = BytesIO()
    pygame.image.save(card_picture(advice), data, "card.png")
    file = path.open("wb" if overwrite else "xb")
    try:
        with file:
            file.write(data.getvalue())
    except OSError:
        if not overwrite:
            path.unlink()
        raise


def card_picture(advice: Advice) -> Surface:
    canvas, height = lay_out(advice)
    picture = _backdrop(_Sheet((_WIDTH * _SCALE, round(height * _SCALE))))
    Compositor().paint(picture, canvas.stamps)
    return picture


def lay_out(advice: Advice) -> tuple[Canvas, float]:
    """Draws all but the scenery. Also returns the card's height, which depends on what the table offers."""
    # An empty `contextvars` context has the Larger text setting off, as the card needs.
    return contextvars.Context().run(_lay_out_in, current(), advice)


def _lay_out_in(language: str, advice: Advice) -> tuple[Canvas, float]:
    with speaking(language):
        return _lay_out(advice)


def _lay_out(advice: Advice) -> tuple[Canvas, float]:
    canvas = Canvas(_Sheet((_WIDTH * _SCALE, 1)))
    _title(canvas)
    y: float = _RAIL + 50
    if advice.swap_lead:
        rules = [rule.text for rule in advice.swap_rules]
        y = (
            _numbered(canvas, "Kh 6h", _("First, the swap"), advice.swap_lead, rules, y, str(SWAP_NOTE) * bool(rules))
            + _GAP
        )
    y = _decisions(canvas, advice, y)
    if rules := [sentence(rule) + "." for rule in advice.steps.conditions]:
        sample = "9s 4h" if advice.strategy.judges_weak_hands else "As Kh"
        y = _numbered(canvas, sample, advice.steps.between, advice.conditions_lead, rules, y + _GAP)
    y = _pay_table(canvas, advice, y + 2 * _GAP)
    for verdict in advice.side_bets:
        y = _side_bet(canvas, verdict, y + _GAP)
    canvas.text(advice.edge_line, (_WIDTH / 2, y + 28), heading(21), "centre", _ROOM)
    return canvas, canvas.paragraph(advice.closeness, FRect(_LEFT, y + 42, _ROOM, 60), body(14), "centre") + 30


def _backdrop(sheet: _Sheet) -> Surface:
    picture = shapes.opaque(sheet.size)
    sky = _Sheet((sheet.size[0], (_RAIL + 70) * _SCALE))
    picture.blit(scenery.seascape(sky, _HORIZON, (418, 30)), (0, 0))
    scenery.stand(picture, sheet, "far-island", (104, _HORIZON + 1), 150)
    scenery.stand(picture, sheet, "sailboat", (462, _HORIZON + 22), 26)
    for palm in (scenery.Palm((10, 84), 260, 76, mirrored=True), scenery.Palm((_WIDTH - 10, 84), 260, 76)):
        palm.paint(picture, sheet)
    table = pygame.Rect(0, _RAIL * _SCALE, sheet.size[0], sheet.size[1] - _RAIL * _SCALE)
    rims: tuple[tuple[int, tuple[Colour, ...]], ...] = (
        (0, ((176, 104, 58), (96, 46, 26))),
        (2, ((132, 68, 36), (70, 31, 19))),
        (9, (BRASS, (170, 118, 44), BRASS)),
    )
    picture.fill(NIGHT, (0, table.centery, table.w, table.h))
    for inset, colours in rims:
        rim = table.inflate(-2 * inset * _SCALE, -2 * inset * _SCALE)
        picture.blit(shapes.round_corners(shapes.gradient(rim.size, colours), (38 - inset) * _SCALE), rim)
    felt = table.inflate(-22 * _SCALE, -22 * _SCALE)
    picture.blit(cloth(felt.size, 27 * _SCALE, Cloth.TEAL), felt)
    return picture


def _fan(canvas: Canvas, names: str, at: Point, width: float, step: float, turn: float, simple: bool = True) -> None:
    hand = parse_cards(names)
    for place, card in enumerate(hand):
        side = place - (len(hand) - 1) / 2
        middle = at[0] + side * step, at[1] + side**2 * step * turn / 115
        canvas.image(_turned(card, canvas.px(width), simple, -side * turn), middle)


@sprite
def _turned(card: Card, width: int, simple: bool, degrees: float) -> Surface:
    """At twice the size, for smooth edges."""
    return pygame.transform.smoothscale_by(cards.lying(cards.face(card, 2 * width, False, simple), degrees), 0.5)


def _title(canvas: Canvas) -> None:
    canvas.text("Caribbean Stud", (_WIDTH / 2, 52), heading(54, shine=True), "centre")
    canvas.text(" ".join(_("STRATEGY CARD")), (_WIDTH / 2, 99), heading(17, CREAM), "centre", _ROOM)
    _fan(canvas, "Th Jh Qh Kh Ah", (_WIDTH / 2, 184), 82, 44, 9, simple=False)


def _panel(canvas: Canvas, rect: FRect, edge: Colour) -> None:
    canvas.glow(rect.move(0, 3), faded(BLACK, 0.4), 16, 7)
    canvas.panel(rect, edge)


def _decisions(canvas: Canvas, advice: Advice, top: float) -> float:
    terms, steps = advice.rules.terms, advice.steps
    samples = _SAMPLES.get(advice.strategy.name, _USUAL_SAMPLES)
    tiles = [(terms.raise_, steps.raises, AQUA), *([(terms.fold, steps.folds, SALMON)] if steps.folds else [])]
    width = (_ROOM + _GAP) / len(tiles) - _GAP
    for place, ((name, hands, colour), sample) in enumerate(zip(tiles, samples, strict=False)):
        rect = FRect(_LEFT + place * (width + _GAP), top, width, 104)
        _panel(canvas, rect, colour)
        left = rect.centerx - 120
        many = len(sample.split()) > 2
        _fan(canvas, sample, (left + 54, rect.centery), *((34, 12, 5) if many else (48, 24, 14)))
        y = rect.centery - 1 - max(text.height(tile[1], bold(17), 126) for tile in tiles) / 2
        canvas.text(name.upper(), (left + 108, y), heading(30, colour), room=124)
        canvas.paragraph(hands, FRect(left + 108, y + 19, 126, 48), bold(17))
    return top + 104


def _numbered(
    canvas: Canvas, sample: str, title: str, lead: str, rules: list[str], top: float, note: str = ""
) -> float:
    room, lead_room = _ROOM - 2 * _PAD - 38, _ROOM - 124
    heights = [text.height(rule, _RULE, room) for rule in rules]
    y = top + 70 + text.height(lead, bold(17), lead_room)
    foot = text.height(note, _NOTE, _ROOM - 2 * _PAD) + 8 if note else 0
    rect = FRect(_LEFT, top, _ROOM, y - top + sum(heights) + 10 * len(rules) + 4 + foot)
    _panel(canvas, rect, GOLD)
    _fan(canvas, sample, (rect.x + 54, top + 46), 44, 24, 14)
    canvas.text(title.upper(), (rect.x + 108, top + 32), heading(30), room=lead_room)
    canvas.paragraph(lead, FRect(rect.x + 108, top + 51, lead_room, y - top - 51), bold(17))
    for number, (rule, height) in enumerate(zip(rules, heights, strict=True), 1):
        badge = rect.x + _PAD + 13, y + height / 2
        canvas.dot(badge, 13, GOLD)
        canvas.text(str(number), badge, heading(17, INK), "centre")
        canvas.paragraph(rule, FRect(rect.x + _PAD + 38, y, room, height), _RULE)
        y += height + 10
    if note:
        canvas.paragraph(note, FRect(rect.x + _PAD, y, _ROOM - 2 * _PAD, foot), _NOTE)
    return rect.bottom


def _pay_table(canvas: Canvas, advice: Advice, top: float) -> float:
    rules = advice.rules
    left, room = _LEFT + _PAD, _ROOM - 2 * _PAD
    qualifies = _("Dealer qualifies with {qualifier}", qualifier=rules.qualifier.label)
    canvas.row(pay_title(rules).upper(), qualifies, FRect(left, top, room, 16), heading(21), bold(16))
    canvas.box(FRect(left, top + 24, room, 1), faded(GOLD, 0.5))
    column = room / 2 - 18
    for place, (__, label, odds) in enumerate(pay_rows(rules)):
        across, down = divmod(place, _PAY_ROWS)
        rect = FRect(left + across * (room - column), top + 31 + down * _PAY_ROW, column, _PAY_ROW)
        canvas.row(label, odds, rect, body(17), bold(17, GOLD))
    y = top + 31 + _PAY_ROWS * _PAY_ROW
    notes = [cap_note(rules)]
    if rules.swap_fee is not None:
        notes.append(_("A swap costs {fee}× the Ante.", fee=spell_fee(advice.swap_fee)))
    if rules.max_payout is not None or advice.swap_fee != (rules.swap_fee or 0):
        notes.append(_("This card is for an Ante of {amount}.", amount=rules.amount(advice.ante)))
    if note := " ".join(filter(None, notes)):
        y = canvas.paragraph(note, FRect(left, y + 6, room, 64), _NOTE)
    return y


def _side_bet(canvas: Canvas, verdict: SideBetVerdict, top: float) -> float:
    room, colour = _ROOM - 2 * _PAD, _VERDICT_COLOURS[verdict.rating]
    rect = FRect(_LEFT, top, _ROOM, 52 + text.height(verdict.reason, _NOTE, room))
    canvas.glow(rect.move(0, 3), faded(BLACK, 0.4), 16, 7)
    canvas.panel(rect)
    canvas.text(verdict.name.upper(), (rect.x + _PAD, top + 23), heading(21))
    words, style = verdict.headline.upper(), heading(15, INK)
    across = text.width(words, style) + style.size * 1.6
    canvas.pill(words, (rect.right - _PAD - across / 2, top + 23), style, colour)
    canvas.paragraph(verdict.reason, FRect(rect.x + _PAD, top + 40, room, rect.h), _NOTE)
    return rect.bottom
