from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.engine.rules import FivePlusOne, Jackpot, Qualifier, casino, home
from game.profile.tables import OASIS
from game.strategy.advice import advise, strategy_words
from game.strategy.strategies import EVERY_STRATEGY
from game.views.strategy_card import card_picture, lay_out

FULL = casino(Qualifier.ACE_KING, (100, 50, 25, 10, 7, 5, 3, 2, 1), 5000, Jackpot(150_000), FivePlusOne())
HUGE = casino(Qualifier.PAIR, (10**6,) * 9, 10**9 - 1, Jackpot(10**9 - 1), FivePlusOne((10**6,) * 7))


def test_the_card_says_what_the_table_pays_how_to_play_and_what_the_side_bets_cost(start):
    start()
    words = " ".join(line.text for line in lay_out(advise(FULL, 100))[0].lines)
    for fact in ("25:1 Four of a Kind", "fourth-highest", "up to 25", "19.90%", "218,047", "8.56%", "SKIP IT", "3.76%"):
        assert fact in words


def test_no_words_overlap_or_leave_any_card(start):
    start()
    advices = [advise(rules, 100) for rules in (FULL, HUGE, home(), casino(Qualifier.PAIR), OASIS.rules)]
    for advice in advices + [replace(advices[0], strategy=EVERY_STRATEGY[name]) for name in strategy_words()]:
        canvas, height = lay_out(advice)
        inks = [line.stamp[0].get_bounding_rect().move(line.stamp[1:3]) for line in canvas.lines]
        assert canvas.overflows == []
        assert all(pygame.Rect(40, 0, 1000, height * canvas.scale - 30).contains(ink) for ink in inks)
        assert not any(one.colliderect(other) for one, other in combinations(inks, 2))


def test_the_fullest_card_fits_a_phone(start):
    start()
    width, height = card_picture(advise(FULL, 100)).size
    assert width == 1080 and height / width == pytest.approx(2, abs=0.17)
