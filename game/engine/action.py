"""What a player can do with a hand: Fold, Raise by some multiple, or swap a card."""

from dataclasses import dataclass
from enum import Enum

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.language import _


class Move(Enum):
    FOLD = "fold"
    RAISE = "raise"
    SWAP = "swap"


@dataclass(frozen=True, slots=True)
class Action:
    move: Move
    # The Raise, in Antes.
    multiple: int = 0
    # The card to give up.
    card: Card | None = None

    @property
    def decision(self) -> Decision | None:
        """None for a swap, which leaves the decision still to make."""
        return None if self.move is Move.SWAP else Decision(self.move.value)


FOLD = Action(Move.FOLD)


def raise_by(multiple: int) -> Action:
    return Action(Move.RAISE, multiple)


def swap(card: Card) -> Action:
    return Action(Move.SWAP, card=card)


def as_action(rules: Rules, choice: Action | Decision) -> Action:
    """A bare Raise is the smallest that the table takes."""
    if isinstance(choice, Action):
        return choice
    return raise_by(rules.raise_multiple) if choice is Decision.RAISE else FOLD


def legal_actions(view: SeatView) -> list[Action]:
    return [FOLD, *map(raise_by, view.raises), *map(swap, view.spot.hand if view.can_swap else ())]


def why_not_action(view: SeatView, action: Action) -> str | None:
    rules, balance = view.rules, view.rules.amount(view.chips or 0)
    if action.move is Move.FOLD:
        return None
    if action.move is Move.RAISE:
        if action.multiple not in rules.raises:
            if rules.terms.home:
                return _(
                    "The Double-up here is {raise_sizes} the Bet, not {multiple}×.",
                    raise_sizes=rules.raise_sizes,
                    multiple=action.multiple,
                )
            return _(
                "The Raise here is {raise_sizes} the Ante, not {multiple}×.",
                raise_sizes=rules.raise_sizes,
                multiple=action.multiple,
            )
        if action.multiple in view.raises:
            return None
        cost = rules.amount(view.ante * action.multiple)
        if rules.terms.home:
            return _("A Double-up costs {cost}, and the balance is only {balance}.", cost=cost, balance=balance)
        return _("A Raise costs {cost}, and the balance is only {balance}.", cost=cost, balance=balance)
    if rules.swap_fee is None:
        return _("This table has no swap.")
    if view.spot.swap:
        return _("You can swap only once in a hand.")
    if action.card not in view.spot.hand:
        return _("Pick one of your own cards to swap.")
    return (
        None
        if view.can_swap
        else _(
            "A swap costs {amount}, and the balance is only {balance}.", amount=rules.amount(view.fee), balance=balance
        )
    )
