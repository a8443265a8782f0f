"""Runs for tests: set up by hand, or at random."""

from dataclasses import replace

from game.engine.cards import DECK
from game.engine.hands import Category
from game.engine.parse import parse_cards
from game.voyage import run as runs
from game.voyage.charms import Charm
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.run import new_run
from game.voyage.ships import Level, Ship
from game.voyage.voyage import Voyage
from game.voyage.wares import Mark

PAIR_WINS = "Ks Kh 9d 5c 2s / 7s 7h Qd 8c 3s"
PAIR_UNANSWERED = "Ks Kh 9d 5c 2s / 7s 6h Qd 8c 3s"
PAIR_LOSES = "Ks Kh 9d 5c 2s / As Ah Qd 8c 3s"
TIED = "Ks Kh 9d 5c 2s / Kd Kc 9h 5d 2h"


def stack(monkeypatch, *deals):
    """Each is "hand / dealer" or "hand / dealer / shoe". A port's hands go round them."""

    def shuffle(seed, port, tries, number):
        hand, dealer, *shoe = map(parse_cards, deals[number % len(deals)].split("/"))
        top = [*dealer, *hand, *(shoe[0] if shoe else ())]
        return top + [card for card in DECK if card not in top]

    monkeypatch.setattr(runs, "_shuffle", shuffle)


def at_table(*charms, rule=HouseRule.CALM, level=Level.MIDDLE, ship=Ship.SLOOP, seed="TEST", toll=None, **fields):
    run = new_run(seed, level, ship)
    run.route = [replace(run.stop, **{"boss" if isinstance(rule, Boss) else "house_rule": rule})]
    vars(run).update(fields, charms=list(charms))
    voyage = Voyage(run)
    run.visit.toll = toll or run.visit.toll
    return voyage


def at_random(rng, *charms, rule=None, overboard=None):
    """In mid-port, with marks, levels, growth, a thinned deck and more charms than these."""
    others = rng.sample([charm for charm in Charm if charm not in charms], rng.randrange(6 - len(charms)))
    aboard = rng.sample([*charms, *others], len(charms) + len(others))
    voyage = at_table(
        *aboard,
        rule=rule or rng.choice([*HouseRule, *Boss]),
        level=rng.choice(list(Level)),
        ship=rng.choice(list(Ship)),
        seed=f"R{rng.randrange(10**6)}",
        toll=10**12,
        pearls=rng.randrange(12),
        overboard=rng.sample(DECK, rng.randrange(17) if overboard is None else overboard),
        marks={card: rng.choice(list(Mark)) for card in rng.sample(DECK, 10)},
        levels={kind: rng.randrange(6) for kind in rng.sample(list(Category), 4)},
        growth={charm: rng.randrange(9) for charm in aboard if charm.effect.growth},
    )
    visit = voyage.run.visit
    visit.paid, visit.raises_spent = rng.sample(list(Category)[:6], 3), rng.randrange(visit.raises_left)
    visit.raises_left -= visit.raises_spent
    return voyage
