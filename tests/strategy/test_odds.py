import subprocess
import sys
from random import Random

import pytest

from game.engine.cards import DECK
from game.engine.hands import Category
from game.engine.parse import parse_spot
from game.engine.rules import Qualifier, casino, home
from game.engine.spot import Spot
from game.learn.course.hands import hand_of
from game.strategy.explain import decision_averages, explain
from game.strategy.odds import count_odds
from tools.brute_force import brute_force


def test_every_reference_spot(odds_row):
    result = count_odds(casino(), parse_spot(odds_row["hand"], odds_row["up"]))
    assert result.counts == tuple(int(odds_row[name]) for name in ("no_qualify", "win", "tie", "lose"))
    assert (f"{float(result.raise_ev):.6f}", result.best.value) == (odds_row["raise_ev"], odds_row["best"])


@pytest.mark.parametrize("qualifier", Qualifier)
@pytest.mark.parametrize("category", Category)
def test_random_spots_of_every_type_match_brute_force(category, qualifier):
    rng = Random(f"{category.name} {qualifier.name}")
    for _ in range(2):
        hand = hand_of(rng, category)
        spot = Spot(hand, rng.choice([card for card in DECK if card not in hand]))
        assert count_odds(home(qualifier), spot).counts == brute_force(spot, qualifier)


def test_a_near_tie_is_shown_with_enough_digits_to_tell():
    spot = parse_spot("Ac Kd Qc 6d 2h", "4h")
    assert list(decision_averages(count_odds(casino(), spot), 10).values()) == ["−10.00000", "−10.00012"]
    assert "near-tie: folding is better by just 0.000012 of an Ante" in explain(casino(), spot)


def test_a_raise_that_loses_but_beats_folding_is_explained():
    assert explain(casino(), parse_spot("2s 2h 5d 4c 3s", "Ad")) == (
        "The dealer beats your Pair of Twos 51.3% of the time. Raising loses on average, but less than folding does."
    )


def test_importing_the_game_and_its_title_does_not_load_numpy():
    script = "import sys, game.cli, game.app, game.scenes.title; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
