"""The bots that measure the balance."""

from dataclasses import replace
from math import log

import pytest

from game.engine.cards import DECK, spell
from game.voyage.charms import Charm
from game.voyage.ships import Level
from game.voyage.wares import SeaChart
from tests.voyage.runs import at_table, stack
from tools.bots.buying import value_of
from tools.bots.playing import GoodPlayer, by_habit
from tools.bots.sailing import BUILDS, Bot, sail


def first_hand(monkeypatch, play, deal, *charms):
    stack(monkeypatch, deal)
    voyage, hands = at_table(*charms), []
    voyage._on_hand = hands.append
    play(voyage)
    return [spell(swap.out) for swap in hands[0].hand.swaps], hands[0].dealer is not None


def test_the_habit_keeps_what_is_made_swaps_the_lowest_three_and_raises_any_pair(monkeypatch):
    assert first_hand(monkeypatch, by_habit, "Ah Jh 8h 3h 3s / 9c 7s 6d 5c 2d / Kd Qc 4c") == (["Ah Jh 8h"], True)
    assert first_hand(monkeypatch, by_habit, "Ah Jh 8h 4h 3s / 9c 7s 6d 5c 2d / Kd Qc 2c") == (["8h 4h 3s"], False)


def test_the_good_player_draws_to_its_build_and_cannot_see_hidden_cards(monkeypatch):
    deals = "9c 7s 6d 5c 2d / Kh", "9c 9s 9d 9h 2d / Kd"
    swaps = [first_hand(monkeypatch, GoodPlayer(1), f"Ah Jh 8h 3h 3s / {deal}", Charm.HIBISCUS)[0] for deal in deals]
    assert swaps == [["3s"], ["3s"]]


def test_a_seed_gives_the_same_run_and_a_held_bot_keeps_to_its_build():
    bot = Bot(plays_well=False, buys_well=False, level=Level.EASY)
    assert sail(bot, "A").run == sail(bot, "A").run
    sailed = sail(Bot(build="Flushes"), "A")
    assert sailed.run.over and len(set(sailed.run.charms) - set(BUILDS["Flushes"])) <= 2


def test_no_charm_is_in_two_builds():
    charms = [ware for build in BUILDS.values() for ware in build if isinstance(ware, Charm)]
    assert len(charms) == len(set(charms))


@pytest.mark.parametrize("charm", Charm)
def test_no_charm_is_useless(charm):
    """Beside the right company, each adds at least a fifth to the bots' estimate of a port's tally."""
    company = [Charm.RAINBOW, Charm.CROWN], [Charm.FLYING_FISH, Charm.FULL_MOON], [Charm.JELLYFISH], [Charm.POWDER_KEG]
    run = at_table(
        pearls=8, levels={chart.category: 1 for chart in SeaChart}, overboard=list(DECK[:4]) * (charm is Charm.DINGHY)
    ).run
    gains = (
        value_of(replace(run, charms=[*others, charm])) - value_of(replace(run, charms=others))
        for others in company
        if charm not in others
    )
    assert any(gain > log(1.2) for gain in gains)
