"""What is aboard, at the market: its row on the quay, and the dialogs that sell, move and trade it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import _
from game.scenes.voyage import plaques
from game.scenes.voyage.words import pearl_words
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, NIGHT, SLATE, STEEL, WHITE, body, bold, faded, heading
from game.ui.widgets import Button, Choice, Flat, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key
from game.views.note import status_of
from game.voyage.charms import Charm
from game.voyage.market import Held
from game.voyage.voyage import Voyage

_ROW = FRect(16, 552, 1248, 116)
_LINE = 68


class Id(Enum):
    SELL = auto()
    MOVE = auto()
    TRADE = auto()


def places(voyage: Voyage) -> tuple[list[FRect], list[FRect]]:
    """For the charms, and for the tools."""
    cells = split(
        FRect(_ROW.topleft, (_ROW.w - 24, _ROW.h)), voyage.market.rules.hold + voyage.market.rules.tool_places, 8
    )
    return cells[: voyage.market.rules.hold], [cell.move(24, 0) for cell in cells[voyage.market.rules.hold :]]


def held_words(voyage: Voyage, held: Held) -> str:
    status = status_of(held, voyage.build) if isinstance(held, Charm) else None
    return f"{held.words} {status}" if status else held.words


def draw_empty_places(canvas: Canvas, voyage: Voyage) -> None:
    charms, tools = places(voyage)
    for words, rects in (
        (_("Room for a charm"), charms[len(voyage.run.charms) :]),
        (_("Room for a tool"), tools[len(voyage.run.tools) :]),
    ):
        for rect in rects:
            canvas.box(rect, faded(NIGHT, 0.55), 16, faded(WHITE, 0.14))
            canvas.paragraph(words, rect.inflate(-24, -16), body(16, MUTED), "centre", centred=True)


def draw_held(held: Held, arrived: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    canvas.box(rect, SLATE if look.hovered else NIGHT, 16, faded(plaques.colour_of(held), 0.7), 2)
    if arrived:
        plaques.draw_ware(canvas, held, (rect.centerx, rect.y + 46 - 3 * look.hovered), 76)
    canvas.text(held.title, (rect.centerx, rect.bottom - 17), heading(18, CREAM), "centre", rect.w - 12)


class HeldDialog(Dialog):
    """One charm or tool: what it does, and what can be done with it."""

    def __init__(self, stage: Stage[Scene], voyage: Voyage, held: Held, sell: Callable[[Held], None]) -> None:
        super().__init__(stage, held.title, 640, 350)
        self._voyage, self._held, self._sell, self.focus = voyage, held, sell, BACK

    def _place_words(self) -> str:
        charms = self._voyage.run.charms
        return (
            _("Place {place} of {total} in the hold", place=charms.index(self._held) + 1, total=len(charms))
            if isinstance(self._held, Charm)
            else ""
        )

    def situation(self) -> str:
        return f"{held_words(self._voyage, self._held)}\n{self._place_words()}"

    def widgets(self) -> Iterator[Widget]:
        voyage, held, (left, right) = self._voyage, self._held, split(self.footer, 2, 16)
        yield Button(_("Keep it"), left, self.stage.pop, intent=BACK, colour=AQUA, size=22)
        label = _("Sell for {pearls}", pearls=pearl_words(voyage.market.resale(held)))
        yield Button(
            label,
            right,
            self._confirm,
            id=Id.SELL,
            why_not=voyage.market.why_not_sell(held),
            colour=CORAL,
            size=22,
            sound="sell",
        )
        yield replace(shortcut(keys.CONTINUE, self.stage.pop), label=_("Keep it"))
        if isinstance(held, Charm):
            for label, step, x in ((_("‹ Move left"), -1, left.x), (_("Move right ›"), 1, right.right - 150)):
                place = voyage.run.charms.index(held) + step
                if 0 <= place < len(voyage.run.charms):
                    move = partial(voyage.market.move, held, place)
                    yield Flat(
                        label, FRect(x, left.y - 56, 150, 38), move, id=(Id.MOVE, step), repeats=True, sound="slide"
                    )

    def _confirm(self) -> None:
        self.stage.pop()
        self._sell(self._held)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        inner = self.inner
        plaques.draw_shining(canvas, self._held, (inner.x + 66, self.rect.y + 138), 120)
        words = FRect(inner.x + 150, self.rect.y + 78, inner.w - 150, 120)
        canvas.paragraph(held_words(self._voyage, self._held), words, body(21), centred=True)
        canvas.text(self._place_words(), (inner.centerx, self.footer.y - 37), body(17, MUTED), "centre", inner.w - 320)


class TradeDialog(Dialog):
    """With no room aboard, one press sells what the player picks and buys the new ware."""

    def __init__(self, stage: Stage[Scene], voyage: Voyage, ware: Held, trade: Callable[[Held], None]) -> None:
        run = voyage.run
        self._held: list[Held] = list(run.charms if isinstance(ware, Charm) else run.tools)
        super().__init__(
            stage, _("{name}: what makes room for it?", name=ware.title), 880, 256 + _LINE * len(self._held)
        )
        self._voyage, self._ware, self._trade, self.focus = voyage, ware, trade, BACK

    def situation(self) -> str:
        return "\n".join((self._ware.words, _("You have {pearls}.", pearls=pearl_words(self._voyage.run.pearls))))

    def _cost(self, held: Held) -> int:
        return self._voyage.market.price(self._ware) - self._voyage.market.resale(held)

    def widgets(self) -> Iterator[Widget]:
        for number, held in enumerate(self._held):
            cost, why_not = self._cost(held), self._voyage.market.why_not_buy(self._ware, trade=held)
            yield Choice(
                _("Trade: {name}", name=held.title),
                FRect(self.inner.x, self.rect.y + 158 + _LINE * number, self.inner.w, _LINE - 6),
                partial(self._confirm, held),
                id=(Id.TRADE, number),
                intent=keys.NUMBERS[number],
                reading=_("and pay {pearls}", pearls=pearl_words(cost))
                if cost >= 0
                else _("and get {pearls}", pearls=pearl_words(-cost)),
                about=held_words(self._voyage, held),
                why_not=why_not,
                paint=partial(self._draw_line, number, not why_not),
                pause=0.4,
                sound="buy",
            )
        yield Button(_("Keep what I have"), self.footer.inflate(-480, 0), self.stage.pop, intent=BACK, size=22)
        yield replace(shortcut(keys.CONTINUE, self.stage.pop), label=_("Keep what I have"))

    def _confirm(self, held: Held) -> None:
        self.stage.pop()
        self._trade(held)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.inner.x, self.rect.y + 110
        plaques.draw_shining(canvas, self._ware, (x + 44, y), 76)
        canvas.paragraph(self._ware.words, FRect(x + 96, y - 34, self.inner.w - 270, 68), bold(20, GOLD), centred=True)
        purse = _("You have {pearls}", pearls=pearl_words(self._voyage.run.pearls))
        canvas.text(purse, (self.inner.right, y), body(17, MUTED), "right", 166)

    def _draw_line(self, number: int, live: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
        held = self._held[number]
        cost = self._cost(held)
        canvas.box(rect, STEEL if look.hovered and live else SLATE, 12)
        plaques.draw_ware(canvas, held, (rect.x + 44, rect.centery), 56)
        canvas.text(held.title, (rect.x + 84, rect.centery), heading(20, CREAM), room=142)
        words = FRect(rect.x + 240, rect.y + 2, rect.w - 414, rect.h - 4)
        canvas.paragraph(held_words(self._voyage, held), words, body(16), centred=True)
        tag = FRect(rect.right - 162, rect.y + 13, 150, 36)
        label = _("Too dear") if not live else _("Pay") if cost >= 0 else _("Get")
        plaques.draw_tag(canvas, tag, label, str(abs(cost)), live, look.hovered)
        if look.hinted:
            draw_key(canvas, keys.NUMBERS[number], (rect.x + 2, rect.y + 8))
