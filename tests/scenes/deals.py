"""Seeded deals that reach every kind of hand and every way for it to end."""

from tests.scenes import judge

# With no made hand, a random deal seldom comes to these.
CLOSE = (
    "9s 9h Kd 7c 3s / 9d 9c Kh 5s 4d",
    "As Kh 9d 7c 3s / 3d Ad Kc 9h 7s",
    "As Kh Jd 8c 3s / Ad Kc Qh 4s 2d",
    "Js Jh 4d 4c As / Jd Jc 6s 6h 2d",
    "As 2h 3d 4c 5s / 2d 3c 4h 5d 6s",
    "Ks 9s 7s 4s 2s / Kh 9h 6h 4h 3h",
    "6s 6h 6d 2c 2s / 4s 4h 4d Ac As",
    "Qs 9h 7d 4c 2s / As Kh 4d 3c 2d",
    "Qs 9h 7d 4c 2s / As Qh Jd Tc 9d",
)


def hand_of(rng, wanted):
    """Few ranks or one suit make the rare hands likely."""
    while True:
        low = rng.randrange(9)
        ranks = rng.choice([judge.RANKS, judge.RANKS[low : low + 5], rng.sample(judge.RANKS, 3)])
        suits = rng.choice([judge.SUITS, rng.choice(judge.SUITS)])
        pool = [card for card in judge.DECK if card[0] in ranks and card[1] in suits]
        if len(pool) >= 5 and judge.kind(hand := rng.sample(pool, 5)) == wanted:
            return hand


def showdown(rng, table, kind, outcome):
    """A hand of this kind, and a dealer against whom it has this outcome."""
    kinds = judge.KINDS[: judge.KINDS.index(kind)] if outcome == "lose" else ("High Card", "One Pair")
    while True:
        hand, dealer = hand_of(rng, kind), hand_of(rng, rng.choice(kinds))
        if set(hand).isdisjoint(dealer) and table.outcome(hand, dealer) == outcome:
            return hand, dealer


def every_ending(rng, table):
    """(hand, dealer, whether to Raise): each kind of hand wins, and ends in one other way."""
    deals = [(*(cards.split() for cards in deal.split(" / ")), True) for deal in CLOSE]
    for number, kind in enumerate(judge.KINDS[:-1]):
        other = rng.choice(("unqualified", "fold", "lose")) if number else "unqualified"
        for outcome in ("win", other):
            deals.append((*showdown(rng, table, kind, "win" if outcome == "fold" else outcome), outcome != "fold"))
    return deals


def flag(*hands):
    return " / ".join(" ".join(cards) for cards in hands)
