"""Reading the Ace-King chart: where the three rules miss, and real cards for a cell."""

from itertools import product

from game.engine.cards import HAND_SIZE, Card, Suit
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.strategy.odds import odds
from game.strategy.strategies import Ranks, three_rules_raise
from game.strategy.whole_game import Cell


def rules_miss(cell: Cell, ranks: Ranks, up_rank: int) -> bool:
    """Whether the three rules are wrong here in at least some suits."""
    return cell.worst <= -1 if three_rules_raise(ranks, up_rank) else cell.best > -1


def example_spot(rules: Rules, cell: Cell, ranks: Ranks, up_rank: int, ante: int = 1) -> Spot:
    """Cards for a cell. Where the three rules miss, they are in suits that show it."""
    up, missing = Card(up_rank, Suit.DIAMONDS), rules_miss(cell, ranks, up_rank)
    others = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS)
    for blocking in product((False, True), repeat=HAND_SIZE):
        hand = tuple(
            Card(rank, up.suit if blocks else suit) for rank, blocks, suit in zip(ranks, blocking, others, strict=True)
        )
        if up not in hand and not all(blocking):
            spot = Spot(hand, up)
            if not missing or (odds(rules, spot, ante).best is Decision.RAISE) != three_rules_raise(ranks, up_rank):
                return spot
    raise AssertionError("every cell has a spot")
