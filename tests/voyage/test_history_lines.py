"""A Voyage's hands in the history."""

import json
from math import floor
from random import Random

import pytest

from game.engine.bankroll import Currency, Purse
from game.engine.deck import Shoe
from game.engine.parse import parse_cards
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.table import Seat, Table
from game.profile.history import line_for
from game.profile.mode import Mode
from game.voyage.charms import Charm
from game.voyage.forecast import prospects
from game.voyage.house_rules import HouseRule
from tests.voyage.runs import PAIR_WINS, at_random, at_table, stack


def line_of(played):
    return json.loads(json.dumps(line_for(Mode.VOYAGE, played)))


def test_a_line_has_every_field_of_a_casino_hand_in_the_same_type_and_the_voyages_own(monkeypatch):
    table = Table(casino(), [Seat("You", Purse(Currency.GOLD, 100, 100))], Shoe(Random(1)))
    table.deal()
    table.decide(0, Decision.RAISE)
    usual = json.loads(json.dumps(line_for(Mode.TABLE, table.records[0])))
    stack(monkeypatch, "Kh 9h 6h 5c 2s / 8d 8s Jc 7c 3s / Qh 2h")
    voyage = at_table(Charm.CORAL_HEART, Charm.SEA_SERPENT, toll=55_000)
    voyage.deal()
    voyage.swap(parse_cards("5c 2s"))
    played = voyage.raise_()
    line, score = line_of(played), played.view.score
    assert {name: type(line[name]) for name in line if name != "voyage"} == {name: type(usual[name]) for name in usual}
    assert line["table"].keys() == usual["table"].keys() and line["table"]["raise_pays"][-2:] == [2, 1]
    assert line["voyage"] == {
        "port": 1,
        "toll": 55_000,
        "hands_left": 9,
        "raises_left": 3,
        "charms": ["coral_heart", "sea_serpent"],
        "swaps": [{"out": ["5c", "2s"], "in": ["Qh", "2h"]}],
        "final": ["Kh", "9h", "6h", "Qh", "2h"],
        "type": "Flush",
        "chips": score.chips,
        "odds": score.odds,
        "boost": score.boost,
        "times": 3,
    }
    assert (line["version"], line["mode"], line["hand"], line["up"]) == (
        1,
        "voyage",
        ["Kh", "9h", "6h", "5c", "2s"],
        "8d",
    )
    assert (line["dealer"], line["decision"], line["outcome"]) == (["8d", "8s", "Jc", "7c", "3s"], "raise", "win")
    assert line["net"] == line["balance"] == score.pay(3) and (line["best"], line["cost"]) == ("swap", 0)
    assert [(bet["bet"], bet["net"]) for bet in line["bets"]] == [("ante", score.pay()), ("raise", score.pay(2))]
    assert (line["seat"], line["ante"], line["currency"], line["shuffled"]) == (1, 1, "chips", True)


def test_one_swapped_card_is_also_in_swap_and_a_fold_hides_the_dealer_and_costs_the_hand(monkeypatch):
    stack(monkeypatch, f"{PAIR_WINS} / Qh")
    voyage = at_table(rule=HouseRule.FOG)
    voyage.deal()
    averages = {one.out: one.average for one in prospects(voyage.view)}
    voyage.swap(out := parse_cards("5c"))
    line = line_of(voyage.fold())
    assert (line["swap"], line["dealer"], line["up"], line["shown"]) == ({"out": "5c", "in": "Qh"}, None, None, [])
    assert (line["net"], line["voyage"]["times"], line["decision"], len(line["bets"])) == (0, 0, "fold", 1)
    assert line["cost"] == pytest.approx(max(averages.values()) - averages[out])
    voyage.deal()
    assert line_of(voyage.fold())["cost"] == pytest.approx(max(averages.values()))


@pytest.mark.parametrize("seed", range(8))
def test_net_is_the_product_of_the_last_four_rounded_down(seed):
    voyage = at_random(Random(seed), Charm.SANDCASTLE, Charm.FULL_MOON, rule=HouseRule.NO_SWAPS)
    voyage.deal()
    line = line_of(voyage.raise_())
    hand = line["voyage"]
    assert line["net"] == floor(hand["chips"] * hand["odds"] * hand["boost"] * hand["times"])
    assert line["net"] == sum(bet["net"] for bet in line["bets"]) and "swap" not in line
