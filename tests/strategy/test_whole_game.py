from fractions import Fraction

import pytest

from game.engine.rules import Qualifier, casino, home
from game.engine.settlement import Outcome
from game.engine.words import percent


def test_the_outcomes_of_perfect_play(counted):
    totals = counted(casino()).perfect
    assert [(row.net, row.deals) for row in totals.rows] == [
        (201, 16_759_740),
        (101, 156_929_720),
        (41, 2_832_435_800),
        (15, 16_624_475_280),
        (11, 21_856_990_280),
        (9, 43_805_516_100),
        (7, 234_242_908_320),
        (5, 488_012_139_360),
        (3, 2_343_248_003_808),
        (1, 4_532_514_033_720),
        (0, 321_623_100),
        (-1, 9_523_005_974_460),
        (-3, 2_726_592_727_512),
    ]
    assert totals.deals == 19_933_230_517_200
    assert (f"{totals.standard_deviation:.5f}", percent(totals.raise_rate)) == ("2.24295", "52.23%")


@pytest.mark.parametrize(
    ("name", "net", "per_chip"),
    [
        ("perfect", -1_041_372_912_372, "2.555%"),
        ("three-rules", -1_041_417_758_724, "2.554%"),
        ("akj83", -1_059_715_400_580, "2.596%"),
        ("match", -1_063_176_931_284, "2.616%"),
        ("pair", -1_090_272_101_460, "2.738%"),
        ("ace-king", -1_132_600_203_540, "2.672%"),
        ("always", -3_310_360_338_060, "5.536%"),
    ],
)
def test_each_strategys_total(counted, name, net, per_chip):
    totals = counted(casino()).totals[name]
    assert (totals.net, percent(totals.per_chip_staked, 3)) == (net, per_chip)


@pytest.mark.parametrize(
    ("rules", "net"),
    [(home(), 16_559_307_566_520), (home(Qualifier.PAIR), 17_433_982_901_400), (home(bonus=False), 7_618_217_878_440)],
)
def test_the_home_totals_and_that_no_hand_goes_out(counted, rules, net):
    assert (counted(rules).perfect.net, counted(rules).perfect.raise_rate) == (net, 1)


def test_a_richer_pay_table_changes_the_total_by_exactly_its_wins(counted):
    richer = counted(casino(pays=(200, 50, 20, 7, 5, 4, 3, 2, 1))).perfect
    assert richer.net - counted(casino()).perfect.net == 200 * 16_759_740


def test_shares_of_hands(counted):
    game = counted(casino())
    assert (game.qualify_share, percent(game.ace_king_share)) == (Fraction(1_463_700, 2_598_960), "6.44%")
    failing = next(row for row in game.totals["always"].rows if row.outcome is Outcome.NO_QUALIFY)
    assert Fraction(failing.deals, game.perfect.deals) == 1 - game.qualify_share
