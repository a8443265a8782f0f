"""A hand's choices: Fold, Raise and its size, and the swap. Every table has them, whatever its other panels."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.art.felt import PRINT, Box
from game.engine.action import FOLD, Action, Move, raise_by
from game.engine.cards import Card
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.language import _, ngettext
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas, centred
from game.ui.layout import split
from game.ui.theme import BLACK, GOLD, INK, NIGHT, bold, faded, heading
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key
from game.views.decision_button import decision_button

PICKED_LIFT, _LABEL_SIZE = 18, 30
# More sizes than these are stepped through.
_MOST_SIZES = 5
# Beside a jackpot, the swap has less room than this.
_NARROW = 150


class Id(Enum):
    SIZE = auto()
    STEPPED = auto()


@dataclass
class _SwapButton(Button):
    """Its key hint sits on its corner, to leave room for the price."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look._replace(hinted=False))
        if look.hinted:
            draw_key(canvas, keys.SWAP, (self.rect.right - 10, self.rect.top - 2))


def chosen_raise(controller: TableController, view: SeatView) -> Action:
    """The smallest, until the player asks for more in this hand; and never more than the chips cover."""
    sizes = view.raises or view.rules.raises[:1]
    return raise_by(max(sizes[0], min(sizes[-1], controller.board.multiple)))


def in_mind(controller: TableController) -> tuple[Action, ...]:
    """What the player has picked out so far, for the odds to mark."""
    view, board = controller.board.view, controller.board
    if view and board.picked:
        return (Action(Move.SWAP, card=board.picked),)
    return (chosen_raise(controller, view),) if view and board.multiple else ()


def _swap_label(view: SeatView, narrow: bool) -> str:
    fee = view.rules.amount(view.fee)
    if narrow:
        return _("Swap: {fee}", fee=fee)
    return _("Swap for {fee}", fee=fee) if view.fee else _("Swap for free")


def _swap_name(view: SeatView, card: Card) -> str:
    if view.fee:
        return _("Swap {card} for {fee}", card=card.face, fee=view.rules.amount(view.fee))
    return _("Swap {card} for free", card=card.face)


def _swap_offer(view: SeatView, by_pad: bool) -> str:
    how = _("Move to it to pick it.") if by_pad else _("Pick it with keys 1 to 5.")
    if view.fee:
        return _("You may swap one card for {fee}.", fee=view.rules.amount(view.fee)) + " " + how
    return _("You may swap one card for free.") + " " + how


