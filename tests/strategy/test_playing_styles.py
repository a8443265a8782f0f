import pytest

from game.engine.parse import parse_spot
from game.engine.rules import casino, home
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.strategy import playing_styles

BY_NERVE = ("TIMID", "CAREFUL", "STEADY", "EXACT", "BOLD", "HOPEFUL", "RECKLESS")


@pytest.mark.parametrize(
    ("rules", "hand", "up", "staying"),
    [
        (casino(), "Qc Jc 9h 9d 3s", "6c", 7),
        (casino(), "2s 2h 5d 4c 3s", "Ad", 5),
        (casino(), "Ac Kd Qh Js 9c", "3c", 4),
        (casino(), "As Kh Jd 8c 3s", "9d", 3),
        (casino(), "Kc Qd 8d 7d 2h", "9d", 2),
        (casino(), "Ac Qc Tc 4d 3h", "Ah", 1),
        (home(), "Kc Qd 8d 7d 2h", "9d", 6),
    ],
)
def test_each_plays_the_tables_own_odds_by_its_nerve(rules, hand, up, staying):
    view = SeatView(rules, parse_spot(hand, up), 10, can_raise=True)
    decisions = [getattr(playing_styles, name).decide(view) for name in BY_NERVE]
    assert decisions == [Decision.FOLD] * (len(BY_NERVE) - staying) + [Decision.RAISE] * staying


def test_not_even_the_reckless_stay_in_without_the_chips():
    view = SeatView(casino(), parse_spot("Qc Jc 9h 9d 3s", "6c"), 10, can_raise=False)
    assert playing_styles.RECKLESS.decide(view) is Decision.FOLD
