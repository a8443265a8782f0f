"""Changing the bets that wait for the next deal: which one, by how much, and taking a change back."""

from collections import deque

from game.engine.rules import SideBets
from game.engine.settlement import BetKind, side_stakes
from game.language import _
from game.scenes.table.controller import TableController

_UNDO_DEPTH = 200


def stepped(ante: int, direction: int) -> int:
    """The next round amount: steps grow with the Ante, and going back retraces them."""
    sized = ante if direction > 0 else ante - 1
    step = next((step for limit, step in ((10, 1), (50, 5), (100, 10), (500, 25), (1000, 100)) if sized < limit), 250)
    return (sized // step + (direction > 0)) * step


class Wager:
    """A new one, with an empty undo list, is made whenever the seat, purse, rules or round changes."""

    def __init__(self, controller: TableController) -> None:
        self._controller, self._table, self._seat = controller, controller.table, controller.bettor or 0
        self._purse = controller.table.seats[self._seat].purse
        self._made_for = self._circumstances(controller)
        self._undo: deque[tuple[BetKind, int]] = deque(maxlen=_UNDO_DEPTH)
        # The bet that chips and steps go to.
        self.target = BetKind.ANTE

    @staticmethod
    def _circumstances(controller: TableController) -> object:
        table = controller.table
        purse = table.seats[controller.bettor or 0].purse
        return controller.bettor, id(purse), purse.currency, purse.balance, table.rules, table.rounds

    @property
    def current(self) -> bool:
        return self._made_for == self._circumstances(self._controller)

    def amount(self, kind: BetKind | None = None) -> int:
        kind = kind or self.target
        return self._purse.ante if kind is BetKind.ANTE else side_stakes(self._purse.side_bets).get(kind, 0)

    @property
    def lowest(self) -> int:
        return self._table.rules.min_ante if self.target is BetKind.ANTE else 0

    @property
    def highest(self) -> int:
        table = self._table
        return (
            table.highest_ante(self._seat) if self.target is BetKind.ANTE else table.highest_five_plus_one(self._seat)
        )

    @property
    def highest_with_raise(self) -> int:
        if self.target is BetKind.ANTE:
            return self._table.highest_with_raise(self._seat)
        needed = self._purse.ante * (1 + self._table.rules.raise_multiple) + self.amount(BetKind.JACKPOT)
        return max(0, min(self.highest, self._purse.balance - needed))

    def with_chip(self, value: int) -> int:
        """A first chip below the table's minimum brings the minimum with it."""
        return max(self.lowest, self.amount() + value)

    def within_reach(self, amount: int) -> int:
        """A step that would overshoot a limit stops at it. One from the limit itself is left to be refused."""
        limited = max(self.lowest, min(amount, self.highest))
        return amount if limited == self.amount() else limited

    def step(self, direction: int) -> int:
        return self.within_reach(stepped(self.amount(), direction)) if self.amount() or direction > 0 else 0

    def why_not(self, amount: int | None = None, kind: BetKind | None = None) -> str | None:
        """Without an amount: why no bet can be changed at all."""
        kind, seat = kind or self.target, self._table.seats[self._seat]
        if refusal := self._controller.why_not_betting():
            return refusal
        if self._controller.bettor is None:
            return _("Every player here places their own bet.")
        if seat.sitting_out:
            return _("{name} is sitting out.", name=seat.name)
        if amount is None:
            return None
        if kind is BetKind.ANTE:
            return self._table.why_not_ante(self._seat, amount)
        return self._table.why_not_side_bets(self._seat, self._side_bets(kind, amount))

    def why_not_undo(self) -> str | None:
        if not self._undo:
            return self.why_not() or _("There is nothing to undo.")
        kind, amount = self._undo[-1]
        return self.why_not(amount or None, kind)

    def set(self, amount: int, kind: BetKind | None = None) -> None:
        kind = kind or self.target
        if amount != self.amount(kind):
            self._undo.append((kind, self.amount(kind)))
        self._place(kind, amount)

    def attempt(self, amount: int, kind: BetKind | None = None) -> bool:
        """Sets the bet, or says why not. Zero is always allowed here: it is the deal that refuses it."""
        if refusal := self.why_not(amount or None, kind):
            self._controller.stage.refuse(refusal)
        else:
            self.set(amount, kind)
        return refusal is None

    def undo(self) -> None:
        self._place(*self._undo.pop())

    def _side_bets(self, kind: BetKind, amount: int) -> SideBets:
        placed = self._purse.side_bets
        return (
            placed._replace(jackpot=bool(amount)) if kind is BetKind.JACKPOT else placed._replace(five_plus_one=amount)
        )

    def _place(self, kind: BetKind, amount: int) -> None:
        if kind is not BetKind.ANTE:
            self._table.set_side_bets(self._seat, self._side_bets(kind, amount))
        elif amount:
            self._table.set_ante(self._seat, amount)
        else:
            self._table.clear_ante(self._seat)
        self._controller.clear_results()
        self._controller.stage.audio.play("chip")