class Deciding(Panel):
    def widgets(self, controller: TableController) -> Iterator[Widget]:
        """Only what can be used is shown. The keys of the others say why not."""
        view, rules = controller.board.deciding, controller.table.rules
        if controller.busy:
            return
        if view is None:
            for decision, intent in ((Decision.FOLD, keys.FOLD), (Decision.RAISE, keys.RAISE)):
                yield shortcut(
                    intent, partial(controller.decide, decision), why_not=controller.why_not_decide(decision)
                )
        else:
            chosen = chosen_raise(controller, view)
            for decision, action, label, box in (
                (Decision.FOLD, FOLD, rules.terms.fold, controller.layout.fold),
                (
                    Decision.RAISE,
                    chosen,
                    f"{rules.terms.raise_} {rules.amount(view.ante * chosen.multiple)}",
                    controller.layout.raise_,
                ),
            ):
                act = partial(self._act, controller, action)
                yield decision_button(
                    decision, label, FRect(box), act, controller.why_not_decide(action), size=_LABEL_SIZE
                )
            if len(rules.raises) > 1 and view.raises:
                yield from self._sizes(controller, view)
        if rules.swap_fee is not None:
            yield from self._swap(controller, view)

    def _sizes(self, controller: TableController, view: SeatView) -> Iterator[Widget]:
        under, sizes, now = FRect(controller.layout.raise_), view.rules.raises, chosen_raise(controller, view).multiple
        row = FRect(under.x, under.bottom + 8, under.w, 36)

        def size(label: str, cell: FRect, multiple: int) -> Flat:
            choose, why_not = partial(self._size, controller, multiple), self._why_not_size(controller, multiple)
            name = ngettext("Raise of {count} Ante", "Raise of {count} Antes", multiple)
            return Flat(label, cell, choose, id=(Id.SIZE, multiple), why_not=why_not, name=name, sound=None, size=19)

        steps = ("−", keys.SMALLER_RAISE, now - 1), ("+", keys.LARGER_RAISE, now + 1)
        if len(sizes) <= _MOST_SIZES:
            for multiple, cell in zip(sizes, split(row, len(sizes), 4), strict=True):
                button = size(f"{multiple}×", cell, multiple)
                button.selected = multiple == now
                yield button
        else:
            less, middle, more = split(row, 3, 4)
            names = _("Smaller Raise"), _("Larger Raise")
            for (label, intent, multiple), cell, name in zip(steps, (less, more), names, strict=True):
                button = size(label, cell, multiple)
                button.id, button.name, button.repeats = (Id.STEPPED, intent), name, True
                yield button
            yield Hotspot("", middle, id=Id.STEPPED, paint=partial(_draw_size, now), focusable=False)
        for __, intent, multiple in steps:
            step = partial(self._size, controller, multiple)
            yield shortcut(intent, step, why_not=self._why_not_size(controller, multiple), repeats=True)
        yield Hotspot("", FRect(row.right + 20, row.centery, 0, 0), id=Id.SIZE, paint=_draw_arrows, focusable=False)

    @staticmethod
    def _why_not_size(controller: TableController, multiple: int) -> str | None:
        sizes = controller.table.rules.raises
        if multiple in sizes:
            return controller.why_not_decide(raise_by(multiple))
        if multiple < sizes[0]:
            return _("The smallest Raise here is {multiple}× the Ante.", multiple=sizes[0])
        return _("The largest Raise here is {multiple}× the Ante.", multiple=sizes[-1])

    @staticmethod
    def _size(controller: TableController, multiple: int) -> None:
        controller.board.multiple = multiple
        controller.stage.audio.play("chip")

    def wheel(self, controller: TableController, steps: int) -> None:
        view = controller.board.view
        if view and not controller.busy and len(view.rules.raises) > 1:
            multiple = chosen_raise(controller, view).multiple + (1 if steps > 0 else -1)
            if refusal := self._why_not_size(controller, multiple):
                controller.stage.say(refusal)
            else:
                self._size(controller, multiple)

    def _swap(self, controller: TableController, view: SeatView | None) -> Iterator[Widget]:
        board = controller.board
        held = [sprite.card for sprite in board.seats[board.looking or 0].cards if sprite.card] if view else []
        swap = Action(Move.SWAP, card=board.picked)
        if view and board.picked:
            yield _SwapButton(
                _swap_label(view, narrow=FRect(controller.layout.swap).w <= _NARROW),
                FRect(controller.layout.swap),
                partial(self._act, controller, swap),
                intent=keys.SWAP,
                why_not=controller.why_not_decide(swap),
                name=_swap_name(view, board.picked),
                colour=GOLD,
                size=26,
                radius=16,
                sound=None,
            )
        else:
            # If no swap is possible at all, say why, rather than ask the player to pick a card.
            shut = controller.why_not_decide(Action(Move.SWAP, card=held[0])) if held else None
            yield shortcut(
                keys.SWAP, partial(self._act, controller, swap), why_not=shut or controller.why_not_decide(swap)
            )
        spread = controller.layout.seats[board.looking or 0].cards
        for card, at, intent in zip(held, spread.places, keys.NUMBERS, strict=False):
            pick = partial(self._pick, controller, None if card == board.picked else card)
            if why_not := controller.why_not_decide(Action(Move.SWAP, card=card)):
                yield shortcut(intent, pick, why_not=why_not)
                continue
            picked = card == board.picked
            rect = centred(at, spread.width, spread.width * cards.ASPECT).move(0, -PICKED_LIFT * picked)
            yield Hotspot(
                _("Keep {card}", card=card.face) if picked else _("Pick {card}", card=card.face),
                rect,
                pick,
                intent=intent,
                paint=partial(draw_pick, held.index(card), picked),
                sound="slide",
            )

    @staticmethod
    def _pick(controller: TableController, card: Card | None) -> None:
        controller.board.picked = card
        for sprite in controller.board.seats[controller.board.looking or 0].cards:
            controller.flourishes.timeline.tween(sprite, 0.12, picked=PICKED_LIFT * (sprite.card == card))

    def _act(self, controller: TableController, action: Action) -> None:
        # Left where it is, the focus would let a stray Enter decide the next hand, or the next person's.
        controller.stage.top.focus = keys.DEAL
        if controller.board.picked:
            self._pick(controller, None)
        controller.decide(action)

    def situation(self, controller: TableController) -> str:
        view, picked = controller.board.view, controller.board.picked
        if not view or controller.busy:
            return ""
        words = []
        if view.spot.swap:
            words.append(
                _(
                    "You swapped the {old_card} for the {new_card}.",
                    old_card=view.spot.swap.out.face,
                    new_card=view.spot.swap.drawn.face,
                )
            )
        elif view.can_swap:
            by_pad = controller.stage.keymap.by_pad
            words.append(_("The {card} is picked.", card=picked.face) if picked else _swap_offer(view, by_pad))
        if len(view.rules.raises) > 1:
            sizes = view.rules.raise_sizes
            if key := controller.stage.keymap.aloud(keys.LARGER_RAISE):
                words.append(
                    _("The Raise is {multiples} the Ante: make it larger with {key}.", multiples=sizes, key=key)
                )
            else:
                words.append(_("The Raise is {multiples} the Ante: make it larger with the menu.", multiples=sizes))
        return "\n".join(words)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        view = controller.board.view
        if view and view.can_swap and not (controller.busy or controller.board.picked):
            _draw_offer(canvas, view, controller.layout.swap)


def _draw_offer(canvas: Canvas, view: SeatView, place: Box) -> None:
    rect = FRect(place).inflate(0, 8)
    canvas.box(rect, faded(BLACK, 0.16), 16, faded(GOLD, 0.5), 1.5)
    fee = view.rules.amount(view.fee)
    words = _("Pick a card\nto swap it for {fee}", fee=fee) if view.fee else _("Pick a card\nto swap it for free")
    canvas.paragraph(words, rect.inflate(-10, -2), bold(17, PRINT), "centre", centred=True)


def draw_pick(place: int, picked: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    if picked:
        canvas.dot(rect.center, 27, GOLD, INK, 2.5)
        canvas.art("icons/swap", rect.center, 30, INK)
    if look.hinted and (hint := canvas.keymap.hint(keys.NUMBERS[place])):
        at = rect.x + 24, rect.bottom - 36
        canvas.pill(hint, at, bold(15), NIGHT, padding=0.9)


def _draw_size(multiple: int, canvas: Canvas, rect: FRect, __: Look) -> None:
    canvas.box(rect, faded(NIGHT, 0.94), 12)
    canvas.text(f"{multiple}×", rect.center, heading(22), "centre")


def _draw_arrows(canvas: Canvas, rect: FRect, look: Look) -> None:
    if look.hinted:
        draw_key(canvas, keys.SMALLER_RAISE, (rect.x - 4, rect.y))
        draw_key(canvas, keys.LARGER_RAISE, (rect.x + (26 if canvas.keymap.by_pad else 18), rect.y))
