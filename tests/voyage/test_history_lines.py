"""A Voyage's history line holds all that settles it."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.engine.action import legal_actions
from game.engine.cards import DECK
from game.engine.hands import Category
from game.engine.rules import Boost, Qualifier, Twists, casino
from game.engine.settlement import settle_hand
from game.engine.spot import SeatView, Spot
from game.profile.history import bet_for, line_for
from game.profile.mode import Mode
from game.voyage.charms import Charm
from game.voyage.chart import FIRST_PORT, Stop
from game.voyage.house_rules import HouseRule
from game.voyage.run import HOLD, Leg, new_run
from game.voyage.voyage import Voyage

CARDS = {str(card): card for card in DECK}


def cards(names):
    return tuple(CARDS[name] for name in names or ())


def twists_of(plain):
    boosts = (Boost(**one | {"each": cards(one["each"]), "pairs": tuple(one["pairs"])}) for one in plain["boosts"])
    refunds = {name: Fraction(plain[name]) for name in ("fold_refund", "loss_refund")}
    paid = plain["always_paid"] and Category[plain["always_paid"].upper()]
    return Twists(**plain | refunds | {"boosts": tuple(boosts), "always_paid": paid})


def settle_again(line):
    table, spot = line["table"], Spot(cards(line["hand"]), ())
    rules = replace(
        casino(),
        qualifier=Qualifier(table["qualifier"]),
        raise_pays=tuple(table["raise_pays"][::-1]),
        max_payout=table["max_payout"],
        swap_fee=table["swap_fee"] and Fraction(table["swap_fee"]),
        twists=twists_of(table["twists"]) if table["twists"] else Twists(),
    )
    if swap := line.get("swap"):
        spot = spot.after(CARDS[swap["out"]], CARDS[swap["in"]])
    raised = sum(bet["stake"] for bet in line["bets"] if bet["bet"] == "raise") // line["ante"]
    return settle_hand(SeatView(rules, spot, line["ante"], True), cards(line["dealer"]) if raised else None, raised)


@pytest.mark.parametrize("rule", HouseRule, ids=lambda rule: rule.value)
def test_a_line_settles_again_from_itself_under_any_charms(rule):
    rng = Random(rule.value)
    for number in range(3):
        run = new_run(f"H{number}{rng.randrange(10**6)}")
        run.leg, run.chips, run.route = Leg.TABLE, 50_000, [Stop(FIRST_PORT, rule)]
        run.charms = dict.fromkeys(rng.sample(list(Charm), HOLD), 0)
        voyage = Voyage(run)
        while voyage.hands_left:
            voyage.deal()
            while run.in_play:
                voyage.decide(rng.choice(legal_actions(voyage.table.view(0))))
            line = json.loads(json.dumps(line_for(Mode.VOYAGE, voyage.table.records[0])))
            again = settle_again(line)
            assert ([bet_for(bet) for bet in again.bets], again.net) == (line["bets"], line["net"])
