"""The controls that set an Ante: the chip rack, the steps, and the typed amount."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art import chips
from game.engine.parse import InputError, parse_amount
from game.scenes.table.layout import controls_bar
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas, Point, centred
from game.ui.dialogs import AmountForm
from game.ui.intents import Intent
from game.ui.theme import MUTED, body
from game.ui.widgets import Flat, Hotspot, Look, Widget
from game.views import keys

_UNDO_DEPTH = 200


def stepped(ante: int, direction: int) -> int:
    """The next round amount: steps grow with the Ante, and going back retraces them."""
    sized = ante if direction > 0 else ante - 1
    step = next((step for limit, step in ((10, 1), (50, 5), (100, 10), (500, 25), (1000, 100)) if sized < limit), 250)
    return (sized // step + (direction > 0)) * step


class Betting(Panel):
    def __init__(self) -> None:
        self._undo: deque[int] = deque(maxlen=_UNDO_DEPTH)
        # The purse and limits that the undo list belongs to.
        self._undo_for: object = None

    def wheel(self, play: Play, steps: int) -> None:
        if self._why_not(play) is None:
            amount = self._step(play, 1 if steps > 0 else -1)
            if refusal := self._why_not(play, amount):
                play.stage.say(refusal)
            else:
                self._set(play, amount)

    def widgets(self, play: Play) -> Iterator[Widget]:
        bar, ante, rules = controls_bar(play.stage.viewport), self._ante(play), play.table.rules
        for number, value in enumerate(chips.RACK):
            rect = centred((44 + number * 59, bar.y + 33), 54, 54)
            yield Hotspot(
                f"Chip {value:,}",
                rect,
                partial(self._add_chip, play, value, rect.center),
                intent=keys.NUMBERS[number],
                # Either button may be the one that works, so each checks its own amount.
                why_not=self._why_not(play),
                secondary=partial(self._try, play, max(0, ante - value), clearing=ante <= value),
                paint=partial(self._draw_chip, play, number),
                tip="Click adds, right-click removes" if play.betting else "",
                sound=None,
                radius=27,
                repeats=True,
            )

        def control(label: str, x: float, row: int, width: float, intent: Intent, amount: int, tip: str = "") -> Widget:
            rect, why_not = FRect(936 + x, bar.y + 9 + row * 34, width, 30), self._why_not(play, amount)
            act = partial(self._set, play, amount)
            return Flat(
                label, rect, act, intent=intent, why_not=why_not, tip=tip, repeats=True, sound=None, size=16, radius=8
            )

        shut = self._why_not(play)
        label = f"{rules.terms.ante} {ante:,}" if shut is None else rules.terms.ante
        yield control("−", 0, 0, 52, keys.LESS, self._step(play, -1))
        typed = FRect(992, bar.y + 9, 142, 30)
        yield Flat(
            label,
            typed,
            partial(self._ask, play),
            intent=keys.AMOUNT,
            why_not=shut,
            name="Amount",
            tip="Type an amount",
            size=16,
            radius=8,
        )
        yield control("+", 202, 0, 52, keys.MORE, self._step(play, 1))
        yield control(
            "Max",
            258,
            0,
            74,
            keys.MAX,
            play.table.highest_with_raise(play.bettor or 0),
            f"The most that leaves a {rules.terms.raise_bet}",
        )
        yield control("½", 0, 1, 52, keys.HALF, max(rules.min_ante, ante // 2), "Half")
        yield control("×2", 56, 1, 62, keys.DOUBLE, self._within_reach(play, 2 * ante), "Double")
        undo, clear = FRect(1058, bar.y + 43, 108, 30), FRect(1170, bar.y + 43, 98, 30)
        earlier = self._undo_list(play)
        no_undo = self._why_not(play, earlier[-1] or None) if earlier else shut or "There is nothing to undo."
        yield Flat(
            "Undo",
            undo,
            partial(self._take_back, play),
            intent=keys.UNDO,
            why_not=no_undo,
            repeats=True,
            size=16,
            radius=8,
        )
        clearing = partial(self._try, play, 0, clearing=True)
        yield Flat("Clear", clear, clearing, intent=keys.CLEAR, why_not=shut, sound=None, size=16, radius=8)

    def _draw_chip(self, play: Play, number: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        value = chips.RACK[number]
        live = self._why_not(play, self._with_chip(play, value)) is None
        rise = 3 if look.hovered and live and not look.pressed else 0
        chips.draw_chip(canvas, value, (rect.centerx, rect.centery - 1 - rise), 52, play.currency, 1 if live else 0.35)
        canvas.text(keys.NUMBERS[number].hint, (rect.centerx, rect.bottom + 11), body(14, MUTED), "centre")

    @staticmethod
    def _why_not(play: Play, amount: int | None = None) -> str | None:
        if refusal := play.why_not_betting():
            return refusal
        if play.bettor is None:
            return "Computer players place their own bets."
        if play.table.seats[play.bettor].sitting_out:
            return f"{play.table.seats[play.bettor].name} is sitting out."
        return None if amount is None else play.table.why_not_ante(play.bettor, amount)

    @staticmethod
    def _ante(play: Play) -> int:
        return play.table.seats[play.bettor or 0].purse.ante

    def _with_chip(self, play: Play, value: int) -> int:
        """A first chip below the table's minimum brings the minimum with it."""
        return max(play.table.rules.min_ante, self._ante(play) + value)

    def _within_reach(self, play: Play, amount: int) -> int:
        """A step that would overshoot a limit stops at it. One from the limit itself is left to be refused."""
        limited = max(play.table.rules.min_ante, min(amount, play.table.highest_ante(play.bettor or 0)))
        return amount if limited == self._ante(play) else limited

    def _step(self, play: Play, direction: int) -> int:
        ante = self._ante(play)
        return self._within_reach(play, stepped(ante, direction)) if ante or direction > 0 else 0

    def _undo_list(self, play: Play) -> deque[int]:
        return self._undo if self._undo_for == self._owner(play) else deque()

    @staticmethod
    def _owner(play: Play) -> object:
        purse = play.table.seats[play.bettor or 0].purse
        return play.bettor, purse.currency, purse.balance, play.table.rules, play.table.rounds

    def _try(self, play: Play, amount: int, clearing: bool = False) -> bool:
        if refusal := self._why_not(play, None if clearing else amount):
            play.stage.refuse(refusal)
        else:
            self._set(play, amount)
        return refusal is None

    def _set(self, play: Play, amount: int) -> None:
        if self._undo_for != self._owner(play):
            self._undo.clear()
            self._undo_for = self._owner(play)
        if amount != self._ante(play):
            self._undo.append(self._ante(play))
        self._place(play, amount)
        play.stage.audio.play("chip")

    def _take_back(self, play: Play) -> None:
        self._place(play, self._undo.pop())

    @staticmethod
    def _place(play: Play, amount: int) -> None:
        assert play.bettor is not None
        if amount:
            play.table.set_ante(play.bettor, amount)
        else:
            play.table.clear_ante(play.bettor)

    def _add_chip(self, play: Play, value: int, start: Point) -> None:
        if self._try(play, self._with_chip(play, value)):
            place = play.layout.seats[play.bettor or 0]
            play.flourishes.play(play.tosses.fly(value, start, place.ante, place.chip))

    def _ask(self, play: Play) -> None:
        def submit(typed: str) -> str | None:
            try:
                amount = parse_amount(typed)
            except InputError as error:
                return str(error)
            refusal = self._why_not(play, amount)
            if refusal is None:
                self._set(play, amount)
            return refusal

        rules = play.table.rules
        note, name = f"From {rules.min_ante:,} to {rules.max_ante:,}.", rules.terms.ante
        play.stage.push(AmountForm(play.stage, f"Set the {name}", note, {name: self._ante(play)}, submit))
