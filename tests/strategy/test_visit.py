from collections import Counter
from concurrent.futures import CancelledError
from fractions import Fraction
from itertools import accumulate, pairwise

import pytest

from game.engine.rules import FivePlusOne, Jackpot, SideBets, casino, home
from game.engine.words import percent
from game.strategy import walk
from game.strategy.plan import Plan, VisitError
from game.strategy.visit import hand_results, visit, visit_at_risk

BOTH = casino(jackpot=Jackpot(150_000), five_plus_one=FivePlusOne())


@pytest.mark.parametrize(
    ("plan", "bankroll", "figures"),
    [
        (Plan(casino(), 10, 200), 500, ("18.6758%", "34.6844%", "-98.378")),
        (Plan(casino(), 10, 50), 100, ("63.5222%", "28.4818%", "-15.568")),
        (Plan(casino(), 25, 150), 1000, ("21.7424%", "35.9022%", "-181.507")),
        (Plan(BOTH, 10, 60, SideBets(True, 5)), 300, ("42.3806%", "28.0499%", "-57.459")),
    ],
)
def test_the_reference_visits(plan, bankroll, figures):
    result = visit(plan, bankroll)
    assert (percent(result.broke, 4), percent(result.ahead, 4), f"{result.mean:.3f}", result.grain) == (*figures, 0)


def test_the_reference_bankroll():
    plan = Plan(casino(), 25, 150)
    found = visit_at_risk(plan, Fraction(5, 100))
    assert (found.bankroll, percent(found.broke, 4)) == (1500, "4.5926%")
    assert percent(visit(plan, 1475).broke, 4) == "5.1001%"


@pytest.mark.parametrize("risk", [0, Fraction(1, 100), Fraction(3, 10), Fraction(99, 100)])
@pytest.mark.parametrize("plan", [Plan(BOTH, 7, 6, SideBets(True, 3)), Plan(casino(), 10, 1), Plan(home(), 5, 8)])
def test_one_chip_less_than_the_least_bankroll_is_too_risky(plan, risk):
    found = visit_at_risk(plan, risk)
    assert found.broke <= risk < visit(plan, found.bankroll - 1).broke


def by_hand(plan, bankroll):
    """Every balance in a dictionary, with nothing left out: those that played on, and those that went broke."""
    results = {net: float(chance) for net, chance in hand_results(plan).items()}
    playing, broke = {0: 1.0}, Counter()
    for _ in range(plan.hands):
        after = Counter()
        for net, chance in playing.items():
            if bankroll + net < plan.needed:
                broke[net] += chance
            else:
                for more, its_chance in results.items():
                    after[net + more] += chance * its_chance
        playing = after
    return playing, broke


@pytest.mark.parametrize(
    ("plan", "bankroll"),
    [
        (Plan(BOTH, 37, 4, SideBets(True, 7)), 200),
        (Plan(BOTH, 25, 5, SideBets(True), meter=12_345), 176),
        (Plan(casino(max_payout=333), 75, 9), 700),
        (Plan(casino(pays=(900, 90, 80, 70, 60, 50, 40, 30, 20)), 3, 10), 12),
        (Plan(casino(), 10, 1), 30),
        (Plan(casino(), 10, 12), 10**9 - 1),
        (Plan(casino(), 10, 5), 29),
        (Plan(home(), 5, 10), 20),
    ],
)
def test_a_visit_equals_a_plain_count(plan, bankroll):
    result, (playing, broke) = visit(plan, bankroll), by_hand(plan, bankroll)
    nets, chances = zip(*sorted((playing + broke).items()), strict=True)
    assert result.broke == pytest.approx(broke.total(), abs=1e-9)
    assert result.ahead == pytest.approx(sum(p for net, p in zip(nets, chances, strict=True) if net > 0), abs=1e-9)
    assert result.mean == pytest.approx(sum(net * p for net, p in zip(nets, chances, strict=True)))
    below = list(accumulate(chances))
    assert result.percentiles == {n: nets[sum(p < n / 100 for p in below)] for n in (5, 50, 95)}
    for bar in result.spread:
        within = [sum(p for net, p in ends.items() if bar.low <= net <= bar.high) for ends in (playing + broke, broke)]
        assert [bar.chance, bar.broke] == pytest.approx(within, abs=1e-9)
        assert bar.high <= 0 or bar.low > 0
    assert all(one.high + 1 == other.low for one, other in pairwise(result.spread))
    assert sum(bar.chance for bar in result.spread) > 0.94


@pytest.mark.parametrize(("ante", "stake"), [(333, 17), (499, 211), (3, 500)])
def test_a_grid_says_so_and_stays_close(monkeypatch, ante, stake):
    plan = Plan(BOTH, ante, 30, SideBets(True, stake))
    exact = visit(plan, 12 * (ante + stake))
    monkeypatch.setattr(walk, "_WORK", 2e7)
    near = visit(plan, exact.bankroll)
    assert exact.grain == 0 < near.grain <= plan.needed / 10
    assert (near.broke, near.ahead) == pytest.approx((exact.broke, exact.ahead), abs=3e-3)
    assert visit_at_risk(plan, Fraction(1, 20)).broke <= 0.05


def test_what_is_merely_rare_is_never_impossible():
    assert 0 < visit(Plan(casino(), 10, 200), 5999).broke < 1e-9
    assert visit(Plan(casino(), 10, 200), 6000).broke == 0


def test_progress_rises_to_one_and_can_cancel():
    plan, reports = Plan(casino(), 10, 50), []
    visit_at_risk(plan, Fraction(1, 10), reports.append)
    assert reports == sorted(reports) and len(reports) > 50 and reports[-1] == 1

    def cancel(share):
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        visit(plan, 100, cancel)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (Plan(casino(), 10, 2001), "2,000 hands"),
        (Plan(casino(), 10, 0), "2,000 hands"),
        (Plan(casino(), 10, 5, SideBets(True)), "no jackpot"),
        (Plan(casino(pays=tuple(range(10**6, 10**6 - 9, -1))), 1, 2000), "too large beside the bets"),
    ],
)
def test_a_visit_that_cannot_be_counted_is_refused(plan, cause):
    with pytest.raises(VisitError, match=cause):
        visit(plan, 1000)


@pytest.mark.parametrize(
    ("ante", "hands", "work", "grain"), [(997, 20, 2e7, 12), (2499, 30, 2e7, 57), (1234, 250, 3e8, 29)]
)
def test_a_grid_is_as_fine_as_the_work_allows(monkeypatch, ante, hands, work, grain):
    monkeypatch.setattr(walk, "_WORK", work)
    assert visit(Plan(BOTH, ante, hands, SideBets(True, 7)), 10 * ante).grain == grain
