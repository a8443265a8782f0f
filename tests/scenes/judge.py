"""The rules, written out again from docs/rules.md. It imports nothing from the game. A card is text, such as "Td"."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from phevaluator import evaluate_cards

RANKS, SUITS = "23456789TJQKA", "shdc"
DECK = [rank + suit for rank in RANKS for suit in SUITS]
NAMES = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")
# In phevaluator a smaller number is a better hand. These are the worst of each kind.
_WORST = {
    "Royal Flush": 1, "Straight Flush": 10, "Four of a Kind": 166, "Full House": 322, "Flush": 1599, "Straight": 1609,
    "Three of a Kind": 2467, "Two Pair": 3325, "One Pair": 6185, "High Card": 7462,
}  # fmt: skip
KINDS = tuple(_WORST)
HANDS_OF_FIVE = dict(zip(KINDS, (4, 36, 624), strict=False))
_LEAST = {"ace-king": evaluate_cards("As", "Kh", "4d", "3c", "2s"), "pair": _WORST["One Pair"]}
_JACKPOT = {"Four of a Kind": 500, "Full House": 100, "Flush": 50}
_FIVE_PLUS_ONE = dict(zip(KINDS, (1000, 200, 100, 20, 15, 10, 7), strict=False))
HOUSE_EDGE = Fraction(1_041_372_912_372, 19_933_230_517_200)
IDEAS = ("Raise any pair", "Fold below Ace-King", "Rule 1: match it", "Rule 2: Queen or Jack", "Rule 3: fourth card")


def strength(cards):
    return -evaluate_cards(*cards)


def kind(cards):
    return next(name for name, worst in _WORST.items() if -strength(cards) <= worst)


def ranks(cards):
    """In the order in which they are compared: the made cards, and then the kickers."""
    held = [RANKS.index(card[0]) for card in cards]
    return [3, 2, 1, 0, 12] if sorted(held) == [0, 1, 2, 3, 12] and kind(cards) != "High Card" else sorted(
        held, key=lambda rank: (held.count(rank), rank), reverse=True
    )  # fmt: skip


def _plural(rank):
    return NAMES[rank] + ("es" if NAMES[rank] == "Six" else "s")


def short_name(cards):
    first, second, *_ = ranks(cards)
    high = f"Ace-{NAMES[second]}" if NAMES[first] == "Ace" else NAMES[first]
    sets = {"One Pair": "Pair of", "Three of a Kind": "Three", "Four of a Kind": "Four"}
    if kind(cards) in sets:
        return f"{sets[kind(cards)]} {_plural(first)}"
    return f"{high} high" if kind(cards) == "High Card" else kind(cards)


def _detail(cards):
    held = ranks(cards)
    if kind(cards) in ("Straight", "Flush", "Straight Flush"):
        return f"{NAMES[held[0]]} high"
    joint = {"Two Pair": "and", "Full House": "over"}.get(kind(cards))
    return joint and f"{_plural(held[0])} {joint} {_plural(held[3])}"


def name(cards):
    return ", ".join(filter(None, (short_name(cards), _detail(cards))))


def faces(cards):
    return {card[0].replace("T", "10") + "♠♥♦♣"[SUITS.index(card[1])] for card in cards}


def signed(amount):
    return f"{amount:+,}".replace("-", "−") if amount else "0"


class Bet(NamedTuple):
    stake: int
    net: int
    # Its odds, or why there are none.
    how: str


@dataclass(frozen=True)
class Table:
    """`game` is casino, home, or plain for the home game with no bonus."""

    game: str = "casino"
    qualifier: str = "ace-king"
    pays: tuple = (100, 50, 20, 7, 5, 4, 3, 2, 1)
    cap: int | None = None

    @property
    def multiple(self):
        return 2 if self.game == "casino" else 1

    def odds(self, hand):
        table = (*self.pays, self.pays[-1] if self.game == "casino" else 0)
        return 0 if self.game == "plain" else table[KINDS.index(kind(hand))]

    def qualifies(self, cards):
        return -strength(cards) <= _LEAST[self.qualifier]

    def outcome(self, hand, dealer):
        """After a Fold there is no `dealer`."""
        if not dealer:
            return "fold"
        lead = strength(hand) - strength(dealer)
        return "unqualified" if not self.qualifies(dealer) else "win" if lead > 0 else "lose" if lead else "tie"

    def settle(self, hand, outcome, ante):
        stakes = {"ante": ante} | ({} if outcome == "fold" else {"raise": ante * self.multiple})
        if outcome in ("fold", "lose"):
            return {spot: Bet(stake, -stake, "lost") for spot, stake in stakes.items()}
        if outcome == "tie":
            return {spot: Bet(stake, 0, "returned") for spot, stake in stakes.items()}
        odds = self.odds(hand) if outcome == "win" else 0
        if self.game != "casino":
            return dict.fromkeys(stakes, Bet(ante, ante * (1 + odds), "1:1" + f" + {odds}:1" * bool(odds)))
        won = Bet(2 * ante, 2 * ante * odds, f"{odds}:1" if outcome == "win" else "returned")
        if self.cap and won.net > self.cap:
            won = Bet(2 * ante, self.cap, "capped")
        return {"ante": Bet(ante, ante, "1:1"), "raise": won}

    def why(self, hand, dealer):
        """The words that the line about a result must have, in their order."""
        outcome = self.outcome(hand, dealer)
        if outcome == "fold":
            return ["folded"]
        if outcome == "unqualified":
            odds = self.odds(hand)
            wins = "the Ante wins" if self.game == "casino" else "both bets win"
            missed = [short_name(hand), "would pay" if self.game == "casino" else "bonus", f" {odds}:1"]
            return [f"dealer's {name(dealer)} does not qualify", *(missed if odds > 1 else [wins])]
        if outcome == "tie":
            return ["Both have", short_name(hand), "equal"]
        low, high = sorted((hand, dealer), key=strength)
        if short_name(low) != short_name(high) and not (kind(low) == "High Card" and ranks(low)[0] == ranks(high)[0]):
            return [short_name(high), " beat", short_name(low)]
        if _detail(low) != _detail(high):
            return ["Both have", short_name(high), f"{_detail(high)} beats {_detail(low)}"]
        ours, theirs = next(pair for pair in zip(ranks(high), ranks(low), strict=True) if pair[0] != pair[1])
        return ["Both have", short_name(high), f"the {NAMES[ours]} kicker beats the {NAMES[theirs]}"]

    def chances(self, hand, up):
        """The dealer's holdings that lead to each outcome."""
        counts, own = Counter(), -strength(hand)
        for dealer, ways in _dealers(frozenset(hand), up).items():
            outcome = "win" if dealer > own else "tie" if dealer == own else "lose"
            counts["unqualified" if dealer > _LEAST[self.qualifier] else outcome] += ways
        return counts

    def worth(self, hand, up, ante):
        """What Fold (False) and Raise (True) make on average, in chips."""
        counts = self.chances(hand, up)
        total = sum(ways * net(self.settle(hand, outcome, ante)) for outcome, ways in counts.items())
        return {False: Fraction(-ante), True: Fraction(total, counts.total())}

    def cost(self, hand, up, ante, raised):
        worth = self.worth(hand, up, ante)
        return max(worth.values()) - worth[raised]

    def grade(self, hand, up, ante, raised):
        cost = self.cost(hand, up, ante, raised)
        if not cost or cost >= Fraction(ante, 100):
            return "wrong" if cost else "right"
        return "near miss" if raised == by_the_rules(hand, up)[1] else "near-tie"


