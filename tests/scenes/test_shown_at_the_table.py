"""What the casino table shows and sounds, against the independent judge."""

import math
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from phevaluator import _pheval
from phevaluator.card import Card

from game.scenes.table.layout import TRAY
from tests.scenes import deals, judge
from tests.scenes.onlooker import SPOTS, reads
from tests.scenes.solo_player import PLACE, SoloPlayer, signed_net


def sit_down(eye, endings, *flags, **values):
    eye.start("table", *flags, deal=[deals.flag(hand, dealer) for hand, dealer, _ in endings], **values)


def test_the_judge_counts_as_dealing_every_holding_does():
    table, hand, up = judge.Table(), ["Ad", "Kd", "9h", "7c", "3s"], "3d"
    unseen = [Card.to_id(card) for card in judge.DECK if card not in (*hand, up)]
    showing = Card.to_id(up)
    dealt = Counter(_pheval.evaluate_5cards(showing, *four) for four in combinations(unseen, 4))
    assert +judge._dealers(frozenset(hand), up) == dealt and table.chances(hand, up)["tie"] > 0


def test_every_ending_in_learning_mode_and_then_its_review(eye):
    rng, table = Random(1), judge.Table()
    sit_down(eye, endings := deals.every_ending(rng, table), "--learning", balance=100_000)
    player = SoloPlayer(eye, table, 100_000, learning=True)
    for number, (hand, dealer, raised) in enumerate(endings):
        if number % 6 == 1:
            player.bet(rng.choice([1, 7, 35, 640, 2500]))
        player.deal((hand, dealer))
        played = player.decide(raised)
        told = re.search(r"does better by (\S+) Antes \((\S+) chips\)", eye.game.text)
        if played.grade == "wrong":
            assert reads(told[1], played.cost / played.ante) and reads(told[2], played.cost)
        else:
            assert not told and f"Right decisions so far: {player.right} of {number + 1}." in eye.game.text
        player.check_split(expected := -judge.HOUSE_EDGE * sum(each.ante for each in player.played))
        recent = eye.words(eye.game.widget("Review").rect)[1:]
        assert recent and recent == [signed_net(each) for each in reversed(player.played)][: len(recent)]
    player.check_review(expected)


def test_every_ending_with_side_bets_a_cap_and_other_pays(eye):
    table = judge.Table(qualifier="pair", pays=(200, 50, 25, 10, 7, 5, 3, 2, 1), cap=500)
    flags = "--qualifier pair --pays 200,50,25,10,7,5,3,2,1 --max-payout 500 --jackpot 123456 --five-plus-one 30"
    sit_down(eye, endings := deals.every_ending(Random(2), table), *flags.split(), ante=25)
    player = SoloPlayer(eye, table, 10_000, ante=25, five_plus_one=30, meter=12_345_600)
    for hand, dealer, raised in endings:
        player.deal((hand, dealer))
        player.decide(raised)
    results = [(each.bets["ante"].net > 0, judge.net(each.bets) > 0) for each in player.played]
    assert len(set(results)) == 4, "some hands win and lose chips overall, and some lose and win them"


def test_shuffled_hands_in_two_currencies_keep_two_books(eye):
    rng, game = Random(3), eye.start()
    players = [SoloPlayer(eye, judge.Table(), balance) for balance in (10_000, 1000)]
    for player, other in (players, players[::-1]) * 2:
        assert eye.has(f"{other.balance:,}")
        player.bet(rng.randint(1, 40))
        for _ in range(3):
            player.deal()
            player.decide(rng.random() < 0.7)
        player.check_review(-judge.HOUSE_EDGE * sum(each.ante for each in player.played))
        game.press("c")


@pytest.mark.parametrize(
    ("deal", "side", "title"),
    [
        ("9s 9h Kd 7c 3s / 2d 2c Kh 5s 4d", 0, None),
        ("Js Jh 4d 4c As / Jd Jc 6s 6h 2d", 0, None),
        ("5s 6h 7d 8c 9s / 2d 2c Kh 5h 4d", 0, "STRAIGHT"),
        ("5s 6h 7d 8c 9s / 2d 3c Kh 5h Jd", 0, None),
        ("5s 6h 7d 8c 9s / 2d 3d Kd 5d Jd", 0, None),
        ("5s 6h 7d 8c Ks / 9d 9c Kh 5h 4d", 2, None),
        ("5s 6h 7d 8c Ks / 9d 9c Kh 5h 4d", 4, "STRAIGHT"),
        ("9s 9h 9d 9c 3s / Kd Kc 5h 2s 4d", 0, "FOUR OF A KIND"),
    ],
)
def test_a_watched_hand_moves_its_chips_the_right_way_and_cheers_only_a_gain(eye, deal, side, title):
    game = eye.start("table", *["--five-plus-one", str(side)] * bool(side), deal=deal, speed="fast")
    player, said, paths = SoloPlayer(eye, judge.Table(), 10_000, five_plus_one=side), set(), {}

    def watch():
        for _ in game.frames(0.04):
            said.update(game.text.splitlines())
            for amount, at in eye.stacks():
                paths.setdefault(amount, []).append(at)
            if game.controller.board.spectacle and game.controller.board.spectacle.counted:
                game.wait(1.6)
                said.update(game.text.splitlines())
                game.press("z")

    player.deal()
    bets = player.decide(True, watch).bets
    assert {line for line in said if line.title() in map(str.title, judge.KINDS) and line.isupper()} == {title} - {None}
    if title == "FOUR OF A KIND":
        assert f"Four of a Kind: 1 hand in {math.comb(52, 5) // judge.HANDS_OF_FIVE['Four of a Kind']:,}" in said
        assert {line for line in said if re.fullmatch(r"\+[\d,]+", line)} == {judge.signed(judge.net(bets))}
        return
    for spot, bet in bets.items():
        amount, end = (bet.stake, TRAY) if bet.how == "lost" else (bet.stake + bet.net, PLACE.purse)
        start = PLACE.spots[SPOTS[spot]]
        assert any(math.dist(at, end) < math.dist(start, end) / 2 for at in paths[amount]), spot
