"""A hand's choices: Fold, Raise and its size, and the swap. Every table has them, whatever its other panels."""

from collections.abc import Callable, Iterator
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
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas, centred, replayed
from game.ui.layout import split
from game.ui.theme import BLACK, GOLD, INK, NIGHT, bold, faded, heading
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key
from game.views.decision_button import decision_button

_PICKED_LIFT, _LABEL_SIZE = 18, 30
# More sizes than these are stepped through.
_MOST_SIZES = 5
# Beside a jackpot, the swap has less room than this.
_NARROW = 150


class Id(Enum):
    SIZE = auto()
    STEPPED = auto()


@dataclass
class _SwapButton(Button):
    """Its key is on its corner, to leave room for the price."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look._replace(hinted=False))
        if look.hinted:
            draw_key(canvas, keys.SWAP, (self.rect.right - 10, self.rect.top - 2))


def chosen_raise(play: Play, view: SeatView) -> Action:
    """The smallest, until the player asks for more in this hand; and never more than the chips cover."""
    sizes = view.raises or view.rules.raises[:1]
    return raise_by(max(sizes[0], min(sizes[-1], play.board.multiple)))


def in_mind(play: Play) -> tuple[Action, ...]:
    """What the player has picked out so far, for the odds to mark."""
    view, board = play.board.view, play.board
    if view and board.picked:
        return (Action(Move.SWAP, card=board.picked),)
    return (chosen_raise(play, view),) if view and board.multiple else ()


def _price(view: SeatView) -> str:
    return f"for {view.fee:,}" if view.fee else "for free"


class Deciding(Panel):
    def widgets(self, play: Play) -> Iterator[Widget]:
        """Only what can be used is shown. The keys of the others say why not."""
        view, rules = play.board.view, play.table.rules
        if play.busy:
            return
        if view is None:
            for decision, intent in ((Decision.FOLD, keys.FOLD), (Decision.RAISE, keys.RAISE)):
                yield shortcut(intent, partial(play.decide, decision), why_not=play.why_not_decide(decision))
        else:
            chosen = chosen_raise(play, view)
            for decision, action, label, box in (
                (Decision.FOLD, FOLD, rules.terms.fold, play.layout.fold),
                (Decision.RAISE, chosen, f"{rules.terms.raise_} {view.ante * chosen.multiple:,}", play.layout.raise_),
            ):
                act = partial(self._act, play, action)
                yield decision_button(decision, label, FRect(box), act, play.why_not_decide(action), size=_LABEL_SIZE)
            if len(rules.raises) > 1 and view.raises:
                yield from self._sizes(play, view)
        if rules.swap_fee is not None:
            yield from self._swap(play, view)

    def preparations(self, canvas: Canvas, play: Play) -> Iterator[Callable[[], object]]:
        terms, layout = play.table.rules.terms, play.layout
        for decision, label, box in (
            (Decision.FOLD, terms.fold, layout.fold),
            (Decision.RAISE, terms.raise_, layout.raise_),
        ):
            button = decision_button(decision, label, FRect(box), lambda: None, size=_LABEL_SIZE)
            yield partial(button.draw, canvas, Look(False, False, False))

    def _sizes(self, play: Play, view: SeatView) -> Iterator[Widget]:
        under, sizes, now = FRect(play.layout.raise_), view.rules.raises, chosen_raise(play, view).multiple
        row = FRect(under.x, under.bottom + 8, under.w, 36)

        def size(label: str, cell: FRect, multiple: int) -> Flat:
            choose, why_not = partial(self._size, play, multiple), self._why_not_size(play, multiple)
            name = f"{view.rules.terms.raise_bet} of {multiple} Antes"
            return Flat(label, cell, choose, id=(Id.SIZE, multiple), why_not=why_not, name=name, sound=None, size=19)

        steps = ("−", keys.SMALLER_RAISE, now - 1), ("+", keys.LARGER_RAISE, now + 1)
        if len(sizes) <= _MOST_SIZES:
            for multiple, cell in zip(sizes, split(row, len(sizes), 4), strict=True):
                button = size(f"{multiple}×", cell, multiple)
                button.selected = multiple == now
                yield button
        else:
            less, middle, more = split(row, 3, 4)
            names = "Smaller Raise", "Larger Raise"
            for (label, intent, multiple), cell, name in zip(steps, (less, more), names, strict=True):
                button = size(label, cell, multiple)
                button.id, button.name, button.repeats = (Id.STEPPED, intent), name, True
                yield button
            yield Hotspot("", middle, id=Id.STEPPED, paint=partial(_draw_size, now), focusable=False)
        for _, intent, multiple in steps:
            step = partial(self._size, play, multiple)
            yield shortcut(intent, step, why_not=self._why_not_size(play, multiple), repeats=True)
        yield Hotspot("", FRect(row.right + 20, row.centery, 0, 0), id=Id.SIZE, paint=_draw_arrows, focusable=False)

    @staticmethod
    def _why_not_size(play: Play, multiple: int) -> str | None:
        sizes, bet = play.table.rules.raises, play.table.rules.terms.raise_bet
        if multiple in sizes:
            return play.why_not_decide(raise_by(multiple))
        end, size = ("smallest", sizes[0]) if multiple < sizes[0] else ("largest", sizes[-1])
        return f"The {end} {bet} here is {size}× the Ante."

    @staticmethod
    def _size(play: Play, multiple: int) -> None:
        play.board.multiple = multiple
        play.stage.audio.play("chip")

    def wheel(self, play: Play, steps: int) -> None:
        view = play.board.view
        if view and not play.busy and len(view.rules.raises) > 1:
            multiple = chosen_raise(play, view).multiple + (1 if steps > 0 else -1)
            if refusal := self._why_not_size(play, multiple):
                play.stage.say(refusal)
            else:
                self._size(play, multiple)

    def _swap(self, play: Play, view: SeatView | None) -> Iterator[Widget]:
        board = play.board
        held = [sprite.card for sprite in board.seats[board.looking or 0].cards if sprite.card] if view else []
        swap = Action(Move.SWAP, card=board.picked)
        if view and board.picked:
            yield _SwapButton(
                f"Swap {_price(view)}" if FRect(play.layout.swap).w > _NARROW else f"Swap: {view.fee:,}",
                FRect(play.layout.swap),
                partial(self._act, play, swap),
                intent=keys.SWAP,
                why_not=play.why_not_decide(swap),
                name=f"Swap {board.picked.face} {_price(view)}",
                colour=GOLD,
                size=26,
                radius=16,
                sound=None,
            )
        else:
            # With no card, it is always refused; but a swap that is out of reach should say so first.
            shut = play.why_not_decide(Action(Move.SWAP, card=held[0])) if held else None
            yield shortcut(keys.SWAP, partial(self._act, play, swap), why_not=shut or play.why_not_decide(swap))
        spread = play.layout.seats[board.looking or 0].cards
        for card, at, intent in zip(held, spread.places, keys.NUMBERS, strict=False):
            pick = partial(self._pick, play, None if card == board.picked else card)
            if why_not := play.why_not_decide(Action(Move.SWAP, card=card)):
                yield shortcut(intent, pick, why_not=why_not)
                continue
            picked = card == board.picked
            rect = centred(at, spread.width, spread.width * cards.ASPECT).move(0, -_PICKED_LIFT * picked)
            yield Hotspot(
                f"{'Keep' if picked else 'Pick'} {card.face}",
                rect,
                pick,
                intent=intent,
                paint=partial(_draw_pick, held.index(card), picked),
                sound="slide",
            )

    @staticmethod
    def _pick(play: Play, card: Card | None) -> None:
        play.board.picked = card
        for sprite in play.board.seats[play.board.looking or 0].cards:
            play.flourishes.timeline.tween(sprite, 0.12, picked=_PICKED_LIFT * (sprite.card == card))

    def _act(self, play: Play, action: Action) -> None:
        # Left where it is, the focus would let a stray Enter decide the next hand, or the next person's.
        play.stage.top.focus = keys.DEAL
        if play.board.picked:
            self._pick(play, None)
        play.decide(action)

    def situation(self, play: Play) -> str:
        view, picked = play.board.view, play.board.picked
        if not view or play.busy:
            return ""
        words = []
        if view.spot.swap:
            words.append(f"You swapped the {view.spot.swap.out.face} for the {view.spot.swap.drawn.face}.")
        elif view.can_swap:
            pick = "move to it to pick it" if play.stage.keymap.by_pad else "pick it with keys 1 to 5"
            words.append(
                f"The {picked.face} is picked." if picked else f"You may swap one card {_price(view)}: {pick}."
            )
        if len(view.rules.raises) > 1:
            larger = play.stage.keymap.aloud(keys.LARGER_RAISE) or "the menu"
            words.append(f"The Raise is {view.rules.raise_sizes} the Ante: make it larger with {larger}.")
        return "\n".join(words)

    def draw(self, canvas: Canvas, play: Play) -> None:
        view = play.board.view
        if view and view.can_swap and not (play.busy or play.board.picked):
            _draw_offer(canvas, _price(view), play.layout.swap)


@replayed
def _draw_offer(canvas: Canvas, price: str, place: Box) -> None:
    rect = FRect(place).inflate(0, 8)
    canvas.box(rect, faded(BLACK, 0.16), 16, faded(GOLD, 0.5), 1.5)
    words = f"Pick a card\nto swap it {price}" if rect.w > _NARROW else f"Pick a card\nto swap it\n{price}"
    canvas.paragraph(words, rect.inflate(-10, -2), bold(17, PRINT), "centre", centred=True)


def _draw_pick(place: int, picked: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    if picked:
        canvas.dot(rect.center, 27, GOLD, INK, 2.5)
        canvas.art("icons/swap", rect.center, 30, INK)
    if look.hinted and (hint := canvas.keymap.hint(keys.NUMBERS[place])):
        at = rect.x + 24, rect.bottom - 36
        canvas.pill(hint, at, bold(15), NIGHT, padding=0.9)


def _draw_size(multiple: int, canvas: Canvas, rect: FRect, _: Look) -> None:
    canvas.box(rect, faded(NIGHT, 0.94), 12)
    canvas.text(f"{multiple}×", rect.center, heading(22), "centre")


def _draw_arrows(canvas: Canvas, rect: FRect, look: Look) -> None:
    if look.hinted:
        draw_key(canvas, keys.SMALLER_RAISE, (rect.x - 4, rect.y))
        draw_key(canvas, keys.LARGER_RAISE, (rect.x + (26 if canvas.keymap.by_pad else 18), rect.y))