def net(bets):
    return sum(bet.net for bet in bets.values())


def jackpot(hand, meter):
    """The bet, and the meter afterwards. Both meters are in hundredths."""
    shares = {"Royal Flush": meter // 100, "Straight Flush": meter // 1000}
    prize = (shares | _JACKPOT).get(kind(hand), 0)
    return Bet(1, prize - 1, "prize" if prize >= 1000 else f"pays {prize}" if prize else "lost"), max(
        1_000_000, meter - 100 * prize + 70
    )


def five_plus_one(hand, up, stake):
    odds = _FIVE_PLUS_ONE.get(kind([*hand, up]))
    return Bet(stake, stake * odds, f"{odds:,}:1") if odds else Bet(stake, -stake, "lost")


@cache
def _dealers(hand, up):
    """Holdings are counted by their ranks, and those that make a flush are then moved to their own value."""
    left = {rank: [card for card in DECK if card[0] == rank and card not in hand and card != up] for rank in RANKS}
    values = Counter()
    for four in combinations_with_replacement(RANKS, 4):
        if ways := prod(comb(len(left[rank]), count) for rank, count in Counter(four).items()):
            values[_unsuited(up[0], *four)] += ways
    for four in combinations([card for cards in left.values() for card in cards if card[1] == up[1]], 4):
        values[_unsuited(up[0], *(card[0] for card in four))] -= 1
        values[evaluate_cards(up, *four)] += 1
    assert values.total() == comb(46, 4)
    return values


@cache
def _unsuited(*five):
    return evaluate_cards(*(rank + SUITS[place % 4] for place, rank in enumerate(sorted(five))))


def by_the_rules(hand, up):
    """The idea that settles a spot, and whether it says Raise."""
    held, showing = ranks(hand), RANKS.index(up[0])
    jack, queen, king = map(RANKS.index, "JQK")
    if kind(hand) != "High Card" or not Table().qualifies(hand):
        return (IDEAS[1], False) if kind(hand) == "High Card" else (IDEAS[0], True)
    if showing >= king:
        return IDEAS[3], queen in held or jack in held
    if showing in held or not (queen in held or held[3] > showing):
        return IDEAS[2], showing in held
    return IDEAS[4], queen in held and held[3] > showing


def fuss(hand, up, outcome, bets):
    """How a result is celebrated, from 0 for not at all to 5 for a Royal Flush."""

    def earned(cards):
        return (5, 4, 4, 3, 3, 3, 2, 2, 1, 1)[KINDS.index(kind(cards))]

    won = {spot for spot, bet in bets.items() if bet.net > 0}
    reasons = [1, earned(hand) * (outcome == "win"), earned([*hand, up]) * ("5+1" in won)]
    return max(*reasons, max(4, earned(hand)) * ("jackpot" in won)) if net(bets) > 0 else 0
