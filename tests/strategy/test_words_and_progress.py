"""What the counts say in words, how they report progress, and how computer players lean on them."""

from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from game.engine.action import FOLD, raise_by, swap
from game.engine.parse import parse_seen, parse_spot
from game.engine.rules import Qualifier, casino, home
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.learn.ideas import Idea, spot_for
from game.profile.party import CHARACTERS
from game.strategy.actions import ActionValue
from game.strategy.advice import advise, edge_words
from game.strategy.explain import decision_averages, in_antes, reason, verdict
from game.strategy.explain_actions import action_averages, action_name, action_reason, explain_action
from game.strategy.game_counts import count_game
from game.strategy.odds import HOLDINGS, Odds
from game.strategy.plan import Plan
from game.strategy.visit import visit, visit_at_risk
from game.strategy.whole_game import Cell, perfect_deals, why_not_countable
from tests.scenes import judge


def rises_smoothly(shares, step):
    return all(0 <= later - earlier <= step for earlier, later in pairwise([0, *shares, 1]))


def test_the_whole_games_count_reports_steady_progress_from_nothing_to_all():
    count_game(Qualifier.ACE_KING, (shares := []).append)
    assert rises_smoothly(shares, 0.08)


def test_a_visit_reports_steady_progress(counted):
    counted(casino())
    plan = Plan(casino(), 10, 50)
    visit(plan, 300, (plain := []).append)
    visit_at_risk(plan, Fraction(1, 10), (searched := []).append)
    assert rises_smoothly(plain, 0.12) and rises_smoothly(searched, 0.12)


def test_a_visit_that_waits_for_the_whole_games_count_gives_it_the_first_tenth(monkeypatch):
    def counting(rules, ante, progress):
        progress(0)
        progress(1)
        return perfect_deals(rules, ante)

    monkeypatch.setattr("game.strategy.visit.perfect_deals", counting)
    plan = Plan(casino(), 10, 5)
    visit(plan, 300, (plain := []).append)
    visit_at_risk(plan, Fraction(1, 10), (searched := []).append)
    assert plain[:2] == searched[:2] == [0, 0.1]


@pytest.mark.parametrize(("ante", "hands"), [(10, 5), (10, 200), (7, 600)])
def test_a_visits_spread_has_a_readable_number_of_even_bars_and_nearly_all_the_chance(ante, hands):
    bars = visit(Plan(casino(), ante, hands), 10**6).spread
    (width,) = {bar.high - bar.low + 1 for bar in bars}
    assert width % (2 * ante) == 0 and 8 <= len(bars) <= 42
    assert 0.98 < sum(bar.chance for bar in bars) < 0.9999 and bars[0].chance > 1e-5


@pytest.mark.parametrize(
    ("total", "words"),
    [
        (-HOLDINGS, "are worth exactly the same"),
        (-HOLDINGS - 1, "folding is better by just 0.0000061 of an Ante"),
        (-1, "loses on average, but less"),
        (0, "breaks even"),
        (1, "wins chips on average"),
    ],
)
def test_a_verdict_at_each_edge(total, words):
    result = Odds(HOLDINGS, 0, 0, 0, total, 1)
    assert words in verdict(casino(), result) and (result.best is Decision.RAISE) == (total > -HOLDINGS)


def test_amounts_have_as_many_digits_as_they_need():
    assert [in_antes(Fraction(n, 1000)) for n in (0, 99, 100, 1234)] == ["0.00", "0.099", "0.10", "1.23"]
    figures = [decision_averages(Odds(HOLDINGS, 0, 0, 0, HOLDINGS * n // 5, 1), 1)[Decision.RAISE] for n in (-5, -4)]
    assert figures == ["−1.0", "−0.8"]
    assert [edge_words(Fraction(n, 100)) for n in (-1, 0)] == ["Player's edge 1.00%", "House edge 0.00%"]
    assert [Cell(*ends).suits_matter for ends in ((-1, 0, -0.9), (-1.1, 0, -1), (-0.9, 0, 0))] == [True, False, False]


@pytest.mark.parametrize("hand", ["Qs 9h 7d 4c 2s", "9s 9h Kd 7c 3s", "As Ks Qs Js Ts"])
def test_the_reason_for_an_easy_hand_quotes_its_own_count(hand):
    counts = judge.Table().chances(hand.split(), "5s")
    wanted = {
        "Q": f"Queen high wins only if the dealer fails to qualify: {counts['unqualified'] / HOLDINGS:.0%} of the",
        "9": f"The dealer beats your Pair of Nines {counts['lose'] / HOLDINGS:.1%} of the",
        "A": "No dealer hand can beat your Royal Flush.",
    }
    assert reason(casino(), parse_spot(hand, "5s")).startswith(wanted[hand[0]])


def test_advice_says_how_near_to_perfect_it_is():
    assert advise(home()).closeness == "This is perfect play."
    assert advise(casino()).edge_line == "House edge 5.22% of the Ante"
    assert advise(casino()).closeness == "This strategy costs just 0.0002% of the Ante more than perfect play."


def test_each_computer_player_stays_in_as_its_summary_says():
    needs = {"Exact": 0, "Reckless": -9, "Steady": 0.1, "Bold": -0.1, "Hopeful": -0.3, "Timid": 1, "Careful": 0.4}
    rng, table = Random(1), judge.Table()
    for spot in (spot_for(rng, idea) for idea in Idea for _ in range(12)):
        gain = table.worth([*map(str, spot.hand)], str(spot.up), 1)[True] + 1
        for player in (character.temperament for character in CHARACTERS):
            assert (player.decide(SeatView(casino(), spot, 5, True)) is Decision.RAISE) == (gain > needs[player.title])
            assert player.decide(SeatView(casino(), spot, 5, False)) is Decision.FOLD


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"shown": 2}, "more than one up card"),
        ({"dead": 1}, "dead cards"),
        ({"raise_to": 3}, "a choice of Raise"),
        ({"shown": 0}, "these rules"),
    ],
)
def test_an_uncounted_edge_names_its_cause(change, cause):
    assert f"a table with {cause}." in why_not_countable(casino(**change))


def test_actions_are_named_and_priced_so_that_the_best_can_be_told():
    spot, rules = parse_spot("9s 9h 9d 9c 3s", "2d"), casino(swap_fee=Fraction(0), raise_to=3)
    actions = FOLD, raise_by(3), swap(spot.hand[0])
    assert [action_name(rules, action) for action in actions] == ["Fold", "Raise 3×", "Swap 9♠"]
    assert [action_name(rules, action, letters=True) for action in actions] == ["Fold", "Raise 3x", "Swap 9s"]
    for gap, figure in ((0, "+10.0"), (50, "+10.0"), (51, "+10.00"), (10**12, "+10.000000")):
        valued = [ActionValue(FOLD, Fraction(1)), ActionValue(actions[1], 1 - (gap and Fraction(1, gap)))]
        assert action_averages(valued, 10)[FOLD] == figure
    view = SeatView(rules, parse_spot("9s 9h 4d 4c 3s", "2d"), 10, True)
    words = explain_action(view, swap(view.spot.hand[4]))
    assert (
        words.startswith("In place of the 3♠, 4 of 46 cards improve your hand, to a Full House:") and "fee" not in words
    )
    assert "the 3s, " in action_reason(view, swap(view.spot.hand[4]), letters=True)
    assert reason(casino(), parse_seen("Qs 9h 7d 4c 2s", "Kd Kh")).startswith("The dealer is sure to qualify")


def test_the_chart_is_in_antes_whatever_the_ante(counted):
    assert counted(casino(), ante=7).chart == counted(casino()).chart
